import type { Benchmark } from "@arena/api/schemas";
import { describeTime, POOLED_RUNS, RULE_NAMES } from "@arena/results/internal";
import { useUrlState } from "../shell/url-state.ts";
import { apiHref } from "../site/address.ts";
import { Select } from "../ui/fields.tsx";
import { FoldedOnPhone } from "../ui/folded.tsx";
import { Source } from "../ui/source.tsx";
import { ExampleNotice } from "./fill.tsx";
import { facetsOf } from "./series.ts";

export type Shown = NonNullable<Benchmark["shown"]>;

const POOLED = "pooled";

interface FiltersProps {
  all: Benchmark["series"];
  shown: Shown;
  /** Whether the page draws pooled standings, and so offers them. */
  pools?: boolean;
}

/** Chooses one series, its latest runs pooled or any one of them, and a rule set. It credits whoever measured. */
export function Filters({ all, shown, pools = false }: FiltersProps) {
  const [, change] = useUrlState();
  const series = all.find(({ id }) => id === shown.series);
  if (!series) return null;
  const { source, rules } = series;
  const { origin } = shown.run;
  const chosen = shown.report.rules;
  const runs = shown.seriesRuns.map(({ id, startedAt, status }) => ({
    value: id,
    label: describeTime(startedAt) + (status === "complete" ? "" : `, ${status}`),
  }));
  const pooled = {
    value: POOLED,
    label: `The last ${shown.pooled?.runs ?? Math.min(POOLED_RUNS, runs.length)} runs, pooled`,
  };
  function chooseSeries(id: string) {
    const keepsRules = chosen !== "arena" && all.find((other) => other.id === id)?.rules.includes(chosen);
    change({ series: id, run: undefined, provider: undefined, rules: keepsRules ? chosen : undefined });
  }
  const chooseRun = (id: string) => change({ series: shown.series, run: id === POOLED ? undefined : id });
  return (
    <>
      <FoldedOnPhone summary={`Source and run: ${source?.name ?? series.mode}`}>
        <div className="panel stack filters">
          <div className="controls">
            {facetsOf(all, series).map(({ label, options }) => (
              <Select key={label} label={label} value={series.id} options={options} onChange={chooseSeries} />
            ))}
            <Select
              label="Run"
              value={pools && shown.pooled ? POOLED : shown.run.id}
              options={pools && runs.length > 1 ? [pooled, ...runs] : runs}
              onChange={chooseRun}
            />
            {rules.length > 1 && (
              <Select
                label="Rules"
                value={chosen}
                options={rules.map((value) => ({ value, label: RULE_NAMES[value].replace(" rules", "") }))}
                onChange={(value) => change({ rules: value })}
              />
            )}
          </div>
          {source && (
            <p className="note">
              Measured by <Source href={source.url}>{source.name}</Source>
              {source.licence && ` (${source.licence})`}, and recomputed here from the raw trials under{" "}
              {RULE_NAMES[chosen]}.
              {origin && origin.name !== source.name && (
                <>
                  {" "}
                  Loaded from <Source href={origin.url}>{origin.name}</Source>.
                </>
              )}
            </p>
          )}
          <p className="note">
            {pools && shown.pooled ? "Latest run's id" : "Run id"}: <code>{shown.run.id}</code>
          </p>
        </div>
      </FoldedOnPhone>
      {series.example && <ExampleNotice family={series.family} />}
    </>
  );
}

export function RawDownload({ shown }: { shown: Shown }) {
  return (
    <a
      className="button"
      href={apiHref(`/api/runs/${shown.run.id}/raw`)}
      download={`${shown.report.family}-${shown.run.id.slice(0, 12)}.json`}
    >
      Download raw trials{shown.pooled && " (latest run)"}
    </a>
  );
}
