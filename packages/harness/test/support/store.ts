import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect } from "vitest";
import { startS3 } from "../../../adapters/test/stand-ins/s3.ts";
import { useStore } from "../../../adapters/test/storage/rig.ts";
import { run } from "../../src/index.ts";
import { configSchema } from "../../src/internal.ts";

const SMALL = { storage: { sizeBytes: 50_000 }, fork: { objects: 3, objectBytes: 1000 } };

/** The real SDKs against an S3 stand-in behind a fault proxy. Each test must leave the store as it found it. */
export function useBench() {
  const world = useStore(startS3);
  let dataDir = "";
  let before = [];
  beforeEach(async () => {
    dataDir = mkdtempSync(join(tmpdir(), "arena store-"));
    await world.store.s3.putObject({ Bucket: "bench", Key: "arena/report.pdf", Body: "someone else's" });
    before = await world.store.inventory();
  });
  afterEach(async () => {
    rmSync(dataDir, { recursive: true, force: true });
    expect(await world.store.inventory()).toEqual(before);
  });
  const options = ({ env = {}, providers = {}, ...more } = {}) => ({
    env: { ...world.proxy.env, ARENA_LIVE: "1", ...env },
    config: configSchema.parse({ providers }),
    dataDir,
    limits: { destroyMs: 15_000, lateCreateMs: 5_000, quotaPauseMs: 5 },
    ...more,
  });
  const bench = (family, { parameters = {}, ...request } = {}, more = {}) =>
    run(
      { family, providers: ["s3"], trials: 1, ...request, parameters: { ...SMALL[family], ...parameters } },
      options(more),
    );
  return Object.assign(world, { options, bench });
}
