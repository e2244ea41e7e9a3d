import type { Leaders } from "@arena/api/schemas";
import { formatValue, type Mode, type RankedBy } from "@arena/results";
import { Link } from "wouter";
import { NONE, Place } from "../ui/figures.tsx";
import { ModeBadge } from "../ui/mode.tsx";
import "./leaders.css";

export function rankedText(value: number | undefined, { unit, outOf }: RankedBy): string {
  if (value === undefined) return NONE;
  return unit === "phases" ? `${value}/${outOf}` : formatValue(value, unit);
}

interface LeadersProps {
  title: string;
  href: string;
  mode: Mode;
  leaders: Pick<Leaders, "rankedBy" | "standings">;
  /** Who measured, and when. */
  credit: string;
}

export function LeadersCard({ title, href, mode, leaders: { rankedBy, standings }, credit }: LeadersProps) {
  return (
    <li className="panel card">
      <p className="row">
        <ModeBadge mode={mode} />
        <span className="label">{rankedBy.label}</span>
      </p>
      <h3>
        <Link href={href}>{title}</Link>
      </h3>
      {standings.length === 0 && <p className="muted">No provider has a rank in the latest run.</p>}
      <ol className="leaders">
        {standings.map(({ provider, name, rank, ranked }) => (
          <li key={provider}>
            <Place rank={rank} />
            <span>{name}</span>
            <b>{rankedText(ranked?.value, rankedBy)}</b>
          </li>
        ))}
      </ol>
      <p className="note">{credit}</p>
    </li>
  );
}
