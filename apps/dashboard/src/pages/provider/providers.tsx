import type { MeasuredProviders } from "@arena/api/schemas";
import { filterByFit, type Profile } from "@arena/engine";
import { providersTable } from "@arena/engine/internal";
import { families } from "@arena/results";
import { Link } from "wouter";
import { useMeasuredProviders, useProviders } from "../../api/queries.ts";
import { LeftOutList, RequireField, readRequire } from "../../features/require.tsx";
import { providerPath } from "../../report/names.tsx";
import { Page, Section } from "../../shell/page.tsx";
import { useUrlState } from "../../shell/url-state.ts";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { TableView } from "../../ui/view.tsx";

function ProviderList({
  profiles,
  measured: everyone,
}: {
  profiles: Profile[];
  measured: MeasuredProviders["providers"];
}) {
  const [params, change] = useUrlState();
  const required = readRequire(params.get("require"));
  const fitting = <Row extends { id: string; name: string }>(rows: readonly Row[]) =>
    filterByFit(
      rows.map((row) => ({ ...row, provider: row.id })),
      required,
    );
  const { kept, leftOut } = fitting(profiles);
  const measured = fitting(everyone).kept;
  return (
    <>
      <RequireField value={params.get("require")} onChange={(require) => change({ require })} />
      {measured.length > 0 && (
        <Section title="Measured here">
          <Table
            label="Measured providers"
            rows={[...measured].sort((a, b) => a.name.localeCompare(b.name))}
            rowKey={({ id }) => id}
            columns={[
              { head: "Provider", names: true, cell: ({ id, name }) => <Link href={providerPath(id)}>{name}</Link> },
              {
                head: "Real runs",
                className: "wrapped",
                cell: (one) => one.families.map((id) => families[id].title).join(", "),
              },
            ]}
          />
        </Section>
      )}
      <Section title="Simulated profiles">
        {kept.length > 0 && <TableView table={providersTable(kept)} />}
        <LeftOutList leftOut={leftOut} />
      </Section>
    </>
  );
}

export default function ProvidersPage() {
  const profiles = useProviders();
  const measured = useMeasuredProviders();
  return (
    <Page title="Providers" lede="Everyone who has been measured here, or has a profile in the simulator.">
      <Loaded query={profiles} what="the providers">
        {(all) => (
          <Loaded query={measured} what="the measured providers">
            {(some) => <ProviderList profiles={all} measured={some} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
