import type { Crowd } from "@arena/api/schemas";
import type { ProvenanceSummary } from "@arena/engine";
import type { ColumnOf, Report, Standing } from "@arena/results";
import { plural, standingsTable } from "@arena/results/internal";
import type { TableColumn } from "../ui/table.tsx";
import { TableView } from "../ui/view.tsx";

/** The crowd's own table has the rest of its ratings. */
function crowdColumn({ mode, ratings }: Crowd): ColumnOf<Standing> {
  return {
    title: "Crowd Elo",
    hint: mode,
    cell({ provider }) {
      const rating = ratings.find((row) => row.provider === provider);
      if (!rating) return { text: "no votes", tone: "muted" };
      return { text: rating.elo.toFixed(0), under: plural(rating.votes, "vote") };
    },
  };
}

/** A simulated row says how many of the figures behind it were measured. */
type ShownStanding = Standing & { provenance?: ProvenanceSummary };

const BASIS =
  "Basis has a mark for each figure of the profile: filled if measured, half filled if derived, and empty if claimed or assumed.";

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
  const table = standingsTable(report, { title: label, rows: standings, more: crowd && [crowdColumn(crowd)] });
  const basis: TableColumn<number> = {
    head: "Basis",
    hint: "measured",
    cell(row) {
      const { provenance } = standings[row] ?? {};
      return provenance && <Basis provenance={provenance} />;
    },
  };
  if (!standings.some(({ provenance }) => provenance)) return <TableView table={table} />;
  return <TableView table={{ ...table, legend: [...(table.legend ?? []), BASIS] }} more={[basis]} />;
}
