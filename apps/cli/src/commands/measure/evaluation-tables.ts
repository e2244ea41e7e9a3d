import type { Evaluation, Measure, MeasuredSide, Verdict } from "@arena/harness";
import { formatMs, formatPercent, formatRatio, formatUsd, type Observed, plural, type Table } from "@arena/results";

/** An evaluation as text, for the terminal and the page alike. */
export type TextTable = Omit<Table, "detail">;

const left = (title: string) => ({ title, align: "left" as const });
const right = (title: string) => ({ title, align: "right" as const });
const WORDS = { faster: "faster", slower: "slower", "too-close": "too close to call", "too-few": "too few trials" };

export interface Duel {
  provider: string;
  baseline: string;
  rows: { measure: Measure; verdict?: Verdict }[];
}

/** Each provider but the first, against the first. */
export function duelsOf({ providers, measures }: Evaluation): Duel[] {
  const [baseline = "", ...rivals] = providers.map(({ provider }) => provider);
  return rivals.map((provider) => ({
    provider,
    baseline,
    rows: measures.map((measure) => ({
      measure,
      verdict: measure.verdicts.find((each) => each.provider === provider),
    })),
  }));
}

export function headline({ provider, baseline, rows }: Duel): string {
  const count = (word: Verdict["verdict"]) =>
    rows.filter(({ verdict }) => (verdict?.verdict ?? "too-few") === word).length;
  const open = count("too-few") > 0 ? ` There were too few trials for ${count("too-few")} more.` : "";
  return (
    `Against ${baseline}, ${provider} is faster on ${plural(count("faster"), "measure")}, slower on ${count("slower")} ` +
    `and too close to call on ${count("too-close")}.${open}`
  );
}

function sideCells(side: MeasuredSide | undefined): string[] {
  return side ? [formatMs(side.medianMs), `${side.successes}/${side.successes + side.failures}`] : ["", ""];
}

export function duelTable({ provider, baseline, rows }: Duel, simulated: boolean): TextTable {
  const sides = [baseline, provider];
  const interval = (verdict?: Verdict) =>
    verdict?.low == null
      ? ""
      : `${formatRatio(verdict.low)} to ${verdict.high === null ? "∞" : formatRatio(verdict.high)}`;
  return {
    title: `${provider} against ${baseline}`,
    columns: [
      left("Measure"),
      left(`${provider} is`),
      right("Time ratio"),
      ...(simulated ? [] : [right("Interval")]),
      ...sides.flatMap((name) => [right(name), right("Verified")]),
    ],
    rows: rows.map(({ measure, verdict }) => [
      measure.title,
      verdict ? WORDS[verdict.verdict] : "not run",
      formatRatio(verdict?.ratio),
      ...(simulated ? [] : [interval(verdict)]),
      ...sides.flatMap((name) => sideCells(measure.sides.find((side) => side.provider === name))),
    ]),
  };
}

function sizeText({ vcpu, memoryGiB, sizeEnforced }: Observed = {}): string {
  if (sizeEnforced === false) return "not enforced";
  return [vcpu && `${vcpu} vCPU`, memoryGiB && `${memoryGiB} GiB`].filter(Boolean).join(", ") || "not reported";
}

export function costTable({ providers }: Evaluation): TextTable {
  return {
    title: "Isolation and cost",
    columns: [
      left("Provider"),
      left("Isolation"),
      left("Size given"),
      right("An hour"),
      right("A month"),
      left("Price date"),
    ],
    rows: providers.map(({ provider, isolation, observed, usdPerHour, monthlyUsd, estimatedPrice, priceDate }) => [
      provider,
      isolation ?? "unknown",
      sizeText(observed),
      formatUsd(usdPerHour, estimatedPrice),
      formatUsd(monthlyUsd, estimatedPrice),
      priceDate ?? "",
    ]),
  };
}

export function evaluationNotes({
  mode,
  level,
  margin,
  usage,
  spentUsd,
  measures,
  providers,
  warnings,
}: Evaluation): string[] {
  const { sessionsPerDay, sessionSeconds, cpuUse } = usage;
  const problems = measures.flatMap(({ title, notRun, sides }) => [
    ...(notRun ? [`${title}: ${notRun}`] : []),
    ...sides.flatMap(({ provider, failures, excused, problem }) =>
      problem ? [`${title}, ${provider} (${failures} failed, ${excused} excused): ${problem}`] : [],
    ),
  ]);
  const method =
    mode === "simulated"
      ? "These times are simulated, so they have no intervals. Set ARENA_LIVE=1 and the providers' keys to measure."
      : `Times are medians. Each interval is at ${formatPercent(level)}, so that all hold together 95% of the time. ` +
        `A verdict needs its whole interval beyond ${formatRatio(margin)}, either way.`;
  const bill =
    `A month is ${sessionsPerDay} sessions a day of ${formatMs(sessionSeconds * 1000)} at ${formatPercent(cpuUse)} CPU use, ` +
    "at list prices with each provider's billing rules. An asterisk marks an estimated price.";
  return [
    ...warnings,
    ...problems,
    method,
    ...(mode === "local" ? [] : [bill]),
    ...(mode === "live" ? [`This evaluation cost about ${formatUsd(spentUsd)}.`] : []),
    ...providers.flatMap(({ provider, notes }) => notes.map((note) => `${provider}: ${note}`)),
  ];
}
