import type { StorageAdapter } from "../../contracts/storage.ts";
import type { ConformanceCase } from "../runner.ts";
import { type KitOptions, scopedCase } from "../scope.ts";
import { forkChecks, openBucket } from "./forks.ts";
import { objectChecks } from "./objects.ts";
import { openSession } from "./session.ts";

/** The storage contract as cases. Each moves at most 11 MiB, and holds at most four buckets. */
export function storageCases(options: KitOptions<StorageAdapter>): ConformanceCase[] {
  const objects = Object.entries(objectChecks).map(([name, check]) =>
    scopedCase(name, options, async (scope) => check(await openSession(scope))),
  );
  const forks = Object.entries(forkChecks).map(([name, check]) =>
    scopedCase(name, options, async (scope) => {
      const session = await openSession(scope);
      const { forks } = session.adapter;
      return forks ? check(await openBucket(session, forks)) : "The adapter has no forks.";
    }),
  );
  return [...objects, ...forks];
}
