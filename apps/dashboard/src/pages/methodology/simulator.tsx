import { BACKTEST, baseDurations, type Factor, SIMULATOR_ASSUMPTIONS } from "@arena/engine";
import { DATASETS, FACTOR_LABELS, PROFILES_DATE } from "@arena/engine/internal";
import { formatMs } from "@arena/results";
import { formatNumber, formatPercent } from "@arena/results/internal";
import { KindTag } from "../../report/kind.tsx";
import { useWorkloadTitle } from "../../report/names.tsx";
import { Section } from "../../shell/page.tsx";
import { Fact, Facts, Points } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { Table } from "../../ui/table.tsx";

function BaseDurations() {
  const titleOf = useWorkloadTitle();
  const rows = Object.entries(baseDurations()).flatMap(([workload, parts]) =>
    Object.entries(parts).map(([factor, figure]) => ({ workload, factor, ...figure })),
  );
  return (
    <Table
      label="Base durations"
      rows={rows}
      rowKey={({ workload, factor }) => workload + factor}
      columns={[
        { head: "Workload", names: true, cell: ({ workload }) => titleOf(workload) },
        { head: "Scaled by", className: "text", cell: ({ factor }) => FACTOR_LABELS[factor as Factor] },
        { head: "Base", cell: ({ value }) => formatMs(value) },
        {
          head: "From",
          className: "wrapped",
          cell: ({ kind, note, source, date }) => (
            <small>
              <KindTag kind={kind} /> {note} <Source href={source} />, {date}
            </small>
          ),
        },
      ]}
    />
  );
}

export function Simulator() {
  return (
    <Section id="simulator" title="The simulator" note={`Its profiles hold published figures up to ${PROFILES_DATE}.`}>
      <Points
        items={[
          "Each number in a profile is measured by a third party, derived by Arena from a measurement, claimed by the vendor, or assumed. A provider's page shows which, and from where.",
          "Each kind of work has its own factor, taken only from the same kind of work: computation, builds, bulk writes, small files and the network. A provider with no such figure gets the field's median, marked as assumed.",
          `Figures compare only within one data set. They are taken from ${DATASETS.join(", then ")}, and a later set is scaled by the providers that both cover, which makes its figures derived.`,
          "No source measured at the size that Arena prices, 2 vCPU and 4 GiB. sandbox-bench and StarSling used 4 vCPU and 8 GiB. ComputeSDK used each SDK's default size for start-ups, and asked for 8 vCPU and 16 GiB for builds.",
          "A provider without a measured start-up, enough measured factors and a recent success can race, but is listed unranked.",
          "The same seed always gives the same race. Simulated tables have no confidence intervals, which would describe only the simulator's own noise.",
        ]}
      />
      <Table
        label="Assumed constants"
        rows={Object.entries(SIMULATOR_ASSUMPTIONS)}
        rowKey={([name]) => name}
        columns={[
          { head: "Assumed", names: true, cell: ([name]) => <code>{name}</code> },
          { head: "Value", cell: ([, { value }]) => value },
          { head: "Why", className: "wrapped", cell: ([, { reason }]) => reason },
        ]}
      />
      <details>
        <summary>Each workload's base duration</summary>
        <BaseDurations />
      </details>
    </Section>
  );
}

export function Validation() {
  const { data, fitDays, predictDays, windows, predictions, typicalError, kendallTau, baselines } = BACKTEST;
  return (
    <Section
      id="validation"
      title="Calibration"
      note={`Calibration fits profiles to real runs. It was back-tested on ${data}: fit on ${fitDays} days, predict the next ${predictDays}.`}
    >
      <Facts large>
        <Fact name="Typical error" hint="in a provider's median">
          {formatPercent(typicalError)}
        </Fact>
        <Fact name="Order agreement" hint={`Kendall's tau; ${formatNumber(BACKTEST.worstKendallTau)} at worst`}>
          {formatNumber(kendallTau)}
        </Fact>
        <Fact name="Windows" hint={`${predictions} predictions`}>
          {windows}
        </Fact>
      </Facts>
      <Table<{ name: string; typicalError: number; kendallTau: number }>
        label="Calibration against simpler forecasts"
        rows={[{ name: "Arena's calibration", typicalError, kendallTau }, ...baselines]}
        rowKey={({ name }) => name}
        columns={[
          { head: "Forecast", names: true, cell: ({ name }) => name },
          { head: "Typical error", cell: (row) => formatPercent(row.typicalError) },
          { head: "Kendall's tau", cell: (row) => formatNumber(row.kendallTau) },
        ]}
      />
      <h3>What has not been validated</h3>
      <Points items={BACKTEST.notValidated} />
    </Section>
  );
}
