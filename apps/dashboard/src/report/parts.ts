import type { CompositeParts, Standing, WorkloadRow } from "@arena/results";

export const PARTS: { part: keyof CompositeParts; label: string }[] = [
  { part: "speed", label: "Speed" },
  { part: "reliability", label: "Reliability" },
  { part: "cost", label: "Cost" },
];

/** A part runs from 0 to 1, and is shown on the composite's scale. Only a perfect one reads 100. */
export function partText(share: number): string {
  return (share < 1 ? Math.min(100 * share, 99.9) : 100).toFixed(1);
}

export function workloadRow(standing: Standing, workload: string): WorkloadRow | undefined {
  return standing.composite?.workloads.find((row) => row.workload === workload);
}

export function isRanked({ rank }: Standing): boolean {
  return rank !== null;
}

/** The lowest figure, to mark it. Among fewer than two there is nothing to mark. */
export function lowest(figures: readonly (number | null | undefined)[]): number | undefined {
  const known = figures.filter((figure) => typeof figure === "number");
  return known.length > 1 ? Math.min(...known) : undefined;
}

export function bestIf(figure: number | null | undefined, best: number | undefined): string | undefined {
  return best !== undefined && figure === best ? "best" : undefined;
}
