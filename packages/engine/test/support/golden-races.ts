import { raceResult } from "@arena/results";
import { raceIn } from "../../src/simulator/races/race.ts";
import { encodeReplay } from "../../src/simulator/races/replay.ts";

/** What a golden pins of a race, besides its token. */
export function outline(run) {
  const { winner, sides, timeline } = raceResult(run);
  return {
    winner,
    sides: sides.map((side) => [side.provider, side.failure?.step ?? side.outcome, side.totalMs, side.costUsd]),
    timeline: timeline.map((event) => `${event.lane} ${event.phase ?? event.outcome} ${event.atMs}`).join(", "),
  };
}

function firstFailure(bundle, request, step) {
  for (let seed = 0; seed < 200_000; seed++) {
    const run = raceIn(bundle, { ...request, seed: `failure-${seed}` });
    if (run.trials[0].failure?.step === step) return run;
  }
  throw new Error(`No seed makes ${request.providers[0]} fail at ${step}.`);
}

/** Every provider and workload, cold and warm, and a failure at each step. */
export function goldenRaces(bundle) {
  const { providers, workloads } = bundle;
  const races = providers.map(({ id }, i) =>
    raceIn(bundle, {
      workload: workloads[i % workloads.length].id,
      providers: [id, providers[(i + 1) % providers.length].id],
      seed: `golden-${i}`,
      conditions: i % 4 === 3 ? { warmth: "warm", vcpu: 4, memoryGiB: 8 } : {},
    }),
  );
  const failures = [
    firstFailure(bundle, { workload: "hash-chain", providers: ["vercel", "e2b"] }, "create"),
    firstFailure(bundle, { workload: "hash-chain", providers: ["vercel", "e2b"] }, "ready"),
    firstFailure(bundle, { workload: "next-build", providers: ["e2b", "modal"] }, "exec"),
  ];
  return [...races, ...failures].map((run) => ({ token: encodeReplay(run), ...outline(run) }));
}
