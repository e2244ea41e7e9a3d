import type { Checked, CheckId } from "@arena/results";
import { byCheck, checksOf, describeCheck } from "@arena/results/internal";
import { resultOfCheck, wantedChecks } from "../checks.ts";
import type { StageResult } from "../stages.ts";
import type { EvaluatedCheck, Exclusion, Finding } from "../types.ts";
import type { Question } from "./providers.ts";

/** A provider's row of the grid, from the run that each check has. */
export function checkedOn(results: readonly StageResult[], provider: string): Checked {
  const rows = byCheck((check) => {
    const run = resultOfCheck(results, check)?.run;
    const trials = run?.trials.filter((trial) => trial.provider === provider) ?? [];
    return run && checksOf(run, run.providers.find(({ id }) => id === provider) ?? { id: provider }, trials);
  });
  return {
    checks: byCheck((check) => rows[check]?.checks[check] ?? "not-run"),
    checkEvidence: byCheck(
      (check) => rows[check]?.checkEvidence[check] ?? { tries: 0, failures: 0, whyNotRun: "not-asked" },
    ),
  };
}

/** Whether a try has failed, and no two passes outweigh it. */
const isDoubtful = ({ checks, checkEvidence }: Checked, check: CheckId) =>
  checks[check] !== "passed" && checkEvidence[check].failures > 0;

/** Whether another try could still say something. */
export const isOpenCheck = ({ checks, checkEvidence }: Checked, check: CheckId) =>
  checks[check] === "not-run" && checkEvidence[check].whyNotRun !== "size-unenforced";

/** A bill may not count on pausing where this holds. */
export const failedPauseCycles = (results: readonly StageResult[], provider: string) =>
  isDoubtful(checkedOn(results, provider), "pause-cycles");

/** The checks without which the work cannot run. It can run without pausing. */
const vitalChecks = ({ checks }: Question, results: readonly StageResult[]) =>
  checks ? wantedChecks(checks, results, false).filter(({ check, needed }) => needed && check !== "pause-cycles") : [];

export function failedCheck(
  question: Question,
  results: readonly StageResult[],
  provider: string,
): Exclusion | undefined {
  const row = checkedOn(results, provider);
  const failed = vitalChecks(question, results).find(({ check }) => row.checks[check] === "failed");
  return failed && { kind: "failed-check", check: failed.check, detail: describeCheck(failed.check, row, {}) };
}

/** Holds back a leader that failed a try of a check which the work needs, if there was no time for the other tries. */
export function unlessUnsettled(finding: Finding, question: Question, results: readonly StageResult[]): Finding {
  if (finding.kind !== "recommended") return finding;
  const row = checkedOn(results, finding.leader);
  const open = vitalChecks(question, results).find(({ check }) => isDoubtful(row, check));
  return open ? { kind: "too-close", code: "check", leader: finding.leader, check: open.check } : finding;
}

export function evaluatedChecks(
  { checks: plan, fits }: Question,
  results: readonly StageResult[],
  pausing: boolean,
): EvaluatedCheck[] {
  const names = [...fits].flatMap(([provider, { status }]) => (status === "lacks" ? [] : provider));
  return (plan ? wantedChecks(plan, results, pausing) : []).map(({ check, needed, parameters, tryMs }) => {
    const { run, file, ended } = resultOfCheck(results, check) ?? {};
    const sides = (run ? names : []).map((provider) => {
      const { checks, checkEvidence } = checkedOn(results, provider);
      return { provider, status: checks[check], ...checkEvidence[check] };
    });
    return { check, needed, parameters, tryMs, ended, sides, ...(run && { file }) };
  });
}
