import { type Conditions, InputError, type RaceEvent, type Run } from "@arena/results";
import { DEFAULT_SIZE, RACE_PHASES } from "@arena/results/internal";
import { type Bundle, deriveBundle } from "../bundle/bundle.ts";
import { currentBundle } from "../bundle/frozen.ts";
import { findById, pickProviders, providerProfiles } from "../profiles/field.ts";
import type { Profiles } from "../profiles/file.ts";
import { stream } from "../random/stream.ts";
import { checkSeed, conditionsOf, OWN_PROFILES, participantOf, recordOf, unmodelled, workloadTrial } from "./record.ts";
import { attempt, drawLuck, type SimulatedAttempt } from "./trial.ts";

export interface SimulatedRaceRequest {
  workload: string;
  /** One side alone, or two in the order of their lanes. */
  providers: readonly string[];
  seed: string;
  conditions?: Conditions;
  profiles?: Profiles;
}

const STANDARD: Conditions = { ...DEFAULT_SIZE, warmth: "cold" };

function eventsOf(lane: number, { metrics, mishap }: SimulatedAttempt, warm: boolean): RaceEvent[] {
  if (warm && mishap && mishap.phase !== "execution") {
    return [{ type: "finish", lane, atMs: 0, outcome: "provider-failure" }];
  }
  const spans = { provision: metrics.provisionMs, "cold-start": metrics.coldStartMs, execution: metrics.execMs };
  const events: RaceEvent[] = [];
  let atMs = 0;
  for (const phase of RACE_PHASES) {
    if (warm && phase !== "execution") continue;
    events.push({ type: "phase", lane, atMs, phase });
    atMs += mishap?.phase === phase ? mishap.afterMs : spans[phase];
    if (mishap?.phase === phase) break;
  }
  events.push({ type: "finish", lane, atMs, outcome: mishap ? "provider-failure" : "success" });
  return events;
}

export function raceIn(bundle: Bundle, request: SimulatedRaceRequest): Run {
  const { seed, workload } = request;
  checkSeed(seed);
  const work = findById("workload", bundle.workloads, workload);
  const models = pickProviders(bundle.providers, request.providers);
  if (models.length > 2) throw new InputError("A race has one side or two. To compare more, run the catalog.");
  const conditions = conditionsOf(STANDARD, request.conditions);
  const warm = conditions.warmth === "warm";

  const run = recordOf(bundle, seed, {
    family: "race",
    trialsWanted: 1,
    parameters: { workload },
    conditions,
    providers: models.map((model) => ({ id: model.id })),
    trials: [],
    warnings: unmodelled(conditions),
  });
  const timeline: RaceEvent[] = [];
  for (const [lane, model] of models.entries()) {
    const participant = participantOf(model, conditions);
    const tried = attempt(model, work, warm, drawLuck(stream(seed, model.id, workload)));
    run.providers[lane] = participant;
    run.trials.push(workloadTrial({ provider: model.id, index: 0, round: 0 }, workload, tried, participant.price));
    timeline.push(...eventsOf(lane, tried, warm));
  }
  run.timeline = timeline.sort((a, b) => a.atMs - b.atMs);
  return run;
}

/** Runs one seeded race. The same request gives the same record on every JavaScript engine. */
export function simulateRace(request: SimulatedRaceRequest): Run {
  if (!request.profiles) return raceIn(currentBundle, request);
  return { ...raceIn(deriveBundle(providerProfiles(request)), request), nonStandard: [OWN_PROFILES] };
}
