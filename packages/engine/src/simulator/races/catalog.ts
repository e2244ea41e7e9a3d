import type { Conditions, Participant, Trial } from "@arena/results";
import type { Size } from "../../providers/prices/tariff.ts";
import type { Model, WorkloadDurations } from "../bundle/bundle.ts";
import { type RandomStream, stream } from "../random/stream.ts";
import { participantOf, workloadTrial } from "./record.ts";
import { attempt, drawLuck, type Luck } from "./trial.ts";

export interface CatalogPlan {
  models: readonly Model[];
  works: readonly WorkloadDurations[];
  conditions: Conditions & Size;
  trials: number;
  seed: string;
  luckOf?: (draw: RandomStream, round: number) => Luck;
}

/** A provider's first trial of a workload is the one that it runs in a race with the same seed. */
export function catalogTrials(plan: CatalogPlan): { providers: Participant[]; trials: Trial[] } {
  const { models, works, conditions, seed, luckOf = drawLuck } = plan;
  const warm = conditions.warmth === "warm";
  const trials: Trial[] = [];
  const providers = models.map((model) => {
    const participant = participantOf(model, conditions);
    const tasks = works.map((work) => ({ work, draw: stream(seed, model.id, work.id) }));
    for (let round = 0, index = 0; round < plan.trials; round++) {
      for (const { work, draw } of tasks) {
        const tried = attempt(model, work, warm, luckOf(draw, round));
        trials.push(workloadTrial({ provider: model.id, index: index++, round }, work.id, tried, participant.price));
      }
    }
    return participant;
  });
  return { providers, trials };
}
