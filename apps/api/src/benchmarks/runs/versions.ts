import type { Run } from "@arena/results";

/** What tells two files of one run apart. */
export interface Version {
  /** The stored id. `runId` is the record's own. */
  id: string;
  runId: string;
  providers: string[];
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
const CONTINUED = "A later file holds more of the same run.";

export function versionOf(id: string, run: Run, misstated: boolean): Version {
  const { id: runId, trials, status, endedAt } = run;
  const providers = run.providers.map((participant) => participant.id);
  return { id, runId, providers, trials: trials.length, complete: status === "complete", endedAt, misstated };
}

/** Complete files of a run that ended together differ only by a correction, which may have removed a trial. */
function trialsReached(version: Version, all: readonly Version[]): number {
  const { runId, complete, endedAt, trials } = version;
  const alike = all.filter((other) => complete && other.complete && other.runId === runId && other.endedAt === endedAt);
  return Math.max(trials, ...alike.map((other) => other.trials));
}

/**
 * Of files that began at one moment in one series, those that another replaces. The one that stands got furthest, then
 * states its figures rightly, then comes last in `versions`.
 */
export function replacements(versions: readonly Version[]): Replacement[] {
  const progress = (a: Version, b: Version) =>
    trialsReached(a, versions) - trialsReached(b, versions) || Number(a.complete) - Number(b.complete);
  const bestFirst = versions.toReversed().sort((a, b) => progress(b, a) || Number(a.misstated) - Number(b.misstated));
  const standing: Version[] = [];
  return bestFirst.flatMap((version) => {
    const better = standing.find(
      ({ runId, providers }) => runId === version.runId && providers.some((id) => version.providers.includes(id)),
    );
    if (!better) standing.push(version);
    if (!better) return [];
    return { id: version.id, replacedBy: better.id, reason: progress(better, version) > 0 ? CONTINUED : CORRECTED };
  });
}
