import type { Crowd } from "@arena/api/schemas";
import type { ProvenanceSummary } from "@arena/engine";
import {
  type CompositeParts,
  formatPercent,
  formatRange,
  formatRatio,
  formatScore,
  plural,
  type Report,
  type Standing,
} from "@arena/results";
import { Metered, NONE, Place } from "../ui/figures.tsx";
import { type Column, Table } from "../ui/table.tsx";
import { Aside, ProviderName } from "./names.tsx";
import { PARTS, partText } from "./parts.ts";

export function scoreColumn<Row>(head: string, scoreOf: (row: Row) => number | null): Column<Row> {
  return {
    head,
    className: "lead",
    cell: (row) => (
      <Metered value={scoreOf(row) ?? 0} max={100}>
        <span className="figure">{formatScore(scoreOf(row))}</span>
      </Metered>
    ),
  };
}

export function partColumns<Row>(report: Report, partsOf: (row: Row) => CompositeParts | undefined): Column<Row>[] {
  return PARTS.map(({ part, label }) => ({
    head: label,
    hint: `weight ${formatPercent(report.composite?.weights[part])}`,
    cell(row) {
      const share = partsOf(row)?.[part];
      if (share === undefined) return NONE;
      return (
        <Metered value={share} max={1} part={part}>
          {partText(share)}
        </Metered>
      );
    },
  }));
}

function crowdColumns(crowd: Crowd): Column<Standing>[] {
  const ratingOf = ({ provider }: Standing) => crowd.ratings.find((rating) => rating.provider === provider);
  return [
    {
      head: "Crowd Elo",
      hint: `${crowd.mode} races`,
      className: "apart",
      cell(standing) {
        const rating = ratingOf(standing);
        if (!rating) return <small>no votes</small>;
        return (
          <>
            {rating.elo.toFixed(0)}
            <small>{plural(rating.votes, "vote")}</small>
          </>
        );
      },
    },
    {
      head: "Bradley-Terry",
      hint: "95% interval",
      cell(standing) {
        const { rating = null, low = null, high = null } = ratingOf(standing) ?? {};
        if (rating === null) return <span className="muted">{NONE}</span>;
        return (
          <>
            {rating.toFixed(0)}
            {low !== null && high !== null && <small>{`${low.toFixed(0)} to ${high.toFixed(0)}`}</small>}
          </>
        );
      },
    },
  ];
}

/** A simulated row says how many of the figures behind it were measured. */
type ShownStanding = Standing & { provenance?: ProvenanceSummary };

function Basis({ provenance: { figures, measured } }: { provenance: ProvenanceSummary }) {
  const entries = Object.entries(figures);
  return (
    <span className="pips" role="img" aria-label={`${measured} of ${entries.length} figures measured`}>
      {entries.map(([name, { kind }]) => (
        <i key={name} data-kind={kind} title={`${name}: ${kind}`} />
      ))}
    </span>
  );
}

interface CompositeTableProps {
  label: string;
  report: Report;
  standings: ShownStanding[];
  crowd?: Crowd | undefined;
}

export function CompositeTable({ label, report, standings, crowd }: CompositeTableProps) {
  const nameOf = (id: string) => report.standings.find(({ provider }) => provider === id)?.name ?? id;
  const score = scoreColumn<Standing>("Composite", (standing) => standing.score);
  const ratioLeads = report.composite?.leadWith === "ratio";
  const ratio: Column<Standing> = {
    head: "Time",
    hint: "× the best",
    cell: ({ ratioToBest }) => <span className={ratioLeads ? "figure" : undefined}>{formatRatio(ratioToBest)}</span>,
  };
  return (
    <Table<ShownStanding>
      label={label}
      rows={standings}
      rowKey={({ provider }) => provider}
      columns={[
        { head: "Rank", className: "rank", cell: (standing) => <Place {...standing} /> },
        {
          head: "Provider",
          names: true,
          cell: (standing) => (
            <>
              <ProviderName standing={standing} mode={report.mode} />
              {standing.composite?.costEstimated && "*"}
              {standing.composite?.dependsOn[0] !== undefined && (
                <abbr title={`Changes place without ${standing.composite.dependsOn.map(nameOf).join(" or ")}`}>
                  &nbsp;†
                </abbr>
              )}
              <Aside standing={standing} />
            </>
          ),
        },
        ...(ratioLeads ? [ratio, score] : [score, ratio]),
        standings.some(({ ranked }) => typeof ranked?.low === "number") && {
          head: "Interval",
          hint: "95%",
          cell: ({ ranked }) => `${formatRange(ranked?.low, ranked?.high, "points")}${ranked?.flagged ? " ‡" : ""}`,
        },
        ...partColumns<Standing>(report, ({ composite }) => composite?.parts),
        standings.some(({ provenance }) => provenance) && {
          head: "Basis",
          hint: "measured",
          cell: ({ provenance }) => provenance && <Basis provenance={provenance} />,
        },
        ...(crowd ? crowdColumns(crowd) : []),
      ]}
    />
  );
}
