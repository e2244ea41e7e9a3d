import { AdapterError } from "@arena/adapters";
import type { Redact } from "@arena/adapters/internal";
import type { FailureClass, Trial } from "@arena/results";
import { abridge, isExcuse } from "@arena/results/internal";
import { inDestroyOrder } from "../clean-up/destroy.ts";
import type { FamilyPlan, Slot, TrialMetrics } from "../families/plan.ts";
import type { TrialScope } from "../families/scope.ts";
import { Interrupted } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import { WorkFailed } from "../own-work/failure.ts";

const TAIL_CHARACTERS = 2_000;

export interface TrialAttempt {
  /** The outcome's own fields. The loop adds the trial's place in the run. */
  ending: Ending;
  /** When the steps ended and clean-up began, on the `performance.now` clock. */
  measuredAt: number;
  error?: unknown;
  /** Why something that the trial made could not be confirmed destroyed. */
  cleanUpError?: unknown;
  /** What became of the trial's resources. `in-doubt`: something may still be running. */
  resources: "destroyed" | "never-made" | "in-doubt";
}

type Ending = Trial extends infer T ? (T extends Trial ? Omit<T, "provider" | "index" | "round"> : never) : never;

/** Microseconds are more than the clock can be trusted for, and keep run files small. */
export function roundFigure(value: number): number {
  return Math.round(value * 1000) / 1000;
}

function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}

function success({ metrics, series }: TrialMetrics): Ending {
  return {
    outcome: "success",
    metrics: mapValues(metrics, roundFigure),
    ...(series && { series: mapValues(series, (values) => values.map(roundFigure)) }),
  };
}

function failure(thrown: unknown, step: string, scope: TrialScope, plan: FamilyPlan, redact: Redact): Ending {
  const error = plan.forRecord?.(thrown, step) ?? thrown;
  if (error instanceof Interrupted) return { outcome: "interrupted", step };
  const known = AdapterError.is(error) ? error : undefined;
  const failureClass: FailureClass = known?.failureClass ?? "unknown";
  // Redacting comes first, or a cut could leave half of a secret that no longer matches.
  const outputTail = known?.output && redact(known.output).slice(-TAIL_CHARACTERS);
  const cause = {
    step,
    message: abridge(redact(messageOf(error))),
    ...(outputTail && { outputTail }),
    ...(error instanceof WorkFailed && { cause: error.workCause, status: error.status }),
  };
  const phases = Object.keys(scope.completedPhases).length > 0 && {
    completedPhases: mapValues(scope.completedPhases, roundFigure),
  };
  return isExcuse(failureClass)
    ? { outcome: "excused", failure: { ...cause, class: failureClass }, ...phases }
    : { outcome: "provider-failure", failure: { ...cause, class: failureClass }, ...phases };
}

/** Runs a family's steps, destroys what they made, and classes the outcome. It never rejects. */
export async function attempt(
  plan: FamilyPlan,
  slot: Slot,
  scope: TrialScope,
  redact: Redact,
  onMeasured: () => void,
): Promise<TrialAttempt> {
  let ending: Ending;
  let error: unknown;
  const startedAt = performance.now();
  try {
    ending = success(await plan.trial(scope, slot));
  } catch (thrown) {
    error = thrown;
    ending = failure(thrown, scope.current, scope, plan, redact);
  }

  const measuredAt = performance.now();
  onMeasured();
  let cleanUpError: unknown;
  let resources: TrialAttempt["resources"] = "never-made";
  // Last made, first destroyed: a fork goes before the bucket that it came from.
  for (const holding of inDestroyOrder(scope.holdings.toReversed(), ({ claim }) => claim.request).flat()) {
    const end = await holding.dispose().catch((unconfirmed: unknown) => {
      // The first failed step is the one that a trial keeps.
      if (ending.outcome === "success") ending = failure(unconfirmed, "destroy", scope, plan, redact);
      cleanUpError ??= unconfirmed;
      return "in-doubt" as const;
    });
    if (resources !== "in-doubt" && end !== "never-made") resources = end;
  }
  const details = mapValues(scope.details, (value) => (typeof value === "string" ? redact(value) : value));
  // A wait for its turn to upload, and untimed probes, are Arena's doing.
  const elapsedMs = roundFigure(
    Math.max(0, measuredAt - startedAt - Number(details.queuedMs ?? 0) - Number(details.probeMs ?? 0)),
  );
  return {
    ending: {
      ...ending,
      ...(ending.outcome !== "success" && { elapsedMs }),
      ...(Object.keys(details).length > 0 && { details }),
    },
    error,
    cleanUpError,
    resources,
    measuredAt,
  };
}
