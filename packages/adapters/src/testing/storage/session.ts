import type { Call, Claim } from "../../contracts/adapter.ts";
import type { Payload, StorageAdapter, StorageRequest } from "../../contracts/storage.ts";
import { hashOf } from "../../storage/payload.ts";
import { eventually, same } from "../expect.ts";
import type { Scope } from "../scope.ts";

export type StorageSession = Awaited<ReturnType<typeof openSession>>;

export async function ensureBytes(what: string, received: Uint8Array[], sent: Payload): Promise<void> {
  const sizeBytes = received.reduce((sum, { length }) => sum + length, 0);
  same(sizeBytes, sent.sizeBytes, `The size of ${what}`);
  same(await hashOf(received), sent.sha256, `The SHA-256 of ${what}`);
}

/** What the storage cases share: an adapter, and creates that are cleaned up when the case ends. */
export async function openSession(scope: Scope<StorageAdapter>) {
  const adapter = await scope.adapter();
  const objectRequest: StorageRequest = { make: "object", bucket: adapter.bucket };

  async function make<T extends { id: string }>(
    request: StorageRequest,
    create: (claim: Claim, call: Call) => Promise<T>,
  ) {
    const made = await scope.claim(adapter, request);
    const resource = await scope.call(`Making the ${request.make}`, (call) =>
      scope.track(made, create(made.claim, call)),
    );
    return { ...resource, claim: made.claim };
  }

  return {
    scope,
    adapter,
    objectRequest,
    make,
    async upload(payload: Payload) {
      await scope.call("stage", async (call) => adapter.stage?.(call));
      return make(objectRequest, (claim, call) => adapter.upload(claim, payload, call));
    },
    download: (id: string, maxBytes: number) =>
      scope.call("download", (call) => adapter.download(id, { ...call, maxBytes })),
    /** As a sweep would: through an adapter that knows only the claim. */
    async sweep({ id, claim }: { id: string; claim: Claim }) {
      const other = await scope.adapter();
      same(await scope.call("find", (call) => other.find(claim, call)), [id], "What a fresh adapter finds");
      same(await scope.call("exists", (call) => other.exists(id, call)), true, "exists before destroy");
      await scope.call("destroy", (call) => other.destroy(id, call));
      const gone = async () => !(await scope.call("exists", (call) => other.exists(id, call)));
      await eventually(`${id} still exists after destroy.`, scope.settleMs, gone);
      await scope.call("A second destroy", (call) => other.destroy(id, call));
    },
  };
}
