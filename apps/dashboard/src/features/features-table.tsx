import { type FeatureRow, featureRows } from "@arena/engine";
import { FEATURES_NOTE } from "@arena/engine/internal";
import { Source } from "../ui/source.tsx";
import { Table } from "../ui/table.tsx";
import "./features.css";

function Answer({ row: { answer, text, details } }: { row: FeatureRow }) {
  return (
    <>
      <span className="has" data-answer={answer}>
        {text}
      </span>
      {details.length > 0 && <small>{details.join(" ")}</small>}
    </>
  );
}

function Cited({ row: { reference } }: { row: FeatureRow }) {
  if (!reference) return <small>No source found</small>;
  return (
    <small>
      <Source href={reference.source} />, {reference.label}, <span className="date">{reference.date}</span>
    </small>
  );
}

/** Features and limits, with one column for each provider. A lone provider's sources get a column of their own. */
export function FeaturesTable({ providers }: { providers: readonly { id: string; name: string }[] }) {
  const sheets = providers.map(({ id, name }) => ({ name, rows: featureRows(id) }));
  const lone = sheets.length === 1;
  const lines = (sheets[0]?.rows ?? []).map((first, i) => ({ first, i }));
  return (
    <div className="features">
      <Table
        label="Features and limits"
        stacks={lone}
        rows={lines}
        rowKey={({ first }) => first.feature}
        columns={[
          { head: "Feature or limit", names: true, cell: ({ first }) => first.label },
          ...sheets.map(({ name, rows }) => ({
            head: name,
            className: "text",
            cell: ({ i }: { i: number }) =>
              rows[i] && (
                <>
                  <Answer row={rows[i]} />
                  {!lone && <Cited row={rows[i]} />}
                </>
              ),
          })),
          lone && { head: "Source", className: "text", cell: ({ first }) => <Cited row={first} /> },
        ]}
      />
      <p className="muted">{FEATURES_NOTE}</p>
    </div>
  );
}
