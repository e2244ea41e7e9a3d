import type { Outcome, RacePhase } from "@arena/results";

export const LANES = [0, 1] as const;

export const PHASES: { phase: RacePhase; label: string; doing: string }[] = [
  { phase: "provision", label: "Provision", doing: "Provisioning" },
  { phase: "cold-start", label: "Cold start", doing: "Starting" },
  { phase: "execution", label: "Execution", doing: "Executing" },
];

export const OUTCOMES: Record<Outcome, string> = {
  success: "Verified",
  "provider-failure": "Did not verify",
  excused: "Excused",
  interrupted: "Interrupted",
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
