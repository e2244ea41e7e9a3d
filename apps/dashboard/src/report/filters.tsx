import type { Benchmark } from "@arena/api/schemas";
import { useUrlState } from "../shell/url-state.ts";
import { Select } from "../ui/fields.tsx";
import { Source } from "../ui/source.tsx";
import { dateText, facetsOf } from "./series.ts";

export type Shown = NonNullable<Benchmark["shown"]>;

const RULE_NAMES = { arena: "Arena's", computesdk: "ComputeSDK's" };

/** Chooses one series, one of its runs and a rule set, and credits whoever measured it. */
export function Filters({ all, shown }: { all: Benchmark["series"]; shown: Shown }) {
  const [, change] = useUrlState();
  const series = all.find(({ id }) => id === shown.series);
  if (!series) return null;
  const { latest, source, rules, nonStandard } = series;
  const runs = shown.runs.some(({ id }) => id === latest.id) ? shown.runs : [latest, ...shown.runs];
  return (
    <div className="panel stack filters">
      <div className="controls">
        {facetsOf(all, series).map(({ label, options }) => (
          <Select
            key={label}
            label={label}
            value={series.id}
            options={options}
            onChange={(id) => change({ series: id, run: undefined, rules: undefined })}
          />
        ))}
        <Select
          label="Run"
          value={shown.run.id}
          options={runs.map(({ id, startedAt, status }) => ({
            value: id,
            label: dateText(startedAt) + (status === "complete" ? "" : `, ${status}`),
          }))}
          onChange={(id) => change({ series: series.id, run: id })}
        />
        {rules.length > 1 && (
          <Select
            label="Rules"
            value={shown.report.rules}
            options={rules.map((value) => ({ value, label: RULE_NAMES[value] }))}
            onChange={(value) => change({ rules: value })}
          />
        )}
      </div>
      {source && (
        <p className="note">
          Measured by <Source href={source.url}>{source.name}</Source>
          {source.licence && ` (${source.licence})`}, and recomputed here from the raw trials under{" "}
          {RULE_NAMES[shown.report.rules]} rules.
        </p>
      )}
      {nonStandard.length > 0 && <p className="notice">Departs from the published method: {nonStandard.join("; ")}.</p>}
    </div>
  );
}

export function RawDownload({ shown }: { shown: Shown }) {
  return (
    <a className="button" href={`/api/runs/${shown.run.id}/raw`} download>
      Download raw trials
    </a>
  );
}
