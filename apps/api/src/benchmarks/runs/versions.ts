import type { Run } from "@arena/results";
import { conditionsKey } from "@arena/results/internal";
import { sha256 } from "../../base/ids.ts";
import { departuresOf } from "./pack.ts";

/** What tells two files of one run apart. */
export interface Version {
  /** The stored id. `runId` is the record's own. */
  id: string;
  runId: string;
  providers: string[];
  /** A hash of what was measured, which no change to a name, a label or a message moves. */
  timings: string;
  /** Whether any trial succeeded. Two runs that failed throughout have the same `timings`. */
  timed: boolean;
  /** Its conditions, but for whom it is credited to. Null with no date, when the id need not be the run's own. */
  setting: string | null;
  /** Whether it names a source, as the operator's own file does not. */
  credited: boolean;
  trials: number;
  complete: boolean;
  endedAt: string | undefined;
  /** Whether the file states figures that do not follow from its trials. */
  misstated: boolean;
}

export interface Replacement {
  id: string;
  replacedBy: string;
  reason: string;
}

export const CORRECTED = "A corrected file of the same run replaced it.";
const OWN = "The operator's own file of the same run stands in its place.";
const CONTINUED = "A later file holds more of the same run.";

function timingsOf({ trials }: Run): string {
  const sorted = (figures = {}) => Object.entries(figures).sort(([a], [b]) => (a < b ? -1 : 1));
  const lines = trials.map((trial) =>
    trial.outcome === "success" ? JSON.stringify([sorted(trial.metrics), sorted(trial.series)]) : "",
  );
  return sha256(lines.sort().join("\n"));
}

export function versionOf(id: string, run: Run, misstated: boolean): Version {
  const { id: runId, trials, status, endedAt } = run;
  const uncredited = conditionsKey({ ...run, source: undefined, mode: run.mode === "imported" ? "live" : run.mode });
  return {
    id,
    runId,
    providers: run.providers.map((participant) => participant.id),
    timings: timingsOf(run),
    timed: trials.some(({ outcome }) => outcome === "success"),
    setting: run.startedAt === undefined ? null : JSON.stringify([uncredited, departuresOf(run).sort()]),
    credited: run.source !== undefined,
    trials: trials.length,
    complete: status === "complete",
    endedAt,
    misstated,
  };
}

/** Of two files of one family that began at one moment: whether one relabels, continues or corrects the other. */
export function isSameRun(a: Version, b: Version): boolean {
  const sameId = a.runId === b.runId;
  // An importer makes an id from the file's own labels, so it can change with them.
  const relabelled = a.timed ? sameId || a.credited || b.credited : sameId && a.setting !== null;
  if (relabelled && a.timings === b.timings) return true;
  return sameId && a.setting !== null && a.setting === b.setting && a.providers.some((id) => b.providers.includes(id));
}

/** Complete files of a run that ended together differ only by a correction, which may have removed a trial. */
function trialsReached(version: Version, all: readonly Version[]): number {
  const { runId, complete, endedAt, trials } = version;
  const alike = all.filter((other) => complete && other.complete && other.runId === runId && other.endedAt === endedAt);
  return Math.max(trials, ...alike.map((other) => other.trials));
}

/**
 * Of files that began at one moment in one family, those that another replaces. A repository's file never replaces the
 * operator's own complete one. Otherwise the one that stands got furthest, then states its figures rightly, then is the
 * operator's own, then comes last in `versions`.
 */
export function replacements(versions: readonly Version[]): Replacement[] {
  const progress = (a: Version, b: Version) =>
    trialsReached(a, versions) - trialsReached(b, versions) || Number(a.complete) - Number(b.complete);
  const isOwnAndComplete = ({ credited, complete }: Version) => Number(!credited && complete);
  const order = (a: Version, b: Version) =>
    (a.credited === b.credited ? 0 : isOwnAndComplete(b) - isOwnAndComplete(a)) ||
    progress(b, a) ||
    Number(a.misstated) - Number(b.misstated) ||
    Number(a.credited) - Number(b.credited);
  const standing: Version[] = [];
  return versions
    .toReversed()
    .sort(order)
    .flatMap((version) => {
      const better = standing.find((other) => isSameRun(other, version));
      if (!better) standing.push(version);
      if (!better) return [];
      const reason = progress(better, version) > 0 ? CONTINUED : version.credited && !better.credited ? OWN : CORRECTED;
      return { id: version.id, replacedBy: better.id, reason };
    });
}
