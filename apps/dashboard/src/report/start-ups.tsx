import type { StartUps } from "@arena/api/schemas";
import { doubtAbout, type StartUpSet } from "@arena/engine";
import { describeStartUp, describeStartUpSet, startUpSets } from "@arena/engine/internal";
import { describeMark } from "@arena/results/internal";
import { Link } from "wouter";
import { useShortlist, useStartUps } from "../api/queries.ts";
import { Section } from "../shell/page.tsx";
import { Source } from "../ui/source.tsx";
import { Loaded, Warnings } from "../ui/states.tsx";
import { Table } from "../ui/table.tsx";
import { StartUpFigure } from "./dated.tsx";

type ShownProviders = readonly { id: string; name: string }[];

function SetName({ set }: { set: StartUpSet }) {
  const { source, method } = describeStartUpSet(set);
  return (
    <>
      {source.name}
      <small className="folding">
        {method};{" "}
        {set.from === "runs" ? (
          <Link href={`/benchmarks/tti?series=${set.group}`}>recomputed from raw trials</Link>
        ) : (
          "as published"
        )}
      </small>
    </>
  );
}

function SetCell({ set, id, rivals }: { set: StartUpSet; id: string; rivals: ShownProviders }) {
  const startUp = set.byProvider.get(id);
  if (!startUp) return <small>Not measured</small>;
  const order = set.order.filter((other) => rivals.some((rival) => rival.id === other));
  return (
    <>
      <StartUpFigure startUp={describeStartUp(startUp)} best={order.length > 1 && order[0] === id} />
      {startUp.from === "published" && (
        <small>
          <Source href={startUp.source?.url}>Source</Source>
        </small>
      )}
    </>
  );
}

function StartUpsTable({ all, providers }: { all: StartUps["providers"]; providers: ShownProviders }) {
  const sets = startUpSets(all).filter(({ byProvider }) => providers.some(({ id }) => byProvider.has(id)));
  if (sets.length === 0) return <p className="notice">No source that Arena knows has measured a whole start-up.</p>;
  return (
    <Table
      label="Measured start-ups"
      stacks={providers.length > 2}
      rows={sets}
      rowKey={({ group }) => group}
      columns={[
        { head: "Measured by", names: true, cell: (set) => <SetName set={set} /> },
        ...providers.map(({ id, name }) => ({
          head: name,
          className: "text folding",
          cell: (set: StartUpSet) => <SetCell set={set} id={id} rivals={providers} />,
        })),
      ]}
    />
  );
}

/** The front page's figures for some providers: their bills, and each data set's start-ups in a row of its own. */
export function MeasuredStartUps({ providers }: { providers: ShownProviders }) {
  const { field = [], usage } = useShortlist().data ?? {};
  const billed = providers.flatMap(({ id }) => field.find(({ provider }) => provider === id) ?? []);
  return (
    <Section
      id="start-up"
      title="Measured start-up"
      note={`The median time to a first command, of the starts that succeeded. Figures compare only within one data set${providers.length > 1 ? ", whose quickest is in purple" : ""}.`}
    >
      <Warnings warnings={providers.flatMap(({ id }) => doubtAbout(id)?.text ?? [])} />
      <Loaded query={useStartUps()} what="the start-ups">
        {(all) => <StartUpsTable all={all} providers={providers} />}
      </Loaded>
      {billed.length > 0 && (
        <p>
          <strong>A month at list prices: {billed.map(({ name, bill }) => `${name} ${bill}`).join(", ")}.</strong>{" "}
          <span className="muted">
            That is for {usage} <Link href="/planner">Change the usage</Link>.{" "}
            {billed.some(({ estimated }) => estimated) && describeMark("estimated")}
          </span>
        </p>
      )}
    </Section>
  );
}
