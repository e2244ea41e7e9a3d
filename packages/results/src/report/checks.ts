import { CHECKS, type CheckId } from "../families/endurance.ts";
import type { Participant, Run } from "../record/run.ts";
import type { Trial } from "../record/trial.ts";

export type CheckStatus = "passed" | "failed" | "not-offered" | "not-run";
export type Checks = Record<CheckId, CheckStatus>;

/** What a check's status rests on. */
export interface CheckEvidence {
  tries: number;
  failures: number;
  /** What the last failed try saw. */
  seen?: string;
  /** Why it is `not-run`. `unsettled`: it failed once, and the run ended before it had its other tries. */
  whyNotRun?: "not-asked" | "size-unenforced" | "unsettled" | "not-reached";
  /** Set when a pass covered files, but no running process. */
  filesOnly?: boolean;
}

/** The trials that put a check to the test. One that was excused or stopped meanwhile is not among them. */
export function triesOf(trials: readonly Trial[], check: CheckId): { tries: Trial[]; failed: Trial[] } {
  const tries = trials.filter(({ details }) => details?.[check] === "passed" || details?.[check] === "failed");
  return { tries, failed: tries.filter(({ details }) => details?.[check] === "failed") };
}

function judge(check: CheckId, run: Run, participant: Participant, trials: readonly Trial[]) {
  const { tries, failed } = triesOf(trials, check);
  const last = failed.at(-1);
  const evidence: CheckEvidence = {
    tries: tries.length,
    failures: failed.length,
    ...(last && "failure" in last && { seen: last.failure.message }),
    ...(tries.some(({ details }) => details?.[`${check}.filesOnly`]) && { filesOnly: true }),
  };
  const as = (status: CheckStatus, whyNotRun?: CheckEvidence["whyNotRun"]) => ({
    status,
    evidence: { ...evidence, ...(whyNotRun && { whyNotRun }) },
  });
  const { checks: asked } = run.parameters;
  if (failed.length >= 2) return as("failed");
  if (tries.length > 2 * failed.length) return as("passed");
  if (failed.length > 0) return as("not-run", "unsettled");
  if (Array.isArray(asked) && !asked.includes(check)) return as("not-run", "not-asked");
  if (participant.notOffered?.includes(check)) return as("not-offered");
  const unenforced = trials.some(({ details }) => details?.[check] === "size-unenforced");
  return as("not-run", unenforced ? "size-unenforced" : "not-reached");
}

export function byCheck<Value>(of: (check: CheckId) => Value): Record<CheckId, Value> {
  return Object.fromEntries(CHECKS.map((check) => [check, of(check)])) as Record<CheckId, Value>;
}

export interface Checked {
  checks: Checks;
  checkEvidence: Record<CheckId, CheckEvidence>;
}

/** One provider's row of the grid. Two failed tries fail a check, and one failure needs two passes to outweigh it. */
export function checksOf(run: Run, participant: Participant, trials: readonly Trial[]): Checked {
  const judged = byCheck((check) => judge(check, run, participant, trials));
  return {
    checks: byCheck((check) => judged[check].status),
    checkEvidence: byCheck((check) => judged[check].evidence),
  };
}

const WORST_FIRST: CheckStatus[] = ["failed", "passed", "not-offered", "not-run"];

/** One row from several runs' rows, oldest first. A check that failed in any of them has failed, and the tries add up. */
export function poolChecks(rows: readonly Partial<Checked>[]): Checked | undefined {
  const checked = rows.filter((row): row is Checked => row.checks !== undefined);
  if (checked.length === 0) return undefined;
  const checks = byCheck(
    (check) => WORST_FIRST.find((status) => checked.some((row) => row.checks[check] === status)) ?? "not-run",
  );
  const checkEvidence = byCheck((check): CheckEvidence => {
    const all = checked.map((row) => row.checkEvidence[check]);
    const sum = (key: "tries" | "failures") => all.reduce((total, one) => total + one[key], 0);
    const { whyNotRun, ...latest }: CheckEvidence = Object.assign({}, ...all);
    const why = sum("failures") > 0 ? "unsettled" : whyNotRun;
    return {
      ...latest,
      tries: sum("tries"),
      failures: sum("failures"),
      ...(checks[check] === "not-run" && { whyNotRun: why }),
    };
  });
  return { checks, checkEvidence };
}
