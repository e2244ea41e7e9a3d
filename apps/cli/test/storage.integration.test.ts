import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { useStore } from "../../../packages/adapters/test/storage/rig.ts";
import { startMinio } from "../../../packages/adapters/test/support/minio.ts";
import { arena, scratch, startArena } from "./support/cli.ts";

const world = useStore(startMinio);
const LOOKALIKE = `arena-other-${"0".repeat(32)}`;
let strangers = [];

beforeAll(async () => {
  const { s3 } = world.store;
  await s3.putBucketVersioning({ Bucket: "bench", VersioningConfiguration: { Status: "Enabled" } });
  await s3.createBucket({ Bucket: LOOKALIKE });
  await s3.putObject({ Bucket: LOOKALIKE, Key: "object-0", Body: "theirs" });
  for (const Key of ["report.pdf", `arena/other/${"0".repeat(32)}/object`]) {
    await s3.putObject({ Bucket: "bench", Key, Body: "theirs" });
    await s3.createMultipartUpload({ Bucket: "bench", Key });
  }
  strangers = await world.store.inventory();
});
afterEach(async () => expect(await world.store.inventory()).toEqual(strangers));

const place = () => ({ cwd: scratch(), env: { ...world.proxy.env, ARENA_LIVE: "1" } });
const bench = (family) => `bench ${family} --providers s3 --trials 5 --concurrency 2 --out run.json`.split(" ");

/** Starts a benchmark, and waits until two trials are stuck in their first read. */
async function stuck(family, where) {
  world.proxy.faults.inject("get", { kind: "hang" }, { times: 2 });
  const running = startArena(bench(family), where);
  await vi.waitFor(() => expect(world.proxy.count("get")).toBe(2), 120_000);
  expect((await world.store.inventory()).length).toBeGreaterThan(strangers.length);
  return running;
}

test.each([
  ["storage", "Download"],
  ["fork", "Copy-based"],
])("%s runs on MinIO, and its file verifies", async (family, shown) => {
  const where = place();
  const { code, stdout, stderr } = await arena(bench(family), where);
  expect(code, stderr).toBe(0);
  expect(stdout).toContain(shown);
  const file = readFileSync(join(where.cwd, "run.json"), "utf8");
  expect(JSON.parse(file).trials.map(({ outcome }) => outcome)).toEqual(Array(5).fill("success"));
  expect(file + stdout + stderr).not.toContain(where.env.AWS_SECRET_ACCESS_KEY);
  expect((await arena(["verify", "run.json"], where)).code).toBe(0);
});

test.each(["storage", "fork"])("Ctrl-C leaves nothing of %s", async (family) => {
  const { child, ended } = await stuck(family, place());
  child.kill("SIGINT");
  expect((await ended).code).toBe(130);
});

test.each([
  ["storage", 2],
  ["fork", 8],
])("after kill -9, a sweep leaves nothing of %s", async (family, made) => {
  const where = place();
  const { child, ended } = await stuck(family, where);
  child.kill("SIGKILL");
  await ended;
  const { stdout } = await arena(["sweep", "--json"], where);
  expect(JSON.parse(stdout).swept.map(({ result }) => result)).toEqual(Array(made).fill("destroyed"));
});
