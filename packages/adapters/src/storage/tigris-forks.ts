import type { CreateBucketOptions } from "@tigrisdata/storage";
import type { Call, Claim } from "../contracts/adapter.ts";
import type { Snapshot } from "../contracts/storage.ts";
import { AdapterError } from "../errors.ts";
import { sdkProblems } from "../support/sdk.ts";
import { bucketAccess, type Forking } from "./buckets.ts";
import type { Store } from "./client.ts";
import { bucketIdFor, madeBucket } from "./places.ts";
import { isThere } from "./removal.ts";
import { TIGRIS_SDK, tigrisClient } from "./tigris-client.ts";

/** Tigris's own snapshots and forks, which copy no data. Its SDK returns errors rather than throwing them. */
export function tigrisForks(store: Store): Forking {
  const tigris = tigrisClient(store);

  const create = (claim: Claim, options: CreateBucketOptions, call: Call) =>
    tigris.use(call, async ({ sdk, config }) => {
      const id = madeBucket(bucketIdFor(claim));
      const { error } = await sdk.createBucket(id, { ...options, config });
      if (error) throw error;
      return { id };
    });

  return {
    forks: {
      method: "native",
      notes: ["Tigris's SDK cannot cancel a request, so a snapshot or fork that times out may still be made."],
      problems: () => sdkProblems(TIGRIS_SDK),
      stage: (call) => tigris.use(call, async () => {}),
      ...bucketAccess(store),
      createBucket: (claim, call) => create(claim, { enableSnapshot: true }, call),
      snapshot: (claim, { id }, call) =>
        tigris.use(call, async ({ sdk, config }) => {
          const { data, error } = await sdk.createBucketSnapshot(madeBucket(id), { name: claim.key, config });
          if (error) throw tigris.failure(error, { resourceId: id });
          // Without a version, a fork from this snapshot would silently be a fork from live data.
          if (data.snapshotVersion) return { id, version: data.snapshotVersion };
          throw new AdapterError("wrong-output", "Tigris gave the snapshot no version.", { resourceId: id });
        }),
      fork: async (claim, { id, version }: Snapshot, call) =>
        create(claim, { sourceBucketName: madeBucket(id), sourceBucketSnapshot: version }, call),
    },
    // A bucket with snapshots keeps every version, so it never becomes empty.
    destroyBucket: (id, call) =>
      tigris.use(call, async ({ sdk, config }) => {
        const { error } = await sdk.removeBucket(id, { force: true, config });
        if (error && (await store.session(call, (session) => isThere(session, { bucket: id })))) throw error;
      }),
  };
}
