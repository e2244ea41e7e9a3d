import type { FailedTrial, Run } from "@arena/results";
import { classOf, findFamily, sizeMismatch } from "@arena/results/internal";
import { median, quantile, sequentialRatio } from "@arena/scoring";
import type { Stage, StageResult } from "../stages.ts";
import type { Measure, MeasuredSide, PairVerdict } from "../types.ts";
import { pairsOf, pairUp, type Try, triesIn } from "./tries.ts";

/** Differences within this factor count as equal, in time and in price. */
export const MARGIN = 1.05;
/** A clock can read zero, and a ratio cannot take it. */
const LEAST_MS = 0.001;

/** A measure, with the tries behind it. */
export interface Measured {
  stage: Stage;
  measure: Measure;
  tries: Map<string, Try[]>;
}

export const roundsIn = (run: Run | undefined) => new Set(run?.trials.map(({ round }) => round)).size;

export const sideOf = ({ sides }: Measure, provider: string) => sides.find((side) => side.provider === provider);

/** The verdicts between the given providers. */
export const among = (verdicts: readonly PairVerdict[], providers: readonly string[]): PairVerdict[] =>
  verdicts.filter(({ provider, baseline }) => providers.includes(provider) && providers.includes(baseline));

/** `own`'s time over `rival`'s, whichever way round the verdict has it. Without limits it runs from 0 to infinity. */
export function ratioOf(verdicts: readonly PairVerdict[], own: string, rival: string) {
  const [verdict] = among(verdicts, [own, rival]);
  const [ratio, low, high] = [verdict?.ratio ?? Number.NaN, verdict?.low ?? 0, verdict?.high ?? Infinity];
  return verdict?.provider === own ? { ratio, low, high } : { ratio: 1 / ratio, low: 1 / high, high: 1 / low };
}

/** The verdict that an interval for `provider`'s time over `baseline`'s gives. */
export function verdictOf(
  pair: Pick<PairVerdict, "provider" | "baseline" | "ratio" | "pairs">,
  low = 0,
  high = Infinity,
): PairVerdict {
  if (high === Infinity) return { ...pair, verdict: "too-few", settled: false, low: null, high: null };
  const verdict = high < 1 / MARGIN ? "faster" : low > MARGIN ? "slower" : "too-close";
  return { ...pair, verdict, settled: verdict !== "too-close" || (low >= 1 / MARGIN && high <= MARGIN), low, high };
}

/** Two providers' times in the pairs in which both finished, in order. */
export function pairedTimes(tries: Measured["tries"], provider: string, baseline: string, level: number) {
  const timesIn = (some: Try[]) => some.flatMap(({ values, ms }) => (values.length > 0 ? Math.max(LEAST_MS, ms) : []));
  const both = pairUp(tries.get(provider) ?? [], tries.get(baseline) ?? [], level)
    .pairs.map((pair) => pair.map(timesIn))
    .filter((pair) => pair.every(({ length }) => length > 0));
  const timesOf = (side: 0 | 1) => both.map((pair) => median(pair[side] as number[]));
  return [timesOf(0), timesOf(1)] as const;
}

/** The failure that most of these have in common. */
export function commonest(failures: readonly FailedTrial["failure"][]): FailedTrial["failure"] | undefined {
  const keys = failures.map(({ step, class: kind, cause }) => `${step} ${kind} ${cause?.code}`);
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return failures[keys.findIndex((key) => counts.get(key) === most)];
}

function sideFrom(run: Run, provider: string, tries: readonly Try[]): MeasuredSide {
  const counted = new Set(tries.map(({ trial }) => trial));
  const failed = run.trials.flatMap((trial) => (trial.provider === provider && "failure" in trial ? trial : []));
  const excused = failed.filter((trial) => !counted.has(trial));
  const successes = tries.filter(({ finished }) => finished).length;
  const values = tries.flatMap((each) => each.values);
  return {
    provider,
    successes,
    failures: tries.length - successes,
    excused: excused.length,
    successRate: tries.length > 0 ? successes / tries.length : null,
    waitMs: values.length > 0 ? tries.reduce((sum, { ms }) => sum + ms, 0) / successes : null,
    medianMs: values.length > 0 ? median(values) : null,
    p95Ms: values.length > 0 ? quantile(values, 0.95, { method: "nearest-rank" }) : null,
    n: values.length,
    tries: tries.map(({ ms, finished }) => ({ ms, finished })),
    failure:
      commonest(failed.filter((trial) => counted.has(trial)).map(({ failure }) => failure)) ?? excused[0]?.failure,
  };
}

export function measureOf(
  { stage, run, file, ended }: StageResult,
  providers: readonly string[],
  { level, lessSetUp }: { level: number; lessSetUp?: boolean },
): Measured {
  const about = { id: stage.id, title: stage.title, level, rounds: roundsIn(run) };
  if (!run) return { stage, measure: { ...about, notRun: ended, sides: [], verdicts: [] }, tries: new Map() };
  const tries = triesIn(run, stage, lessSetUp);
  const offSize = sizeMismatch(run)?.offSize ?? [];
  const abilityOf = (provider: string) =>
    classOf(findFamily(run.family), tries.get(provider)?.map(({ trial }) => trial) ?? []);

  const verdicts = pairsOf(providers).map(([provider, baseline]): PairVerdict => {
    const times = pairedTimes(tries, provider, baseline, level);
    const pair = { provider, baseline, ratio: null, pairs: times[0].length };
    const abilities = new Set([provider, baseline].flatMap((name) => abilityOf(name) ?? []));
    if (abilities.size > 1 || offSize.includes(provider) || offSize.includes(baseline))
      return { ...verdictOf(pair), verdict: "not-comparable", settled: true };
    if (pair.pairs === 0) return verdictOf(pair);
    const { estimate, low, high } = sequentialRatio(...times, { level });
    return verdictOf({ ...pair, ratio: estimate }, low, high);
  });
  const sides = providers.map((provider) => sideFrom(run, provider, tries.get(provider) ?? []));
  const cutShort = verdicts.some(({ verdict }) => verdict === "too-few") ? ended : undefined;
  return { stage, measure: { ...about, cutShort, sides, verdicts, file }, tries };
}
