import {
  type Citation,
  doubtAbout,
  featureRows,
  featuresOf,
  type Profile,
  profileFigures,
  providerProfiles,
} from "@arena/engine";
import { FEATURES_NOTE, providersTable } from "@arena/engine/internal";
import { formatValue, unknownName } from "@arena/results/internal";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { tableText } from "../../terminal/view.ts";
import { UsageError } from "../../usage.ts";
import { loadProfiles, type ProfileFlags } from "./profiles-flag.ts";

const HINT = "`arena providers ID` gives features, limits and sources. `arena doctor` shows who can be run for real.";

function citationLine({ label, statistic, value, unit, n, date, source }: Citation): string {
  return `${label}, ${statistic}: ${unit === "fraction" ? formatValue(value, unit) : `${value} ${unit}`}${n ? `, n = ${n}` : ""}, ${date}, ${source}`;
}

/** Sources are numbered under the table, since most cells share theirs. */
function featureLines(provider: string): string[] {
  const sources: string[] = [];
  const rows = featureRows(provider).map(({ label, answer, text, details, reference }) => {
    const source = reference && `${reference.date}, ${reference.label}: ${reference.source}`;
    if (source && !sources.includes(source)) sources.push(source);
    const number = source ? `[${sources.indexOf(source) + 1}]` : "";
    return [label, answer === "unknown" ? style("dim", text) : text, number, details.join(" ")];
  });
  return [
    table(
      ["Feature or limit", "Answer", "Source", "Plans and notes"].map((title) => ({ title })),
      rows,
    ),
    "",
    ...[...sources.map((source, i) => `[${i + 1}] ${source}`), FEATURES_NOTE].map((line) => style("dim", line)),
  ];
}

function card(profile: Profile): string[] {
  const { name, variant, homepage, isolation, isolationSource, provisional, notes } = profile;
  const figures = profileFigures(profile).flatMap(({ label, text, kind, source, date, note, citations = [] }) => [
    "",
    `${style("bold", label)}: ${text}`,
    plain(`  ${[kind, source, date].filter(Boolean).join(", ")}`),
    ...[note, ...citations.map(citationLine)].map((line) => style("dim", plain(`  ${line}`))),
  ]);
  const about = [
    doubtAbout(profile.id)?.text,
    homepage,
    variant && `Variant: ${variant}`,
    isolation && `Isolation: ${isolation}${isolationSource ? ` (${isolationSource})` : ""}`,
    provisional && `Unranked, ${provisional}`,
    ...notes,
  ];
  return [
    style("bold", plain(name)),
    ...about.flatMap((line) => (line ? plain(line) : [])),
    "",
    ...featureLines(profile.id),
    "",
    modeLine("simulated"),
    ...figures,
  ];
}

export async function showProviders(id: string | undefined, flags: ProfileFlags): Promise<void> {
  const profiles = providerProfiles({ profiles: await loadProfiles(flags.profiles) });
  const chosen = profiles.find((profile) => profile.id === id);
  if (id !== undefined && !chosen) {
    const ids = profiles.map((profile) => profile.id);
    throw new UsageError(unknownName("provider", id, ids));
  }
  if (!flags.json)
    return print(
      ...(chosen ? card(chosen) : [modeLine("simulated"), "", tableText(providersTable(profiles)), style("dim", HINT)]),
    );
  const withFeatures = (profile: Profile) => ({
    ...profile,
    features: featuresOf(profile.id),
    doubt: doubtAbout(profile.id),
  });
  const body = chosen ? withFeatures(chosen) : { providers: profiles.map(withFeatures) };
  printJson({ mode: "simulated", ...body, featuresNote: FEATURES_NOTE });
}
