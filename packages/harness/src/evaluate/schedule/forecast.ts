import { fewestSequentialPairs } from "@arena/scoring";
import type { Assessment } from "../decision/decision.ts";
import { among, MARGIN } from "../decision/measures.ts";
import { failedShare, triedBy } from "../decision/reliability.ts";
import { FEWEST_ROUNDS } from "../decision/tries.ts";
import type { StageResult } from "../stages.ts";
import type { Measure, PairVerdict } from "../types.ts";

/** With no failure in this many runs, the true rate is under 3%. */
export const RUNS_WANTED = 100;
/** A settled answer goes on towards those runs only within this share of the time. */
export const SHARE_WHEN_SETTLED = 0.5;
/** With fewer runs than this it takes all of the time, since a fault in one run of ten too often never shows. */
export const RUNS_NEEDED = 40;
/** An estimate from the data so far is as likely to be short as long, so it is stretched. */
const SAFETY = 2;
/** Past this, saying how many minutes would help is no advice. */
const MOST_MINUTES = 240;

/** The fewest rounds that can give an interval. */
export function fewestRounds(level: number, atOnce: number): number {
  return Math.max(FEWEST_ROUNDS, Math.ceil(fewestSequentialPairs({ level }) / atOnce));
}

/** How many more rounds a measure needs, at the least, before it has an interval for every two contenders. */
export function roundsMissing({ verdicts, level, rounds }: Measure, contenders: readonly string[]): number {
  const comparable = among(verdicts, contenders).filter(({ verdict }) => verdict !== "not-comparable");
  // An interval that rests on single sandboxes is only for when the time runs out.
  const pairs = Math.min(rounds, ...comparable.map((verdict) => verdict.pairs));
  return Math.max(0, fewestSequentialPairs({ level }) - pairs);
}

/** How many times its present rounds an open comparison needs, taking intervals to narrow as the root of the rounds. */
function growthFor({ ratio, low, high }: PairVerdict): number {
  const gap = Math.abs(Math.log(ratio ?? 1));
  const distance = gap < Math.log(MARGIN) ? 2 * Math.log(MARGIN) - gap : gap - Math.log(MARGIN);
  return (Math.log((high ?? 1) / (low ?? 1)) / 2 / distance) ** 2;
}

/** How many times its present runs it takes to prove a gap in failures, if they go on at their present rate. */
function growthForFailures({ contenders }: Assessment): number {
  const shares = contenders.map(failedShare);
  const excess = (Math.max(...shares) - Math.min(...shares)) * Math.min(...contenders.map(triedBy));
  return Math.max(1, fewestSequentialPairs() / excess);
}

/** The further minutes that would probably settle an open answer, at the mean pace so far, with its hangs and waits. */
export function minutesToSettle(now: Assessment, results: readonly StageResult[]): number | undefined {
  const { parts, verdicts, measures, contenders, finding } = now;
  if (finding.kind !== "too-close" || finding.code === "check") return undefined;
  const open = verdicts.filter(({ settled }) => !settled);
  const growth = SAFETY * (finding.code === "failures" ? growthForFailures(now) : Math.max(1, ...open.map(growthFor)));
  const names = contenders.map(({ provider }) => provider);
  const times = parts.map(({ measure }) => {
    const { pace } = results[measures.indexOf(measure)] as StageResult;
    const missing = roundsMissing(measure, names);
    const rounds = Math.max(
      missing && missing + FEWEST_ROUNDS,
      finding.code === "too-few" ? 0 : measure.rounds * (growth - 1),
    );
    return rounds * (pace?.roundMs ?? Number.NaN);
  });
  const minutes = Math.ceil(times.reduce((sum, ms) => sum + ms, 0) / 60_000);
  return minutes > 0 && minutes <= MOST_MINUTES ? minutes : undefined;
}

/** What the first round of the user's work says of the rest. All times are counted from now. */
export interface Forecast {
  roundMs: number;
  /** Until there can be an answer, if the gap is clear. */
  answerMs: number;
  /** Until it then ends, having looked for failures. */
  endMs: number;
  /** Missing if the budget allows an answer. Otherwise the `maxMinutes` that would, from the start. */
  minutesNeeded?: number;
}

export function forecastOf(
  measure: Measure,
  { roundMs, atOnce }: { roundMs: number; atOnce: number },
  totalMs: number,
  leftMs: number,
): Forecast {
  const until = (rounds: number) => Math.max(0, rounds - measure.rounds) * roundMs;
  const answerMs = until(fewestRounds(measure.level, atOnce));
  const lookingMs = Math.min(until(Math.ceil(RUNS_WANTED / atOnce)), leftMs - totalMs * (1 - SHARE_WHEN_SETTLED));
  const leastRounds = Math.max(fewestSequentialPairs(measure), Math.ceil(RUNS_NEEDED / atOnce));
  const endMs = Math.min(leftMs, Math.max(until(leastRounds), lookingMs));
  const minutesNeeded = Math.ceil((totalMs - leftMs + answerMs + roundMs) / 60_000);
  return { roundMs, answerMs, endMs, ...(answerMs > leftMs && { minutesNeeded }) };
}
