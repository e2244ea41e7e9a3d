import type { ReactNode } from "react";
import { useNarrow } from "../shell/use-narrow.ts";

/** Controls that would push a page's results off a phone's first screen are a tap away there. */
export function FoldedOnPhone({ summary, children }: { summary: string; children: ReactNode }) {
  if (!useNarrow()) return children;
  return (
    <details>
      <summary>{summary}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}
