import type { AdapterInfo, Call, Claim } from "../contracts/adapter.ts";
import type { StorageAdapter, StorageRequest } from "../contracts/storage.ts";
import { Access } from "./access.ts";
import type { Forking } from "./buckets.ts";
import { Store } from "./client.ts";
import { bucketIdFor, objectIdFor, placeOf } from "./places.ts";
import { isThere, remove } from "./removal.ts";
import type { Settings } from "./settings.ts";
import { getObject, putObject } from "./transfer.ts";

export function storageAdapter(settings: Settings, forking: (store: Store) => Forking): StorageAdapter {
  const { id, name, endpoint, secretVariables, bucket } = settings;
  const info: AdapterInfo = { id, name, mode: "live", endpoint, notes: [], secretVariables };
  const store = new Store(settings, info);
  const { forks, destroyBucket } = forking(store);
  const access = new Access(store);
  const exists = (id: string, call: Call) => store.session(call, (session) => isThere(session, placeOf(id)));

  function idFor(claim: Claim): string {
    const request = (claim.request ?? { make: "object", bucket }) as StorageRequest;
    if (request.make === "object") return objectIdFor(request.bucket, claim);
    return request.make === "snapshot" && forks.method === "native" ? request.source : bucketIdFor(claim);
  }

  return {
    kind: "storage",
    info,
    bucket,
    forks,
    check: async () => store.problems(),
    load: async (call) => void (await access.probe(call)),
    close: () => store.close(({ client }) => client.destroy()),
    stage: (call) => access.require(call),
    upload: (claim, payload, call) =>
      store.session(call, async (session) => {
        const id = objectIdFor(bucket, claim);
        await store.making(id, putObject(session, placeOf(id), payload)).catch(async (error) => {
          throw await access.explain(error, placeOf(id), payload, call);
        });
        return { id };
      }),
    download: (id, call) => store.session(call, (session) => getObject(session, placeOf(id), call.maxBytes)),
    exists,
    async find(claim, call) {
      const id = idFor(claim);
      return (await exists(id, call)) ? [id] : [];
    },
    async destroy(id, call) {
      const place = placeOf(id);
      if (place.key === undefined) return destroyBucket(id, call);
      return store.session(call, (session) => remove(session, place));
    },
  };
}
