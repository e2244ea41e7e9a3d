import { describeParameters, type FamilyDefinition, type RunParameters } from "@arena/results";
import { ScoringRule } from "../../report/scoring-rule.tsx";
import { Section } from "../../shell/page.tsx";
import { NONE, Points } from "../../ui/figures.tsx";
import { Table } from "../../ui/table.tsx";

function Value({ of }: { of: RunParameters[string] | undefined }) {
  return of === undefined ? NONE : <code>{Array.isArray(of) ? of.join(", ") : String(of)}</code>;
}

export function Procedure({ family, used }: { family: FamilyDefinition; used: RunParameters | undefined }) {
  const parameters = describeParameters(family.id);
  return (
    <>
      <div className="columns">
        <Section id="procedure" title="Procedure">
          <Points ordered items={family.procedure} />
        </Section>
        <Section title="Ranking">
          <ScoringRule family={family} />
        </Section>
      </div>
      {parameters.length > 0 && (
        <Section title="Parameters" note={`A standard run has ${family.defaults.trials} trials for each provider.`}>
          <Table
            label="Parameters of this family"
            rows={parameters}
            rowKey={({ name }) => name}
            columns={[
              { head: "Name", names: true, cell: ({ name }) => name },
              { head: "Meaning", className: "wrapped", cell: ({ description }) => description },
              { head: "Default", className: "wrapped", cell: (parameter) => <Value of={parameter.default} /> },
              used !== undefined && {
                head: "This run",
                className: "wrapped",
                cell: ({ name }) => <Value of={used[name]} />,
              },
            ]}
          />
        </Section>
      )}
    </>
  );
}
