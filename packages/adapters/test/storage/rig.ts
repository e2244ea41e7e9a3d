import "../stand-ins/base/guard.ts";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { storageCases } from "../../src/testing/index.ts";
import { startS3Proxy } from "../stand-ins/s3-proxy.ts";

/** A store for one test file, behind a proxy that is reset before each test. */
export function useStore(start) {
  const world = { store: undefined, proxy: undefined };
  beforeAll(async () => {
    world.store = await start();
    world.proxy = await startS3Proxy(world.store.url);
  });
  beforeEach(() => world.proxy.reset());
  afterAll(async () => {
    await world.proxy?.close();
    await world.store?.close();
  });
  return world;
}

export function conforms(world, create) {
  for (const { name, run } of storageCases({ adapter: () => create({ env: world.proxy.env }) })) {
    test(name, async () => {
      const before = await world.store.inventory();
      expect(await run()).toBeUndefined();
      expect(await world.store.inventory()).toEqual(before);
    });
  }
}
