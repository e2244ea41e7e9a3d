import {
  type Citation,
  hourlyUsd,
  type Profile,
  profileFigures,
  providerProfiles,
  summarizeProvenance,
} from "@arena/engine";
import { formatMs, formatUsd, unknownName } from "@arena/results";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { left, right } from "./columns.ts";
import { loadProfiles, type ProfileFlags } from "./profiles-flag.ts";

function list(profiles: Profile[]): string[] {
  const rows = profiles.map((profile) => {
    const { measured, figures } = summarizeProvenance(profile);
    return [
      profile.id,
      profile.name,
      (profile.startup.kind === "measured" ? "" : "~") + formatMs(profile.startup.value.medianMs),
      formatUsd(hourlyUsd(profile.price), profile.price.estimated),
      `${measured} of ${Object.keys(figures).length}`,
      profile.provisional ? "provisional" : "ranked",
      profile.isolation ?? "",
    ].map(plain);
  });
  return [
    table([...left("Id", "Name"), ...right("Start-up", "An hour", "Measured"), ...left("Status", "Isolation")], rows),
    "",
    style(
      "dim",
      "Prices are for 2 vCPU and 4 GiB, fully busy. * marks an estimate, and ~ a time that was not measured.",
    ),
    style("dim", "`arena providers ID` gives each number's source. `arena doctor` shows who can be run for real."),
  ];
}

function citationLine({ label, statistic, value, unit, n, date, source }: Citation): string {
  return `${label}, ${statistic}: ${value} ${unit}${n ? `, n = ${n}` : ""}, ${date}, ${source}`;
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
    homepage,
    variant && `Variant: ${variant}`,
    isolation && `Isolation: ${isolation}${isolationSource ? ` (${isolationSource})` : ""}`,
    provisional && `Unranked, ${provisional}`,
    ...notes,
  ];
  return [style("bold", plain(name)), ...about.flatMap((line) => (line ? plain(line) : [])), ...figures];
}

export async function showProviders(id: string | undefined, flags: ProfileFlags): Promise<void> {
  const profiles = providerProfiles({ profiles: await loadProfiles(flags.profiles) });
  const chosen = profiles.find((profile) => profile.id === id);
  if (id !== undefined && !chosen) {
    const ids = profiles.map((profile) => profile.id);
    throw new UsageError(unknownName("provider", id, ids));
  }
  if (flags.json) return printJson({ mode: "simulated", ...(chosen ?? { providers: profiles }) });
  print(modeLine("simulated"), "", ...(chosen ? card(chosen) : list(profiles)));
}
