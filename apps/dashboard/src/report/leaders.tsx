import type { Leaders } from "@arena/api/schemas";
import type { Mode } from "@arena/results";
import { formatRanked, summarizeChecks } from "@arena/results/internal";
import { Link } from "wouter";
import { RankBadge, Tag } from "../ui/figures.tsx";
import { ModeBadge } from "../ui/mode.tsx";
import "./leaders.css";

interface LeadersProps {
  title: string;
  href: string;
  mode: Mode;
  leaders: { rankedBy: Leaders["rankedBy"]; standings: (Leaders["standings"][number] & { class?: string })[] };
  /** The label of each kind of result, where they rank apart. */
  classes?: Record<string, string> | undefined;
  /** Who measured, and when. */
  credit: string;
  /** Each is a word or two that a reader must not miss. */
  cautions?: string[];
}

export function LeadersCard({
  title,
  href,
  mode,
  leaders: { rankedBy, standings },
  classes,
  credit,
  cautions = [],
}: LeadersProps) {
  return (
    <li className="panel card">
      <p className="row">
        <ModeBadge mode={mode} />
        {cautions.map((caution) => (
          <Tag key={caution} tone="caution">
            {caution}
          </Tag>
        ))}
        <span className="label">{rankedBy.label}</span>
      </p>
      <h3>
        <Link href={href}>{title}</Link>
      </h3>
      {standings.every(({ rank, checks }) => rank === null && !checks) && (
        <p className="muted">No provider has a rank.</p>
      )}
      <ol className="leaders">
        {standings.map(({ provider, name, rank, ranked, checks, class: kind }) => (
          <li key={provider}>
            <RankBadge rank={rank} />
            <span>
              {name} {kind && <small className="muted">{classes?.[kind]}</small>}
            </span>
            {checks ? <small>{summarizeChecks(checks)}</small> : <b>{formatRanked(ranked?.value, rankedBy)}</b>}
          </li>
        ))}
      </ol>
      <p className="note">{credit}</p>
    </li>
  );
}
