import type { Mode } from "@arena/results";
import { MODE_MEANINGS } from "@arena/results/internal";

export function modeSentence(mode: Mode): string {
  return `${MODE_MEANINGS[mode].replace(/^./, (first) => first.toUpperCase())}.`;
}

export const MODE_LABELS = { simulated: "Simulated", live: "Live", local: "Local" };

export function ModeBadge({ mode }: { mode: Mode }) {
  return (
    <strong className="mode" data-mode={mode}>
      <span className="unseen">Mode: </span>
      {mode}
    </strong>
  );
}
