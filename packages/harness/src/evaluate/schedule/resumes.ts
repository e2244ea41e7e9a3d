import type { Assessment } from "../decision/decision.ts";
import { pauseTestOf } from "../decision/pausing.ts";
import type { StageResult } from "../stages.ts";
import type { Budget } from "./schedule.ts";

/** The most of an evaluation's time that goes on timing resumes. */
const SHARE_FOR_RESUMES = 0.25;

const untested = ({ pausing }: Assessment, results: readonly StageResult[]) =>
  pausing.filter((provider) => pauseTestOf(results, provider).proof === "not-tested");

/** The `pause` stage, if the answer turns on a saving from pausing that it has yet to show. */
export function resumesToTime(now: Assessment, results: readonly StageResult[]): StageResult | undefined {
  const result = results.find(({ stage }) => stage.request.family === "pause");
  return result && !result.ended && untested(now, results).length > 0 ? result : undefined;
}

/** Pauses and resumes sandboxes of those providers alone, until each has passed or failed. */
export async function timeResumes(now: Assessment, results: readonly StageResult[], budget: Budget): Promise<void> {
  const result = resumesToTime(now, results);
  if (!result) return;
  result.ended = await budget.measure(result, Math.min(budget.leftMs(), budget.totalMs * SHARE_FOR_RESUMES), {
    onStart() {},
    isEnough(run) {
      result.run = run;
      return untested(now, results).length === 0;
    },
    sitsOut: (provider) => !untested(now, results).includes(provider),
  });
}
