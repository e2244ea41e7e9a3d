import type { ReactNode } from "react";

/** Stands where there is no figure, which is never the same as zero. */
export const NONE = "–";

export function RankBadge({ rank }: { rank: number | null }) {
  if (rank === null) return <span className="muted">{NONE}</span>;
  return (
    <span className="place" data-rank={rank}>
      {rank}
    </span>
  );
}

/** Sets `quoted` parts of the method's own text as code. */
export function Prose({ children }: { children: string }) {
  // biome-ignore lint/suspicious/noArrayIndexKey: the parts of one string never change places.
  return children.split("`").map((part, index) => (index % 2 === 1 ? <code key={index}>{part}</code> : part));
}

interface MeteredProps {
  value: number;
  max: number;
  /** Picks the bar's colour. */
  part?: string;
  children: ReactNode;
}

/** A figure with a bar beside it. */
export function Metered({ value, max, part, children }: MeteredProps) {
  return (
    <span className="metered" data-part={part}>
      <span className="meter">
        <i style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 0}%` }} />
      </span>
      <span>{children}</span>
    </span>
  );
}

export function Tag({ tone, children }: { tone?: "good" | "caution" | "best" | undefined; children: ReactNode }) {
  return (
    <span className="tag" data-tone={tone}>
      {children}
    </span>
  );
}

export function Facts({ large, children }: { large?: boolean; children: ReactNode }) {
  return <dl className={large ? "facts large" : "facts"}>{children}</dl>;
}

export function Fact({ name, hint, children }: { name: string; hint?: ReactNode; children: ReactNode }) {
  return (
    <div>
      <dt className="label">{name}</dt>
      <dd>
        {children}
        {hint && <small>{hint}</small>}
      </dd>
    </div>
  );
}

export function Points({ items, ordered }: { items: readonly string[]; ordered?: boolean }) {
  const List = ordered ? "ol" : "ul";
  return (
    <List className="points">
      {[...new Set(items)].map((item) => (
        <li key={item}>
          <Prose>{item}</Prose>
        </li>
      ))}
    </List>
  );
}
