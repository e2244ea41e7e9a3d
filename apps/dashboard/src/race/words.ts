import type { RacePhase } from "@arena/results";

export const LANES = [0, 1] as const;

/** What a lane says while it is in each phase. */
export const DOING: Record<RacePhase, string> = {
  provision: "Provisioning",
  "cold-start": "Starting",
  execution: "Executing",
};

export function letterOf(lane: number): string {
  return lane === 0 ? "A" : "B";
}

export function blindName(lane: number): string {
  return `Sandbox ${letterOf(lane)}`;
}

/** A running clock keeps one format, so that its digits stay in place. */
export function clockText(ms: number): string {
  return (ms / 1000).toFixed(3);
}

export const NO_VOTING =
  "There is no voting here: this site is only files, with no server to hide the names or count the votes.";

/** Stands wherever ratings from simulated races are shown. */
export const NOT_BLIND =
  "Votes on simulated races are not truly blind: the simulator is public, so its lanes can often be told apart, and named, from their timings alone.";

/** A change of rating. One that rounds to nothing has no sign. */
export function ratingChange(change: number): { text: string; tone: "good" | "bad" | "muted" } {
  const size = Math.abs(change).toFixed(1);
  if (Number(size) === 0) return { text: "no change", tone: "muted" };
  return change < 0 ? { text: `−${size}`, tone: "bad" } : { text: `+${size}`, tone: "good" };
}
