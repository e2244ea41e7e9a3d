import type { FailedTrial, Run, Trial } from "@arena/results";
import { findFamily, isMendable, metricOf, valuesOf } from "@arena/results/internal";
import { fewestSequentialPairs, mean, median } from "@arena/scoring";
import { stepNumber } from "../../own-work/failure.ts";
import { CALLS_A_TRIAL, type Stage } from "../stages.ts";
import type { TimedTry } from "../types.ts";

/** With fewer rounds than this, one lucky minute could decide, however many sandboxes each round has. */
export const FEWEST_ROUNDS = 3;
/** A trial that the end of the budget cut off had hung, if it had run this many times as long as any that finished. */
const HUNG_AT_THE_END = 3;

/** A trial as the decision counts it. */
export interface Try extends TimedTry {
  round: number;
  trial: Trial;
  /** What it measured: one value, or one for each call. `ms` is their mean. */
  values: readonly number[];
}

/** Every two of the items, each as `[later, earlier]`. */
export const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((earlier, i) => items.slice(i + 1).map((later): [Item, Item] => [later, earlier]));

/** The decision is made after every round, and a long trace has thousands of steps to add up. */
const knownValues = new WeakMap<Trial, readonly number[]>();

/**
 * Whether the work itself did not finish. A run excuses a missing tool, and a step that fails everywhere, since neither is the
 * provider's fault. The user would still have waited for nothing.
 */
function isUnfinished({ outcome, failure }: FailedTrial): boolean {
  const inWork = failure.class === "own-fault" && stepNumber(failure.step) !== undefined;
  return outcome === "provider-failure" || failure.class === "missing-tool" || isMendable(failure.cause) || inWork;
}

/** Each provider's tries in a run, in the order in which they began. `lessSetUp` takes the set-up's time out of each. */
export function triesIn(run: Run, { metric: name, role }: Stage, lessSetUp = false): Map<string, Try[]> {
  const metric = metricOf(findFamily(run.family), name);
  const measured = (trial: Trial) => {
    if (!knownValues.has(trial)) knownValues.set(trial, trial.outcome === "success" ? valuesOf(trial, metric) : []);
    return knownValues.get(trial) as readonly number[];
  };
  const sumOf = (values: readonly number[]) => values.reduce((sum, ms) => sum + ms, 0);
  const slowestMs = run.trials.reduce((most, trial) => Math.max(most, sumOf(measured(trial))), 0);
  const hasHung = ({ elapsedMs = 0, details }: Trial) =>
    role === "own-work" && !details?.outage && slowestMs > 0 && elapsedMs > HUNG_AT_THE_END * slowestMs;
  const counts = (trial: Trial) =>
    trial.outcome === "interrupted" ? hasHung(trial) : trial.outcome === "success" || isUnfinished(trial);

  function triesOf(provider: string): Try[] {
    const trials = run.trials.filter((trial) => trial.provider === provider && counts(trial));
    const setUps = trials.flatMap((trial) => (lessSetUp && "metrics" in trial ? (trial.metrics.setupMs ?? 0) : []));
    const usualSetUpMs = setUps.length > 0 ? mean(setUps) : 0;
    // A simulated failure has no time of its own, and nor has one that 0.2.0 stored.
    const usualMs = () => (trials.some((trial) => measured(trial).length > 0) ? median(trials.flatMap(measured)) : 0);
    return trials
      .sort((a, b) => a.index - b.index)
      .map((trial) => {
        // Simulated trials are independent, whatever round they are in.
        const round = run.mode === "simulated" ? trial.index : trial.round;
        if (trial.outcome === "success") {
          const values = lessSetUp ? measured(trial).map((ms) => ms - (trial.metrics.setupMs ?? 0)) : measured(trial);
          return { trial, round, finished: true, values, ms: sumOf(values) / Math.max(1, values.length) };
        }
        const ms = trial.elapsedMs === undefined ? usualMs() : trial.elapsedMs / (role === "call" ? CALLS_A_TRIAL : 1);
        return { trial, round, finished: false, values: [], ms: Math.max(0, ms - usualSetUpMs) };
      });
  }
  return new Map(run.providers.map(({ id }) => [id, triesOf(id)]));
}

function byRound(tries: readonly Try[]): Map<number, Try[]> {
  const rounds = new Map<number, Try[]>();
  for (const each of tries) if (!rounds.get(each.round)?.push(each)) rounds.set(each.round, [each]);
  return rounds;
}

export interface Pairing {
  pairs: [own: Try[], rival: Try[]][];
  bySandbox: boolean;
}

/**
 * Two providers' tries as independent pairs. The tries of one round share their moment's luck, so a pair is a round. Only while
 * the rounds are too few for an interval, as with work of minutes, is each sandbox paired with the one that began beside it.
 */
export function pairUp(own: readonly Try[], rival: readonly Try[], level: number): Pairing {
  const theirs = byRound(rival);
  const rounds = [...byRound(own)].flatMap(([round, ours]): Pairing["pairs"] => {
    const others = theirs.get(round);
    return others ? [[ours, others]] : [];
  });
  if (rounds.length < FEWEST_ROUNDS || rounds.length >= fewestSequentialPairs({ level }))
    return { pairs: rounds, bySandbox: false };
  const pairs = rounds.flatMap(([ours, others]) =>
    ours.slice(0, others.length).map((each, nth): [Try[], Try[]] => [[each], others.slice(nth, nth + 1)]),
  );
  return { pairs, bySandbox: pairs.length > rounds.length };
}
