import { checkFraction, checkList, checkNonNegative, refuse, ScoringError } from "../check.ts";
import { geometricMean } from "../describe/mean.ts";
import { extent } from "../numeric/order.ts";
import { progress } from "./normalize.ts";

export interface CompositeParts {
  speed: number;
  reliability: number;
  cost: number;
}

export const COMPOSITE_WEIGHTS: Readonly<CompositeParts> = { speed: 0.5, reliability: 0.3, cost: 0.2 };

/** The chance that a run verifies. `stability` is the chance of lasting one more minute; measured runs use 1. */
export function reliability(successRate: number, stability = 1, executionMs = 0): number {
  checkFraction(successRate, "reliability: successRate");
  checkFraction(stability, "reliability: stability");
  return successRate * stability ** (checkNonNegative(executionMs, "reliability: executionMs") / 60_000);
}

export interface WorkloadResult {
  totalMs: number;
  /** From 0 to 1. */
  reliability: number;
  costUsd: number;
}

export interface Contender {
  name: string;
  /** One entry a workload, in the same order for everyone. Null where no run verified. */
  workloads: readonly (WorkloadResult | null)[];
  /** Scored against the field, but kept out of its minimum and maximum. */
  provisional?: boolean;
}

/** The parts run from 0 to 1, and the score from 0 to 100. */
export interface WorkloadScore extends CompositeParts {
  score: number;
  /** Total time over the field's best. Null without a verified run, or when either time is 0 and the other is not. */
  timeRatio: number | null;
}

/** Means over the workloads; `timeRatio` is the geometric mean of those that have one. */
export interface CompositeScore extends WorkloadScore {
  name: string;
  workloads: WorkloadScore[];
}

export interface CompositeOptions {
  /** Only their proportions matter. Default: `COMPOSITE_WEIGHTS`. */
  weights?: Readonly<CompositeParts>;
}

const isAmount = (value: number) => Number.isFinite(value) && value >= 0;

/** A bootstrap checks a field thousands of times, so places are spelled out only for a result that fails this. */
const isSound = (result: WorkloadResult) =>
  isAmount(result?.totalMs) && isAmount(result.costUsd) && isAmount(result.reliability) && result.reliability <= 1;

function checkField(field: readonly Contender[]): void {
  checkList(field, "composite: field");
  for (const [i, contender] of field.entries()) {
    const place = `composite: field[${i}].workloads`;
    checkList(contender?.workloads, place);
    const { length } = contender.workloads;
    if (length !== field[0]?.workloads.length) refuse(`${place}.length`, length, "the same for every contender");
    for (const [w, result] of contender.workloads.entries()) {
      if (result === null || isSound(result)) continue;
      checkNonNegative(result?.totalMs, `${place}[${w}].totalMs`);
      checkNonNegative(result.costUsd, `${place}[${w}].costUsd`);
      checkFraction(result.reliability, `${place}[${w}].reliability`);
    }
  }
}

function lowness(value: number, [min, max]: [number, number]): number {
  return min === max ? Number(value <= min) : progress(value, max, min);
}

function scoreWorkload(field: readonly Contender[], index: number, weights: CompositeParts): WorkloadScore[] {
  const resultsOf = (contenders: readonly Contender[]) =>
    contenders.map(({ workloads }) => workloads[index]).filter((result) => result != null);
  const settled = resultsOf(field.filter(({ provisional }) => !provisional));
  const yardstick = settled.length > 0 ? settled : resultsOf(field);
  const times = extent(yardstick.map(({ totalMs }) => totalMs));
  const costs = extent(yardstick.map(({ costUsd }) => costUsd));
  const total = weights.speed + weights.reliability + weights.cost;
  return field.map(({ workloads }) => {
    const result = workloads[index];
    if (!result) return { score: 0, speed: 0, reliability: 0, cost: 0, timeRatio: null };
    const speed = lowness(result.totalMs, times);
    const cost = lowness(result.costUsd, costs);
    const sum = weights.speed * speed + weights.reliability * result.reliability + weights.cost * cost;
    const ratio = result.totalMs === times[0] ? 1 : result.totalMs / times[0];
    const timeRatio = ratio > 0 && ratio < Infinity ? ratio : null;
    return { score: 100 * (sum / total), speed, reliability: result.reliability, cost, timeRatio };
  });
}

/**
 * Scores a field on speed, reliability and cost, in the order given. Time and cost are min-max normalized on each
 * workload. Without a verified run, a contender scores 0 there and stays out of the minimum and maximum.
 */
export function composite(field: readonly Contender[], options: CompositeOptions = {}): CompositeScore[] {
  const { weights = COMPOSITE_WEIGHTS } = options;
  const parts = ["speed", "reliability", "cost"] as const;
  const total = parts.reduce((sum, part) => sum + checkNonNegative(weights?.[part], `composite: weights.${part}`), 0);
  if (!(total > 0 && total < Infinity)) {
    throw new ScoringError(`composite: weights add up to ${total}; the sum must be finite and above 0.`);
  }
  checkField(field);
  const columns = (field[0] as Contender).workloads.map((_, index) => scoreWorkload(field, index, weights));
  return field.map(({ name }, i) => {
    const workloads = columns.map((column) => column[i] as WorkloadScore);
    const average = (key: "score" | keyof CompositeParts) =>
      workloads.reduce((sum, workload) => sum + workload[key], 0) / workloads.length;
    const ratios = workloads.map(({ timeRatio }) => timeRatio).filter((ratio) => ratio !== null);
    return {
      name,
      score: average("score"),
      speed: average("speed"),
      reliability: average("reliability"),
      cost: average("cost"),
      timeRatio: ratios.length > 0 ? geometricMean(ratios) : null,
      workloads,
    };
  });
}
