import { formatMs, type Report } from "@arena/results";
import { conditionsText } from "../race/board.tsx";
import { Fact, Facts, NONE } from "../ui/figures.tsx";
import { Table } from "../ui/table.tsx";
import { dateText } from "./series.ts";

const listed = (parts: unknown[]) => parts.filter(Boolean).join(", ");

export function RunConditions({ report: { run, standings } }: { report: Report }) {
  const { conditions, host = {}, versions } = run;
  const facts = {
    Started: dateText(run.startedAt),
    Status: run.status,
    "Asked for": conditionsText(conditions) || "Not recorded",
    "Trials each": run.trialsWanted,
    "At a time": conditions.concurrency,
    "Creates a second": conditions.createsPerSecond,
    Image: conditions.image,
    Vantage: host.vantage ?? "Not recorded",
    Host: listed([host.platform, host.arch, host.cpuModel, host.node && `Node ${host.node}`]),
    Versions: listed([versions.arena && `Arena ${versions.arena}`, versions.method && `method ${versions.method}`]),
    Seed: run.seed,
  };
  const described = standings.filter(
    ({ about }) => about.observed || about.sdk || about.endpoint || about.notes?.length,
  );
  return (
    <>
      <div className="panel">
        <Facts>
          {Object.entries(facts)
            .filter(([, value]) => value)
            .map(([name, value]) => (
              <Fact key={name} name={name}>
                {value}
              </Fact>
            ))}
        </Facts>
      </div>
      {described.length > 0 && (
        <Table
          label="Conditions by provider"
          rows={described}
          rowKey={({ provider }) => provider}
          columns={[
            { head: "Provider", names: true, cell: ({ name }) => name },
            { head: "Observed", className: "text", cell: ({ about }) => conditionsText(about.observed ?? {}) || NONE },
            { head: "At a time", cell: ({ about }) => about.observed?.concurrency ?? NONE },
            { head: "TCP connect", hint: "never subtracted", cell: ({ about }) => formatMs(about.tcpConnectMs) },
            {
              head: "SDK and endpoint",
              className: "wrapped",
              cell: ({ about }) => listed([about.sdk, about.endpoint]) || NONE,
            },
            {
              head: "Notes",
              className: "wrapped",
              cell: ({ about }) => <small>{about.notes?.join(" ") ?? NONE}</small>,
            },
          ]}
        />
      )}
    </>
  );
}
