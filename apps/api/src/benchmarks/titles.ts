import { providerProfiles } from "@arena/engine";
import { families, type PublishedFamily } from "@arena/results";
import { escapeHtml, formatValue, leadersOf, PUBLISHED_FAMILIES, RULE_NAMES } from "@arena/results/internal";
import { workloads } from "@arena/workloads";
import type { BenchmarkQuery, NamedRace } from "../schemas/index.ts";
import { leadOf, select } from "./pages/benchmarks.ts";
import type { Shelf } from "./pages/shelf.ts";

/** What a link shows where it is pasted. */
export interface PageTitle {
  title: string;
  description: string;
}

const titled = (title: string, description: string): PageTitle => ({ title, description });

const SECTIONS = new Map([
  [
    "leaderboard",
    titled(
      "Leaderboard",
      "Cloud sandboxes by speed, reliability and cost. Each table says whether it is simulated or measured.",
    ),
  ],
  [
    "benchmarks",
    titled("Benchmarks", "Real runs of sandboxes, storage, browsers and AI gateways, with their raw trials."),
  ],
  ["providers", titled("Providers", "What has been measured about each provider, and by whom.")],
  ["compare", titled("Compare providers", "Cloud sandboxes side by side: times, prices, features and limits.")],
  ["planner", titled("Planner", "The waiting time and monthly bill for your own usage, on each cloud sandbox.")],
  ["workloads", titled("Workloads", "The work that sandboxes race on, each with its exact command.")],
  ["methodology", titled("Methodology", "What Arena measures, how it scores it, and where each figure comes from.")],
  ["race", titled("Race", "Two cloud sandboxes race on the same workload.")],
  ["replay", titled("A replay", "Two cloud sandboxes race on the same workload.")],
  // The same for every match, which is not even looked up, so that a link's preview can give nothing away.
  ["match", titled("A blind race", "Sandbox A against Sandbox B on the same workload. Vote to learn who they are.")],
]);

/** For any page, from its path's parts alone. Undefined leaves the dashboard's own title. */
export function pageTitle(section = "", id = "", name?: string): PageTitle | undefined {
  const family = section === "benchmarks" && PUBLISHED_FAMILIES.find((known) => known === id);
  if (family) return titled(`${families[family].title} benchmark`, families[family].summary);
  const workload = section === "workloads" && workloads.find((known) => known.id === id);
  if (workload) return titled(workload.title, workload.description);
  const provider = section === "providers" && (name ?? providerProfiles().find((known) => known.id === id)?.name);
  if (provider) return titled(provider, `What has been measured about ${provider}, by whom and when.`);
  return SECTIONS.get(section);
}

export function replayTitle({ mode, workload, sides, winner }: NamedRace): PageTitle {
  const work = workloads.find(({ id }) => id === workload)?.title ?? workload;
  const times = sides.map(
    ({ name, totalMs }) => `${name} ${totalMs === null ? "did not finish" : formatValue(totalMs, "ms")}`,
  );
  const verdict = sides.find(({ provider }) => provider === winner)?.name ?? "Nobody";
  const title = `${sides.map(({ name }) => name).join(" against ")}: ${work} (${mode})`;
  return titled(title, `${verdict} won this ${mode} race: ${times.join(", ")}.`);
}

/** Names who leads under the link's own choices. */
export async function benchmarkTitle(shelf: Shelf, family: PublishedFamily, query: BenchmarkQuery) {
  const selection = await select(shelf, await shelf.series(family), query);
  if (!selection) return undefined;
  const { series, run, variant } = selection;
  const { report, pooled } = await leadOf(shelf, selection);
  const { rankedBy, standings } = leadersOf(pooled ?? report);
  const top = standings.filter(({ rank }) => rank !== null).slice(0, 3);
  const day = (pooled?.to ?? run.startedAt)?.slice(0, 10) ?? "an unknown day";
  const credit = series.example ? "a local example" : series.source ? `measured by ${series.source.name}` : series.mode;
  const sentences = [
    `${pooled ? `${pooled.runs} runs to` : "The run of"} ${day}, under ${RULE_NAMES[variant.rules]}.`,
    series.nonStandard.length > 0 && "Not the standard method.",
    top.length > 0 &&
      `${rankedBy.label}: ${top.map((row) => `#${row.rank} ${row.name}${row.class ? ` (${row.class})` : ""}`).join(", ")}.`,
    families[family].summary,
  ];
  return titled(`${families[family].title} benchmark (${credit})`, sentences.filter(Boolean).join(" "));
}

/** The dashboard's page under another title. */
export function withTitle(html: string, page: PageTitle | undefined): string {
  if (!page) return html;
  const [title, description] = [`${page.title} · Arena`, page.description].map((text) => escapeHtml(text));
  return html
    .replace(/(?<=<title>)[^<]*|(?<=property="og:title"\s+content=")[^"]*/g, () => String(title))
    .replace(/(?<=(name="|property="og:)description"\s+content=")[^"]*/g, () => String(description));
}
