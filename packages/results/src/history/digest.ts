import type { Family, Mode, Run } from "../record/run.ts";
import { report } from "../report/report.ts";
import type { Report, Standing } from "../report/types.ts";
import { conditionsKey } from "./conditions.ts";

/** The little that a history needs of a run. Store it, and a year can be drawn without reading a trial. */
export interface RunDigest {
  id: string;
  family: Family;
  mode: Mode;
  startedAt: string | null;
  /** From `conditionsKey`. */
  conditions: string;
  providers: { provider: string; median: number; successRate: number | null; score: number | null }[];
}

/** The headline's median. For the catalog, whose workloads differ too much to pool, the time of one pass. */
function followed({ composite, metrics }: Standing, headline: string): number | null {
  if (composite) return composite.totalMs;
  return metrics[headline]?.n ? metrics[headline].median : null;
}

/** Pass the run's report if there is one already, or to follow another rule set. */
export function digestRun(run: Run, scored: Report = report(run, { intervals: false })): RunDigest {
  return {
    id: run.id,
    family: run.family,
    mode: run.mode,
    startedAt: run.startedAt ?? null,
    conditions: conditionsKey(run),
    providers: scored.standings.flatMap((standing) => {
      const { provider, successRate, score } = standing;
      const median = followed(standing, scored.headline);
      return median === null ? [] : [{ provider, median, successRate, score }];
    }),
  };
}
