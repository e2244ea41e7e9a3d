import type { Workload } from "@arena/workloads";
import { style } from "../../terminal/style.ts";
import { plain } from "../../terminal/text.ts";

/** A user's folder can hold anything, so every line goes through `plain`. */
function section(heading: string, lines: string[]): string[] {
  if (lines.length === 0) return [];
  return ["", style("bold", heading), ...lines.map((line) => `  ${plain(line)}`.trimEnd())];
}

function pairs(entries: [string, string][]): string[] {
  const width = Math.max(...entries.map(([name]) => name.length));
  return entries.map(([name, value]) => `${name.padEnd(width)}  ${value}`);
}

const linesOf = (script: string | undefined) => script?.trimEnd().split("\n") ?? [];

/** A lockfile inside the command would bury the script, so a workload with fixtures shows their names. */
function timedSections({ command, source }: Workload): string[] {
  const fixtures = Object.keys(source.fixtures);
  if (fixtures.length === 0) return section("Command (timed)", linesOf(command));
  return [
    ...section("Script (timed; --command prints the whole command, with its fixtures)", linesOf(source.script)),
    ...section("Fixtures", fixtures),
  ];
}

export function infoCard(workload: Workload): string[] {
  const { verifier, source } = workload;
  const overrides = Object.entries(source.overrides).map(([name, { description }]): [string, string] => [
    name,
    description,
  ]);
  return [
    `${style("bold", plain(workload.title))} (${workload.id})`,
    plain(workload.description),
    ...section(
      "Facts",
      pairs([
        ["Dimension", workload.dimension],
        ["Tools", ["bash", ...workload.tools].join(", ")],
        ["Network", workload.network ? "needed" : "not needed"],
        ["Time limit", `${workload.timeoutMs / 1000} s`],
        ["Hash", workload.hash],
      ]),
    ),
    ...section("Set-up (untimed)", linesOf(source.setupScript)),
    ...timedSections(workload),
    ...section("Verifier (runs on our side)", [
      `The exit code must be 0. ${verifier.description}`,
      ...pairs(Object.entries(verifier.constants)),
    ]),
    ...section("Overrides (using one makes a run non-standard)", pairs(overrides)),
  ];
}
