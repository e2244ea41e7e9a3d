import { median, sampleWarnings } from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { metricOf } from "../families/values.ts";
import { plural } from "../internal/numbers.ts";
import { runWarnings } from "../record/reasons.ts";
import type { Run } from "../record/run.ts";
import { clustersOf, groupBy, type ParticipantTrials } from "./participants.ts";
import type { ReportWarning, Standing } from "./types.ts";

const UNFINISHED = {
  stopped: "This run ended before all its trials.",
  interrupted: "This run was interrupted. Only the trials that had ended are scored.",
};

/** Trial details that deserve a warning when they are true. */
const TELLING_DETAILS = [
  { detail: /^reused/, kind: "reuse", says: "got a sandbox that had been used before" },
  { detail: /estimated/i, kind: "estimate", says: "had an estimated count, not a reported one" },
] as const;

function* providerWarnings({ trials }: ParticipantTrials, run: Run, family: FamilyDefinition) {
  for (const { detail, kind, says } of TELLING_DETAILS) {
    const { length } = trials.filter(
      ({ details }) => details && Object.entries(details).some(([name, value]) => value === true && detail.test(name)),
    );
    if (length > 0) yield { kind, message: `${plural(length, "trial")} ${says}.` };
  }
  // Outliers and drift in a simulation would describe only its random numbers.
  if (run.mode === "simulated") return;
  const metric = metricOf(family);
  for (const [workload, alike] of groupBy(trials, (trial) => trial.workload)) {
    const medians = clustersOf(alike, metric).map((values) => median(values));
    for (const { kind, message } of medians.length > 0 ? sampleWarnings(medians, { unit: metric.unit }) : []) {
      yield { kind, message: workload === undefined ? message : `${workload}: ${message}` };
    }
  }
}

/** What the record itself warns of, whatever its trials show. */
export function recordedWarnings(run: Pick<Run, "warnings" | "reasons" | "nonStandard">): ReportWarning[] {
  return [
    ...runWarnings(run).map(({ warning, reason }) => ({
      kind: "run" as const,
      message: warning,
      ...(reason && { reason }),
    })),
    ...(run.nonStandard ?? []).map((departure) => ({
      kind: "non-standard" as const,
      message: `Non-standard: ${departure.replace(/\.$/, "")}.`,
    })),
  ];
}

export function warningsOf(
  run: Run,
  family: FamilyDefinition,
  participants: ParticipantTrials[],
  standings: Standing[],
) {
  const warnings = recordedWarnings(run);
  if (run.status !== "complete") warnings.push({ kind: "unfinished", message: UNFINISHED[run.status] });
  const thin = standings
    .filter(({ ranked }) => ranked?.flagged && (ranked.low === null || ranked.low !== ranked.high))
    .map(({ name }) => name);
  if (thin.length > 0) {
    warnings.push({ kind: "few-trials", message: `Too few trials for a sure interval: ${thin.join(", ")}.` });
  }
  for (const own of participants) {
    const { id, name = id } = own.participant;
    for (const { kind, message } of providerWarnings(own, run, family)) {
      warnings.push({ kind, provider: id, message: `${name}: ${message}` });
    }
  }
  return warnings;
}
