import type { PlanRow } from "@arena/engine";
import { formatMs, formatUsd } from "@arena/results";
import { ProviderName } from "../../report/names.tsx";
import { Metered, Tag } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { Table } from "../../ui/table.tsx";

export function PlanTable({ label, rows }: { label: string; rows: PlanRow[] }) {
  const dearest = Math.max(...rows.map(({ monthlyUsd }) => monthlyUsd));
  const slowest = Math.max(...rows.map(({ waitMs }) => waitMs));
  return (
    <Table
      label={label}
      rows={rows}
      rowKey={({ provider }) => provider}
      columns={[
        {
          head: "Provider",
          names: true,
          cell: (row) => (
            <>
              <ProviderName standing={row} mode="simulated" />
              <small>{row.bestTradeOff && <Tag tone="best">Best trade-off</Tag>}</small>
            </>
          ),
        },
        {
          head: "Bill",
          hint: "a month",
          className: "lead roomy",
          cell: ({ monthlyUsd, estimated }) => (
            <Metered value={monthlyUsd} max={dearest} part="cost">
              <span className="figure">{formatUsd(monthlyUsd, estimated)}</span>
            </Metered>
          ),
        },
        {
          head: "Waiting",
          hint: "a session",
          className: "lead roomy",
          cell: ({ waitMs, assumed }) => (
            <Metered value={waitMs} max={slowest} part="speed">
              <span className="figure">{formatMs(waitMs)}</span>
              {assumed.length > 0 && <small>partly assumed</small>}
            </Metered>
          ),
        },
        { head: "In all", hint: "waiting a month", cell: ({ monthlyWaitMs }) => formatMs(monthlyWaitMs) },
        {
          head: "Billing rules",
          className: "wrapped",
          cell: ({ rules }) => <small>{rules.join("; ") || "rate × time"}</small>,
        },
        {
          head: "Price of",
          cell: ({ priceSource, priceDate }) => <Source href={priceSource}>{priceDate ?? "no date"}</Source>,
        },
      ]}
    />
  );
}
