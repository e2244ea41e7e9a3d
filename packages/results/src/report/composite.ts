import {
  bootstrapUnits,
  type Contender,
  composite,
  median,
  medianBy,
  quantiles,
  reliability,
  type WorkloadResult,
} from "@arena/scoring";
import type { Run } from "../record/run.ts";
import type { Success, Trial } from "../record/trial.ts";
import { groupBy, type ParticipantTrials, SUCCESSES_FOR_A_RANK } from "./participants.ts";
import { applyWeights } from "./reweigh.ts";
import type { CompositeParts, Standing, WorkloadRow } from "./types.ts";

const RESAMPLES = 10_000;
const ENOUGH_TRIALS = 10;

/** One provider's counted trials of one workload, and how to price them. */
interface WorkloadTrials {
  trials: Trial[];
  own: ParticipantTrials;
  costOf: (trial: Success) => number;
}

export function workloadsOf(run: Run): string[] {
  const planned = Array.isArray(run.parameters.workloads) ? run.parameters.workloads : [];
  const ran = new Set(run.trials.map(({ workload }) => workload ?? ""));
  // A workload that a stopped run never reached says nothing of anyone.
  return [...new Set([...planned.filter((id) => ran.has(id)), ...ran])];
}

function resultOf({ own, costOf }: WorkloadTrials, trials: readonly Trial[]) {
  const verified = trials.filter((trial) => trial.outcome === "success");
  if (verified.length === 0) return null;
  const typical = medianBy(verified, ({ metrics }) => metrics.totalMs ?? 0);
  const { totalMs = 0, execMs = 0 } = typical.metrics;
  const { successRate, stability } = own.participant.model ?? { successRate: verified.length / trials.length };
  return { typical, totalMs, costUsd: costOf(typical), reliability: reliability(successRate, stability, execMs) };
}

function rowOf(cell: WorkloadTrials, workload: string): WorkloadRow {
  const result = resultOf(cell, cell.trials);
  const metrics = result?.typical.metrics;
  return {
    workload,
    successes: cell.trials.filter(({ outcome }) => outcome === "success").length,
    counted: cell.trials.length,
    totalMs: result?.totalMs ?? null,
    provisionMs: metrics?.provisionMs ?? null,
    coldStartMs: metrics?.coldStartMs ?? null,
    execMs: metrics?.execMs ?? null,
    costUsd: result?.costUsd ?? null,
    ratioToBest: null,
    parts: { speed: 0, reliability: result?.reliability ?? 0, cost: 0 },
    score: 0,
  };
}

/** The cell's result in each resample. Few are distinct, so they are shared. */
function replicatesOf(cell: WorkloadTrials, seed: string): (WorkloadResult | null)[] {
  const distinct = new Map<number, WorkloadResult>();
  const positions = new Map(cell.trials.map((trial, i) => [trial, i]));
  const results: (WorkloadResult | null)[] = [];
  const record = (drawn: Trial[]) => {
    const result = resultOf(cell, drawn);
    const key = result ? 2 * (positions.get(result.typical) ?? 0) + result.reliability : -1;
    if (result && !distinct.has(key)) distinct.set(key, result);
    return results.push(distinct.get(key) ?? null);
  };
  if (cell.trials.length > 0) bootstrapUnits(cell.trials, record, { seed, resamples: RESAMPLES });
  return results.slice(-RESAMPLES);
}

/** Min-max ties every score to the field, so all providers are resampled together, each within each workload. */
function addIntervals(standings: Standing[], cells: WorkloadTrials[][], weights: CompositeParts): void {
  const replicates = cells.map((row) => row.map((cell, w) => replicatesOf(cell, `${cell.own.participant.id} ${w}`)));
  const scores = standings.map(() => new Float64Array(RESAMPLES));
  for (let r = 0; r < RESAMPLES; r++) {
    const field: Contender[] = standings.map(({ provider, unranked }, i) => ({
      name: provider,
      provisional: unranked !== undefined,
      workloads: (replicates[i] ?? []).map((results) => results[r] ?? null),
    }));
    for (const [i, { score }] of composite(field, { weights }).entries()) (scores[i] as Float64Array)[r] = score;
  }
  for (const [i, { ranked }] of standings.entries()) {
    if (!ranked) continue;
    const fewest = Math.min(...(cells[i] ?? []).map(({ trials }) => trials.length || Number.POSITIVE_INFINITY));
    const [low, high] = fewest < SUCCESSES_FOR_A_RANK ? [0, 100] : quantiles(scores[i] ?? [], [0.025, 0.975]);
    ranked.low = Math.min(low, ranked.value);
    ranked.high = Math.max(high, ranked.value);
    ranked.flagged = fewest < ENOUGH_TRIALS;
  }
}

const sumOf = (values: (number | null)[]) =>
  values.includes(null) ? null : values.reduce((sum: number, value) => sum + (value ?? 0), 0);

/** Scores the catalog. `standings` and `participants` are in the same order. */
export function scoreCatalog(
  standings: Standing[],
  participants: ParticipantTrials[],
  { workloads, weights, intervals }: { workloads: string[]; weights: CompositeParts; intervals: boolean },
): void {
  if (workloads.length === 0) return;
  const rates = participants.flatMap(({ participant }) => participant.price?.usdPerSecond ?? []);
  const peerRate = rates.length > 0 ? median(rates) : 0;
  const cells = participants.map((own, i) => {
    const { price, model } = own.participant;
    const costOf = ({ costUsd, metrics }: Success) =>
      !price && costUsd !== undefined ? costUsd : ((price?.usdPerSecond ?? peerRate) * (metrics.execMs ?? 0)) / 1000;
    const byWorkload = groupBy(own.counted, ({ workload }) => workload ?? "");
    const row = workloads.map((workload) => ({ trials: byWorkload.get(workload) ?? [], own, costOf }));
    const rows = row.map((cell, w) => rowOf(cell, workloads[w] ?? ""));
    const standing = standings[i] as Standing;
    if (model) standing.successRate = model.successRate;
    standing.composite = {
      parts: { speed: 0, reliability: 0, cost: 0 },
      totalMs: sumOf(rows.map(({ totalMs }) => totalMs)),
      costUsd: sumOf(rows.map(({ costUsd }) => costUsd)),
      costEstimated: price?.estimated ?? peerRate > 0,
      dependsOn: [],
      workloads: rows,
    };
    return row;
  });
  applyWeights(standings, weights);
  if (intervals) addIntervals(standings, cells, weights);
}
