import { families } from "../families/index.ts";
import { formatBytes, formatPercent, formatSize, formatValue, plural } from "../internal/numbers.ts";
import type { Family, RunParameters } from "../record/run.ts";
import { NOT_ENFORCED, THE_DEFAULT } from "../report/standing.ts";
import type { Mismatch, Report, Standing } from "../report/types.ts";
import type { ViewFact } from "./document.ts";
import { describeConditions, describeTime } from "./words.ts";

export function reportTitle({ family }: Pick<Report, "family">): string {
  return families[family].title;
}

/** The settings that the method leaves open, which tell one kind of run from another: `burst`, `10 MiB`. */
export function describeChoices(family: Family, parameters: RunParameters): string[] {
  return families[family].choices.flatMap((name) => {
    const value = parameters[name];
    if (value === undefined || /timeoutMs$/i.test(name)) return [];
    if (name === "staggerMs")
      return parameters.launch === "staggered" ? `${formatValue(Number(value), "ms")} apart` : [];
    if (name.endsWith("Bytes")) return formatBytes(Number(value));
    if (name.endsWith("Ms")) return value ? `${name.slice(0, -2)} ${formatValue(Number(value), "ms")}` : [];
    return typeof value === "string" ? value : `${name} ${value}`;
  });
}

/** Who measured, when, and under what conditions, as labels and values. */
export function reportFacts({ family, rules, run, composite }: Report): [label: string, value: string][] {
  const { source, host, parameters } = run;
  const weights = Object.entries(composite?.weights ?? {}).map(([part, share]) => `${part} ${formatPercent(share)}`);
  const conditions = [...describeChoices(family, parameters), describeConditions(run.conditions)];
  const facts: [string, string | undefined][] = [
    ["Source", source && [source.name, source.licence, source.url].filter(Boolean).join(", ")],
    ["Rules", rules === "computesdk" ? `ComputeSDK's (${source?.era ?? "current"} era)` : undefined],
    ["Date", run.startedAt && describeTime(run.startedAt)],
    ["Conditions", conditions.filter(Boolean).join(", ")],
    ["Weights", weights.join(", ")],
    ["Host", [host?.vantage, host?.cpuModel, host?.cpus && plural(host.cpus, "core")].filter(Boolean).join(", ")],
  ];
  return facts.filter((fact): fact is [string, string] => Boolean(fact[1]));
}

/** The same, with the source's address set apart. */
export function factsOf(report: Report): ViewFact[] {
  const { url } = report.run.source ?? {};
  return reportFacts(report).map(([label, value]) =>
    label === "Source" && url ? { label, value: value.replace(`, ${url}`, ""), hint: url } : { label, value },
  );
}

const CONDITION_WORDS: Partial<Record<Mismatch["condition"], (value: string) => string>> = {
  vcpu: (value) => formatSize({ vcpu: Number(value) }),
  memoryGiB: (value) => formatSize({ memoryGiB: Number(value) }),
  concurrency: (value) => `${value} at a time`,
};

/** How a provider departed from the run's conditions, as sentences. A size that nothing enforces is among its notes. */
export function describeMismatches({ mismatches }: Pick<Standing, "mismatches">): string[] {
  return mismatches.flatMap(({ condition, requested, observed }) => {
    if (observed === NOT_ENFORCED) return [];
    const said = (value: string) =>
      value === THE_DEFAULT ? value : (CONDITION_WORDS[condition]?.(value) ?? `the ${condition} ${value}`);
    return `Ran with ${said(observed)} instead of ${said(requested)}.`;
  });
}
