import type { RunOptions } from "../config/request.ts";
import { accountOf } from "../providers/account-limits.ts";
import type { Participant } from "../providers/participant.ts";
import type { Runner } from "./runner.ts";
import { shuffled } from "./shuffle.ts";
import type { RunState } from "./state.ts";

export interface Allowance {
  leftUsd(): number;
  leftMs(): number;
}

/** How many of these trials, in order, fit in what is left even if each runs to the end of its lifetime. */
function affordable(worstCasesUsd: readonly number[], leftUsd: number): number {
  let sum = 0;
  const first = worstCasesUsd.findIndex((usd) => {
    sum += usd;
    return sum > leftUsd;
  });
  return first === -1 ? worstCasesUsd.length : first;
}

/** Groups those that must take turns, in their order: all on this machine, and live ones of one account or server. */
export function queuesOf<Item>(items: readonly Item[], participantOf: (item: Item) => Participant): Item[][] {
  const queues = new Map<string, Item[]>();
  for (const item of items) {
    const participant = participantOf(item);
    const shared = participant.adapter.info.mode === "local" ? "" : accountOf(participant);
    queues.set(shared, [...(queues.get(shared) ?? []), item]);
  }
  return [...queues.values()];
}

/**
 * The one trial loop. In each round every provider runs one batch, in a seeded order, so that drift hits all alike.
 * One that must wait, for a back-off, an outage or its clean-up, misses rounds and holds nobody up.
 * A round starts only if all of it fits the budget at its worst, so a stop leaves the participants with equal shares.
 */
export async function runRounds<Ending>(
  runners: readonly Runner[],
  { run, plan, batch, signal }: RunState,
  allowance: Allowance,
  afterRound: () => Ending | undefined,
  { sideBySide, sitsOut }: Pick<RunOptions, "sideBySide" | "sitsOut"> = {},
): Promise<"money" | "time" | Ending | undefined> {
  let round = run.trials.reduce((next, trial) => Math.max(next, trial.round + 1), 0);
  let quickestRoundMs = Infinity;
  while (!signal.aborted) {
    const playing = runners.filter(({ participant }) => !sitsOut?.(participant.id));
    const ready = playing.filter((runner) => runner.isReady());
    const waits = playing.flatMap(({ waiting }) => waiting ?? []);
    // Rounds that are run side by side are for pairing, and one provider alone makes no pair.
    if (ready.length === 0 || (sideBySide && ready.length === 1 && waits.length > 0)) {
      if (waits.length === 0) return undefined;
      await Promise.race(waits);
      continue;
    }

    const size = Math.min(batch.size, Math.max(...ready.map(({ backlog }) => backlog.remaining.length)));
    const worstCasesUsd = Array.from({ length: size }, (_, nth) =>
      ready.reduce((sum, runner) => {
        const slot = runner.backlog.remaining[nth];
        return slot ? sum + runner.worstCaseUsd(slot) : sum;
      }, 0),
    );
    const reservedUsd = runners.reduce((sum, runner) => sum + runner.reservedUsd, 0);
    const count = affordable(worstCasesUsd, allowance.leftUsd() - reservedUsd);
    if (count === 0 || (batch.whole && count < size)) {
      if (waits.length === 0 || !runners.some(({ reservedUsd }) => reservedUsd > 0)) return "money";
      await Promise.race(waits);
      continue;
    }
    if (quickestRoundMs !== Infinity && allowance.leftMs() < quickestRoundMs) return "time";

    const [start, trialsBefore] = [performance.now(), run.trials.length];
    const order = shuffled(ready, ({ participant }) => participant.id, run.seed ?? "", round);
    // The sides of a live race run together. Local sides would slow each other down, so they take turns.
    const together = plan.sideBySide || (plan.race && run.mode === "live");
    const queues = together
      ? order.map((one) => [one])
      : sideBySide
        ? queuesOf(order, (one) => one.participant)
        : [order];
    await Promise.all(
      queues.map(async (queue) => {
        for (const runner of queue) await runner.takeTurn(count, round);
      }),
    );
    // A round in which something hung says nothing of how long the next will take.
    const hung = run.trials
      .slice(trialsBefore)
      .some((trial) => "failure" in trial && trial.failure.cause?.code === "hang");
    if (!hung) quickestRoundMs = Math.min(quickestRoundMs, performance.now() - start);
    round++;
    const ending = signal.aborted ? undefined : afterRound();
    if (ending !== undefined) return ending;
  }
  return undefined;
}
