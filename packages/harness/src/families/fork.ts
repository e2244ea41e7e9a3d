import type { Bucket, Call, Claim, Forks, Payload, StorageAdapter, StorageRequest } from "@arena/adapters";
import type { ParametersOf } from "@arena/results";
import { describeProblems } from "../providers/field.ts";
import { Barrier, supply } from "./off-clock.ts";
import { payloadTools, sandboxConditions, trialsAtOnce } from "./payloads.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import type { TrialScope } from "./scope.ts";

type Seed = Map<string, Payload>;

const LABELS: Record<Forks["method"], string> = {
  copy: "Copy-based: snapshots and forks were made by copying every object, so their times grow with the data.",
  native: "Native: snapshots and forks are the store's own.",
};

const nameOf = (index: number) => `object-${index}`;

function forkProblems({ forks }: StorageAdapter): string | undefined {
  if (!forks) return "Its adapter has no forks. Leave it out, or give the adapter `forks`.";
  return describeProblems(forks.problems?.() ?? []) || undefined;
}

export async function forkPlan(brief: Brief<ParametersOf<"fork">>): Promise<FamilyPlan<StorageAdapter>> {
  const { objects, objectBytes, stepTimeoutMs } = brief.parameters;
  const { randomPayload, verify } = await payloadTools();
  const barrier = new Barrier();
  const nextSeed = supply(barrier, trialsAtOnce(brief, (objects + 2) * objectBytes), async () => {
    const seed: Seed = new Map();
    for (let index = 0; index < objects; index++) seed.set(nameOf(index), await randomPayload(objectBytes));
    return seed;
  });

  async function trial(scope: TrialScope<StorageAdapter>, forks: Forks, seed: Seed) {
    const make = async <T extends Bucket>(
      step: string,
      request: StorageRequest,
      work: (claim: Claim, call: Call) => Promise<T>,
    ) => {
      await scope.step(step, brief.limits.createMs, async (call) => forks.awaitBucketRate?.(call));
      return scope.acquire(step, stepTimeoutMs, request, work);
    };
    const fork = (step: string, source: Bucket) =>
      make(step, { make: "fork", source: source.id }, (claim, call) => forks.fork(claim, source, call));
    const read = (step: string, bucket: Bucket, name: string) =>
      scope.step(step, stepTimeoutMs, (call) => forks.read(bucket, name, { ...call, maxBytes: objectBytes }));

    const steps = await barrier.timed(async () => {
      const { value: source } = await make("create-bucket", { make: "bucket" }, (claim, call) =>
        forks.createBucket(claim, call),
      );
      await scope.noted();
      const seeded = await scope.step("seed", stepTimeoutMs, (call) => forks.write(source, seed, call));
      const snapshot = await make("snapshot", { make: "snapshot", source: source.id }, (claim, call) =>
        forks.snapshot(claim, source, call),
      );
      const fromSnapshot = await fork("fork-from-snapshot", snapshot.value);
      const fromLive = await fork("fork-from-live", source);
      await scope.noted();
      const firstRead = await read("first-read", fromSnapshot.value, nameOf(0));
      return { seeded, snapshot, fromSnapshot, fromLive, firstRead };
    });

    await barrier.untimed(async () => {
      scope.current = "verify";
      await verify("The first read", steps.firstRead.value, seed.get(nameOf(0)) as Payload);
      // Nothing timed reads the fork from live data, and an empty one would be the fastest of all.
      const last = nameOf(objects - 1);
      const { value } = await read("verify", steps.fromLive.value, last);
      await verify("A read from the fork of live data", value, seed.get(last) as Payload);
    });
    return {
      seedMs: steps.seeded.ms,
      snapshotCreateMs: steps.snapshot.ms,
      forkFromSnapshotMs: steps.fromSnapshot.ms,
      forkFromLiveMs: steps.fromLive.ms,
      forkFirstReadMs: steps.firstRead.ms,
    };
  }

  return {
    slots: [{}],
    refuse: (participant) => sandboxConditions(brief, participant) ?? forkProblems(participant.adapter),
    notes: ({ adapter: { forks } }) => (forks ? [LABELS[forks.method], ...(forks.notes ?? [])] : []),
    stage: async ({ adapter }, call) => adapter.forks?.stage?.(call),
    async trial(scope) {
      const forks = scope.adapter.forks as Forks;
      scope.details.forkMethod = forks.method;
      return { metrics: await trial(scope, forks, await nextSeed()) };
    },
  };
}
