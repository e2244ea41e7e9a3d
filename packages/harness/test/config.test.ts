import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { redactor } from "@arena/adapters/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { configJsonSchema } from "../src/config/json-schema.ts";
import { loadConfig, parseConfig } from "../src/index.ts";

const docs = readFileSync(new URL("../../../docs/reference/configuration.md", import.meta.url), "utf8");
const example = docs.match(/```json\n(.*?)```/s)[1];

test("the manual's example reads the same however it was saved", () => {
  const clean = parseConfig(example);
  expect(Object.keys(clean.suites)).toEqual(["nightly"]);
  expect(parseConfig(Buffer.from(`\uFEFF${example.replaceAll("\n", "\r\n")}`))).toEqual(clean);
  expect(parseConfig(Buffer.from(`\uFEFF${example}`, "utf16le"))).toEqual(clean);
});

test("paths count from the file's own folder", () => {
  const text = '{"providers": {"a": {"module": "./a.mjs"}, "b": {"module": "pkg"}}, "workloads": ["w"]}';
  expect(parseConfig(text, "conf/arena.config.json")).toMatchObject({
    providers: { a: { module: resolve("conf/a.mjs") }, b: { module: "pkg" } },
    workloads: [resolve("conf/w")],
  });
});

test.each([
  ['{"provider": {}}', /Unrecognized key: "provider"/],
  ['{"providers": {"a": {"vcpu": "2"}}}', /providers\.a\.vcpu/],
  ['{"providers": {"a b": {}}}', /letters, digits/],
  ['{"providers": {"a": {"adapter": "Daytona"}}}', /providers\.a: Unknown adapter "Daytona"\. Did you mean "daytona"/],
  ['{"providers": {"e2bb": {"image": "x"}}}', /Did you mean "e2b"/],
  ['{"providers": {"e2b": {"kind": "gateway"}}}', /Unknown adapter "e2b"/],
  ['{"providers": {"all": {}}}', /all is taken/],
  ['{"providers": {"a": {"adapter": "e2b", "module": "x"}}}', /not both/],
  ['{"schedules": [{"suite": "x", "cron": "0 3 * * *"}]}', /No suite is named x/],
  ['{"providers": {},}', /line 1, column 18/],
  ["[".repeat(100_000), /nested too deeply/],
])("a bad file is refused with its place (%#)", (text, message) => {
  expect(() => parseConfig(text)).toThrow(message);
});

test.each([
  [{ apiKey: "hunter2" }, "apiKey"],
  [{ settings: { headers: { Authorization: "Bearer hunter2" } } }, "settings.headers.Authorization"],
  [{ url: "wss://pool.test/?token=hunter2" }, "url"],
  [{ args: ["--proxy-server=http://me:hunter2@proxy.test"] }, "args.0"],
])("a secret among a provider's options is refused, and not repeated (%#)", (options, place) => {
  const parse = () => parseConfig(JSON.stringify({ providers: { e2b: { options } } }));
  expect(parse).toThrow(`providers.e2b.options.${place}: This looks like a secret`);
  expect(parse).not.toThrow("hunter2");
});

test("the name of a variable is no secret", () => {
  const options = { secrets: { apiKey: "KEY" }, apiKeyVariable: "mine", token: "MY_TOKEN", maxTokens: "200" };
  expect(parseConfig(JSON.stringify({ providers: { e2b: { options } } })).providers.e2b.options).toEqual(options);
});

test("a named file must exist, and an endless one is refused", async () => {
  await expect(loadConfig("no such file.json")).rejects.toThrow(/Cannot read no such file\.json/);
  await expect(loadConfig("/dev/zero")).rejects.toThrow(/too large/);
});

test("a damaged file is read or refused, and never crashes", () => {
  const damage = fc.tuple(fc.nat(example.length), fc.nat(12), fc.oneof(fc.string(), fc.json({ maxDepth: 2 })));
  fc.assert(
    fc.property(damage, ([at, cut, inserted]) => {
      try {
        expect(parseConfig(example.slice(0, at) + inserted + example.slice(at + cut)).providers).toBeTypeOf("object");
      } catch (error) {
        expect(error).toMatchObject({ code: expect.stringMatching(/^ARENA_/) });
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test("the published JSON Schema is current", async () => {
  await expect(`${JSON.stringify(configJsonSchema(), null, 2)}\n`).toMatchFileSnapshot("../arena.config.schema.json");
});

test("no secret survives redaction, in any usual encoding", () => {
  const secret = fc.stringMatching(/^[A-Z0-9+/="&]{8,40}$/);
  const encode = fc.constantFrom(String, encodeURIComponent, btoa, (text) => JSON.stringify(text).slice(1, -1));
  fc.assert(
    fc.property(secret, encode, fc.string(), (value, encoded, noise) => {
      for (const redact of [redactor({ SOME_TOKEN: value }, []), redactor({ ODD: value }, ["ODD"])]) {
        expect(redact(`${noise}${encoded(value)}${noise}`)).not.toContain(encoded(value));
      }
    }),
    { seed: 1 },
  );
});
