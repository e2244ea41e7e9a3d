import type { Mode } from "@arena/results";

export const MODE_MEANINGS: Record<Mode, string> = {
  simulated: "A seeded model of published figures. No provider was called.",
  live: "Measured by calling each provider's endpoint.",
  local: "Really executed on the operator's own machine, at $0.",
  imported: "Someone else's raw results, recomputed here.",
};

export function ModeBadge({ mode }: { mode: Mode }) {
  return (
    <strong className="mode" data-mode={mode}>
      <span className="unseen">Mode: </span>
      {mode}
    </strong>
  );
}
