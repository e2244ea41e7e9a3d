import { formatMs, formatUsd, NO_WINNER_REASONS, type RaceResult, type RaceSide, type Run } from "@arena/results";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { plain } from "../../terminal/text.ts";
import { warningLine } from "../../terminal/warning.ts";

const TAIL_LINES = 6;
const COLUMNS = [
  { title: "Provider" },
  { title: "Result" },
  ...["Provision", "Cold start", "Execution", "Total", "Cost"].map((title) => ({ title, align: "right" as const })),
];
const VERDICTS = {
  success: style("green", "verified"),
  "provider-failure": style("red", "failed"),
  excused: style("yellow", "excused"),
  interrupted: style("yellow", "interrupted"),
};

function row(side: RaceSide): string[] {
  const times = [side.provisionMs, side.coldStartMs, side.execMs, side.totalMs].map(formatMs);
  return [plain(side.provider), VERDICTS[side.outcome], ...times, formatUsd(side.costUsd, side.costEstimated)];
}

function failureLines({ provider, failure }: RaceSide): string[] {
  if (!failure) return [];
  const tail = failure.outputTail?.trim().split("\n").slice(-TAIL_LINES) ?? [];
  return [
    plain(`${provider}, at ${failure.step} (${failure.class}): ${failure.message}`),
    ...tail.map((line) => style("dim", `  | ${plain(line)}`)),
  ];
}

function providerLines({ id, unranked, notes = [], observed = {} }: Run["providers"][number]): string[] {
  const { vcpu, memoryGiB, region, image, sizeEnforced } = observed;
  const given = [
    vcpu && `${vcpu} vCPU`,
    memoryGiB && `${memoryGiB} GiB`,
    region,
    image,
    sizeEnforced === false && "size not enforced",
  ];
  const facts = given.filter(Boolean).join(", ");
  return [unranked, facts && `Observed: ${facts}.`, ...notes].filter(Boolean).map((note) => plain(`${id}: ${note}`));
}

export function renderRace(race: RaceResult, run: Run): string {
  const { vcpu, memoryGiB, warmth, region } = race.conditions;
  const asked = [`${vcpu} vCPU`, `${memoryGiB} GiB`, warmth, region].filter(Boolean).join(", ");
  const seed = race.mode === "simulated" ? `, seed ${race.seed}` : "";
  const verdict = race.noWinner
    ? `No winner: ${NO_WINNER_REASONS[race.noWinner]}.`
    : `Winner: ${style("bold", plain(race.winner ?? ""))}${race.mode === "simulated" ? " (simulated)" : ""}`;
  const remarks = [
    ...(race.sides.some((side) => side.costEstimated && side.costUsd !== null) ? ["* The price is an estimate."] : []),
    ...run.providers.flatMap(providerLines),
    ...(run.nonStandard ?? []).map((reason) => plain(`Non-standard: ${reason}.`)),
    ...run.warnings.map(warningLine),
  ];
  const sections = [
    [modeLine(race.mode), plain(`Race: ${race.workload} (${asked}${seed})`)],
    [table(COLUMNS, race.sides.map(row))],
    race.sides.flatMap(failureLines),
    [verdict],
    remarks,
  ];
  return sections
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n");
}
