import { formatUsd } from "@arena/results";
import { billFor, priceFor } from "./loop/budget.ts";
import type { RunMode, RunOptions, RunRequest } from "./request.ts";
import { type Measuring, resolveRequest } from "./resolve.ts";
import { contextOf } from "./surroundings.ts";

/** Both figures are null where Arena has no prices. */
export interface Bill {
  trials: number;
  /** From an assumed length of trial. */
  typicalUsd: number | null;
  /** If every sandbox ran to the end of its lifetime. Top-ups for excused trials are not in it. */
  atMostUsd: number | null;
}

export interface Estimate extends Bill {
  mode: RunMode;
  providers: (Bill & { provider: string; estimatedPrice: boolean })[];
  skipped: { provider: string; reason: string }[];
  /** Why the run would be refused for its budget, if it would. */
  budgetTooSmall?: string;
}

const sum = (values: (number | null)[]) =>
  values.reduce((total, value) => (total === null || value === null ? null : total + value), 0);

export function totalOf(bills: readonly Bill[]): Bill {
  return {
    trials: bills.reduce((total, { trials }) => total + trials, 0),
    typicalUsd: sum(bills.map(({ typicalUsd }) => typicalUsd)),
    atMostUsd: sum(bills.map(({ atMostUsd }) => atMostUsd)),
  };
}

/** Why not even the first round fits the budget. Undefined when it does. */
export function budgetShortfall(job: Measuring): string | undefined {
  const { request, plan, batch, contestants, conditions, trials } = job;
  const stay = plan.slots[0] && plan.stay?.(plan.slots[0]);
  if (request.maxUsd === undefined || !stay) return undefined;
  const oneEach = contestants.reduce((sum, contestant) => sum + billFor(contestant, conditions, stay.lifetimeMs), 0);
  const firstRound = oneEach * (batch.whole ? Math.min(batch.size, trials) : 1);
  if (firstRound <= request.maxUsd) return undefined;
  return (
    `A budget of ${formatUsd(request.maxUsd)} is too small: if no sandbox could be destroyed, the first round could ` +
    `cost ${formatUsd(firstRound)}. Raise --max-usd${batch.whole ? ", or ask for fewer trials" : ""}.`
  );
}

/** What a run would cost. It checks the request as `run` does, and creates nothing. */
export async function estimate(request: RunRequest, options: RunOptions = {}): Promise<Estimate> {
  const job = await resolveRequest(request, contextOf(options), options);
  if (job.mode === "simulated")
    return { mode: job.mode, trials: 0, typicalUsd: 0, atMostUsd: 0, providers: [], skipped: [] };
  const { plan, conditions, trials } = job;
  const providers = job.contestants.map((contestant) => {
    const total = (length: "typicalMs" | "lifetimeMs") =>
      sum(
        plan.slots.map((slot) => {
          if (!plan.stay) return job.mode === "local" ? 0 : null;
          return trials * billFor(contestant, conditions, plan.stay(slot)[length]);
        }),
      );
    return {
      provider: contestant.id,
      trials: trials * plan.slots.length,
      typicalUsd: total("typicalMs"),
      atMostUsd: total("lifetimeMs"),
      estimatedPrice: priceFor(contestant, conditions)?.estimated ?? false,
    };
  });
  return {
    mode: job.mode,
    ...totalOf(providers),
    providers,
    skipped: job.skipped.map(({ id, skipped = "" }) => ({ provider: id, reason: skipped })),
    budgetTooSmall: budgetShortfall(job),
  };
}
