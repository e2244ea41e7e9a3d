import { describe, expect, test } from "vitest";
import { createS3, randomPayload } from "../../src/storage/index.ts";
import { call, failureOf, newClaim } from "../clouds/rig.ts";
import { startMinio } from "../support/minio.ts";
import { conforms, useStore } from "./rig.ts";

const world = useStore(startMinio);
const payload = await randomPayload(1000);

describe("s3 conforms on MinIO", () => conforms(world, createS3));

async function versioned(Bucket) {
  const { s3 } = world.store;
  await s3.createBucket({ Bucket });
  await s3.putBucketVersioning({ Bucket, VersioningConfiguration: { Status: "Enabled" } });
  return createS3({ env: world.proxy.env, bucket: Bucket });
}

async function addHistory(Bucket, Key) {
  const { s3 } = world.store;
  await s3.putObject({ Bucket, Key, Body: "a version" });
  await s3.deleteObject({ Bucket, Key });
  await s3.createMultipartUpload({ Bucket, Key });
}

test("an object's versions, markers and unfinished uploads go, and its neighbours' stay", async () => {
  const adapter = await versioned("history");
  const claim = newClaim();
  const key = `arena/ours/${claim.key}/object`;
  for (const neighbour of ["report.pdf", `${key}.bak`]) await addHistory("history", neighbour);
  const before = await world.store.inventory();
  const { id } = await adapter.upload(claim, payload, call);
  await addHistory("history", key);
  expect((await world.store.inventory()).filter((each) => each === id)).toHaveLength(4);
  expect(await adapter.exists(id, call)).toBe(true);
  await adapter.destroy(id, call);
  expect(await world.store.inventory()).toEqual(before);
  await adapter.close();
});

test("no version is left where the key may not list versions", async () => {
  const adapter = await versioned("unlisted");
  const before = await world.store.inventory();
  world.proxy.faults.script = (name) => (name === "versions" ? { kind: "status", status: 403 } : undefined);
  await adapter.destroy((await adapter.upload(newClaim(), payload, call)).id, call);
  expect(await world.store.inventory()).toEqual(before);
  await adapter.close();
});

test("a bucket goes with its versions and unfinished uploads", async () => {
  const before = await world.store.inventory();
  const id = `arena-ours-${newClaim().key}`;
  const adapter = await versioned(id);
  await addHistory(id, "name");
  await adapter.destroy(id, call);
  expect(await world.store.inventory()).toEqual(before);
  await adapter.close();
});

test("a wrong secret is put down to credentials, even for a large upload", async () => {
  const adapter = createS3({ env: { ...world.store.env, AWS_SECRET_ACCESS_KEY: "not-the-secret" } });
  const large = await randomPayload(10 * 2 ** 20);
  // Whether the refusal or the hang-up arrives first varies.
  for (let attempt = 0; attempt < 10; attempt++) {
    const error = await failureOf(adapter.upload(newClaim(), large, call));
    expect(error).toMatchObject({ failureClass: "credentials", nothingCreated: true });
  }
  await adapter.close();
});

test("a hang-up on a large upload is put down to credentials only if the key may not write", async () => {
  const adapter = createS3({ env: world.proxy.env });
  const large = await randomPayload(2 ** 20);
  async function cutUpload(...thenFaults) {
    const faults = [{ kind: "lost-reply" }, ...thenFaults];
    world.proxy.faults.script = (name) => (name === "put" ? faults.shift() : undefined);
    const claim = newClaim();
    const error = await failureOf(adapter.upload(claim, large, call));
    const [id] = await adapter.find(claim, call);
    const kept = Buffer.concat(await adapter.download(id, { ...call, maxBytes: large.sizeBytes }));
    expect(kept).toHaveLength(large.sizeBytes);
    await adapter.destroy(id, call);
    return error.failureClass;
  }
  expect(await cutUpload({ kind: "status", status: 403, message: "AccessDenied" })).toBe("credentials");
  expect(await cutUpload()).toBe("error");
  await adapter.close();
});
