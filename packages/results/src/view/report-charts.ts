import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import type { PooledStandings } from "../history/pooled.ts";
import type { Report, Standing, WorkloadRow } from "../report/types.ts";
import type { BarRow, ChartSpec } from "./document.ts";
import { leadersOf } from "./leaders.ts";
import { measured } from "./standings.ts";

/** Whatever ranks the field, as bars with their 95% intervals. */
export function standingsBars(result: Report | PooledStandings): Extract<ChartSpec, { type: "bars" }> {
  const { standings, rankedBy } = leadersOf(result);
  const { classes }: FamilyDefinition = families[result.family];
  const { label, unit, better, outOf } = rankedBy;
  const rows = standings.flatMap(({ name, rank, ranked, checks, class: kind }): BarRow[] | BarRow => {
    if (checks) {
      const statuses = Object.values(checks);
      const value = statuses.filter((status) => status === "passed").length;
      return { label: name, value, group: statuses.includes("failed") ? "Failed a check" : "Failed none" };
    }
    if (!ranked) return [];
    const { value, low, high } = ranked;
    return { label: name, value, low, high, muted: rank === null, ...(kind && { group: classes?.labels[kind] }) };
  });
  const axis = `${label}, ${better} is better (${result.mode})`;
  return { type: "bars", axis, unit, rows, muted: "not ranked", ...(outOf && { outOf }) };
}

/** In the catalog, a phase's time over one pass: its workloads differ too much for a median of them all. */
function phaseTime(standing: Standing, phase: string): number | undefined {
  const { composite } = standing;
  if (!composite) return measured(standing, phase)?.median;
  if (composite.totalMs === null) return undefined;
  return composite.workloads.reduce((sum, row) => sum + Number(row[phase as keyof WorkloadRow] ?? 0), 0);
}

/** Each phase's time, end to end. Undefined when the report has no phases. */
export function phaseStacks(report: Report): Extract<ChartSpec, { type: "stacks" }> | undefined {
  const { standings, mode, composite } = report;
  const family: FamilyDefinition = families[report.family];
  const phases = (family.phases ?? []).filter((phase) => standings.some((row) => phaseTime(row, phase) !== undefined));
  if (phases.length === 0) return undefined;
  return {
    type: "stacks",
    axis: `${composite ? "One pass through the workloads" : "Median of each phase"} (${mode})`,
    unit: "ms",
    parts: phases.map((phase) => metricOf(family, phase).label),
    rows: standings.flatMap((row) => {
      const times = phases.map((phase) => phaseTime(row, phase));
      if (times.every((time) => time === undefined)) return [];
      // A bar that lacks its later phases is short because it failed, not because it was quick.
      return {
        label: row.name,
        values: times.map((time) => time ?? 0),
        ...(times.at(-1) === undefined && { after: "incomplete" }),
      };
    }),
  };
}
