import "../stand-ins/base/guard.ts";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hashOf, randomPayload } from "../../src/storage/index.ts";
import { GCS, R2, S3, TIGRIS } from "../../src/storage/presets.ts";
import { readSettings } from "../../src/storage/settings.ts";

const AWS = { AWS_ACCESS_KEY_ID: "id", AWS_SECRET_ACCESS_KEY: "secret", ARENA_S3_BUCKET: "bench" };
const LOCAL = "http://127.0.0.1:9000";
const causes = (preset, env) => readSettings(preset, { env }).problems.map(({ cause }) => cause);

test.each([
  [S3, {}, "https://s3.us-east-1.amazonaws.com", "us-east-1", false],
  [S3, { AWS_DEFAULT_REGION: "cn-north-1" }, "https://s3.cn-north-1.amazonaws.com.cn", "cn-north-1", false],
  [S3, { AWS_ENDPOINT_URL: ` ${LOCAL}/ `, AWS_REGION: "eu-west-1" }, LOCAL, "eu-west-1", true],
  [S3, { AWS_ENDPOINT_URL: "http://127.0.0.1:1", AWS_ENDPOINT_URL_S3: LOCAL }, LOCAL, "us-east-1", true],
  [R2, { R2_ACCOUNT_ID: "abc123" }, "https://abc123.r2.cloudflarestorage.com", "auto", true],
  [TIGRIS, { AWS_ENDPOINT_URL: LOCAL }, "https://t3.storage.dev", "auto", false],
  [GCS, { AWS_REGION: "eu-west-1" }, "https://storage.googleapis.com", "auto", true],
])("the endpoint follows from the variables (%#)", (preset, env, endpoint, region, pathStyle) => {
  expect(readSettings(preset, { env })).toMatchObject({ endpoint, region, pathStyle });
});

test("another store is never given a service's name", () => {
  expect(readSettings(R2, { env: { R2_ENDPOINT: LOCAL } }).name).toBe("S3-compatible store, r2 preset");
  expect(readSettings(R2, { env: {}, endpoint: "https://a.eu.r2.cloudflarestorage.com" }).name).toBe("Cloudflare R2");
  expect([TIGRIS, GCS].map((preset) => readSettings(preset, { env: {} }).name)).toEqual([TIGRIS.name, GCS.name]);
  expect(readSettings(S3, { env: AWS }).name).toBe("Amazon S3");
  expect(readSettings(S3, { env: AWS, endpoint: LOCAL }).name).toBe("S3-compatible store");
});

test("every missing variable is named", () => {
  expect(causes(S3, AWS)).toEqual([]);
  expect(causes(S3, { AWS_PROFILE: "work" })).toEqual(Object.keys(AWS).map((name) => `${name} is not set.`));
  expect(causes(R2, {})).toContain("R2_ACCOUNT_ID is not set.");
});

test.each([
  ["AWS_ENDPOINT_URL", "127.0.0.1:9000"],
  ["AWS_ENDPOINT_URL", "http://user:hunter2@127.0.0.1:9000"],
  ["ARENA_S3_BUCKET", "s3://bench/folder"],
  ["AWS_REGION", "us east/1"],
])("a wrong %s is named, and its value is not shown", (name, value) => {
  const { problems, endpoint } = readSettings(S3, { env: { ...AWS, AWS_ENDPOINT_URL: LOCAL, [name]: value } });
  expect(problems).toEqual([{ cause: expect.stringMatching(`^${name} is not a`), remedy: `Correct ${name}.` }]);
  expect(endpoint).toBe(name === "AWS_ENDPOINT_URL" ? undefined : LOCAL);
});

test("a store with its own keys takes nothing of the AWS account's", () => {
  const env = { ...AWS, AWS_SESSION_TOKEN: "token", AWS_REGION: "eu-west-1", LAB_ID: "a", LAB_SECRET: "b" };
  const own = { accessKeyIdVariable: "LAB_ID", secretAccessKeyVariable: "LAB_SECRET" };
  const { credentials, region, secretVariables } = readSettings(S3, { env, endpoint: LOCAL, ...own });
  expect(credentials).toEqual({ accessKeyId: "a", secretAccessKey: "b" });
  expect([region, secretVariables]).toEqual(["us-east-1", ["LAB_ID", "LAB_SECRET"]]);
  expect(readSettings(S3, { env }).credentials.sessionToken).toBe("token");
});

test.each([
  [{ secretAccessKey: "hunter2" }, /secretAccessKey/],
  [{ accessKeyIdVariable: "LAB_ID" }, /together/],
  [{ accessKeyIdVariable: "LAB_ID", secretAccessKeyVariable: "hunter2" }, /never its value/],
  [{ endpoint: "http://user:hunter2@127.0.0.1" }, /no user name/],
])("wrong options are refused (%#)", (options, message) => {
  expect(() => readSettings(S3, { env: {}, ...options })).toThrow(message);
  expect(() => readSettings(S3, { env: {}, ...options })).not.toThrow(/hunter2/);
});

test("a hash does not depend on how the bytes were cut", async () => {
  const { chunks, sha256 } = await randomPayload(2 ** 20 + 3);
  const bytes = Buffer.concat(chunks);
  expect(sha256).toBe(createHash("sha256").update(bytes).digest("hex"));
  const property = fc.asyncProperty(fc.nat(bytes.length), async (at) => {
    expect(await hashOf([bytes.subarray(0, at), bytes.subarray(at)])).toBe(sha256);
  });
  await fc.assert(property, { seed: 7, numRuns: 20 });
});
