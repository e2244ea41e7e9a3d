import type { Bucket, Forks, Payload } from "../../contracts/storage.ts";
import { randomPayload } from "../../storage/payload.ts";
import { ensure } from "../expect.ts";
import { ensureBytes, type StorageSession } from "./session.ts";

const NAMES = ["first", "a folder/é + 100%"];

/** A new bucket, and the steps to take on it. */
export async function openBucket({ scope, make, sweep }: StorageSession, forks: Forks) {
  const problems = forks.problems?.() ?? [];
  ensure(problems.length === 0, problems.map(({ cause, remedy }) => `${cause} ${remedy}`).join(" "));
  await scope.call("stage", async (call) => forks.stage?.(call));
  const source = await make({ make: "bucket" }, (claim, call) => forks.createBucket(claim, call));
  return {
    source,
    sweep,
    snapshot: () => make({ make: "snapshot", source: source.id }, (claim, call) => forks.snapshot(claim, source, call)),
    fork: (from: Bucket) => make({ make: "fork", source: from.id }, (claim, call) => forks.fork(claim, from, call)),
    /** Writes new bytes under every name. */
    async fill(bucket: Bucket) {
      const objects = new Map<string, Payload>();
      for (const name of NAMES) objects.set(name, await randomPayload(1000));
      await scope.call("write", (call) => forks.write(bucket, objects, call));
      return objects;
    },
    async ensureHolds(what: string, bucket: Bucket, objects: Map<string, Payload>) {
      for (const [name, payload] of objects) {
        const read = await scope.call("read", (call) =>
          forks.read(bucket, name, { ...call, maxBytes: payload.sizeBytes }),
        );
        await ensureBytes(`"${name}" in ${what}`, read, payload);
      }
    },
  };
}

export const forkChecks: Record<string, (bucket: Awaited<ReturnType<typeof openBucket>>) => Promise<unknown>> = {
  async "forks a snapshot as it was, and a bucket as it is"({ source, fill, snapshot, fork, ensureHolds }) {
    const before = await fill(source);
    const taken = await snapshot();
    const after = await fill(source);
    await ensureHolds("the fork from the snapshot", await fork(taken), before);
    await ensureHolds("the fork from live data", await fork(source), after);
  },

  async "keeps a fork and its source apart"({ source, fill, fork, ensureHolds, sweep }) {
    const first = await fill(source);
    const forked = await fork(source);
    const second = await fill(source);
    await ensureHolds("a fork whose source was written to", forked, first);
    await fill(forked);
    await sweep(forked);
    await ensureHolds("a source whose fork was written to and destroyed", source, second);
  },

  async "finds and destroys a full bucket from its claim alone"({ source, fill, sweep }) {
    await fill(source);
    await sweep(source);
  },

  async "finds and destroys a snapshot from its claim alone"({ source, fill, snapshot, sweep }) {
    await fill(source);
    await sweep(await snapshot());
  },
};
