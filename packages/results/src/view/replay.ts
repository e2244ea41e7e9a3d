import { formatBytes, formatMs, formatValue, plural } from "../internal/numbers.ts";
import type { ReplayRecord } from "../record/replay.ts";
import type { ReplayBreakdown, ReplayStep, ReplayTime } from "../report/replay.ts";
import type { Report } from "../report/types.ts";
import type { ViewFact, ViewSection, ViewTable } from "./document.ts";
import { type ColumnOf, nameCell, usdCell, viewTable } from "./table.ts";

const LONGEST_COMMAND = 60;
const HASH_DIGITS = 12;

type Named = Pick<Report, "standings">;

function timesTable({ times }: ReplayBreakdown, { standings }: Named): ViewTable {
  const rows = standings.flatMap(({ provider, name, metrics }) =>
    times.filter((time) => time.provider === provider).map((time) => ({ ...time, name, metrics })),
  );
  const part = (title: string, of: (row: ReplayTime) => number | null): ColumnOf<ReplayTime> => ({
    title,
    cell: (row) => formatMs(of(row) || null),
  });
  return viewTable(
    "Where the time went",
    rows,
    [
      { title: "Provider", role: "name", cell: (row) => nameCell(row) },
      part("Start-up", (row) => row.startUpMs),
      part("Upload", (row) => row.uploadMs),
      part("Set-up", (row) => row.setupMs),
      part("Commands", (row) => row.commandsMs),
      part("Overhead", (row) => row.overheadMs),
      part("Steps, no clock", (row) => (row.commandsMs === null ? row.sessionMs : null)),
      { ...part("In all", (row) => row.totalMs), role: "lead" },
      { title: "CPU time", cell: ({ metrics }) => formatMs(metrics.cpuMs?.median) },
      { title: "Peak memory", cell: ({ metrics }) => formatValue(metrics.peakMemoryMiB?.median, "MiB") },
      { title: "One run costs", cell: (row) => usdCell(row.costUsd, row.costEstimated) },
    ],
    [
      "Each row is the provider's median trial. Commands is their own runtime in the guest, and overhead is the rest of the steps' time. CPU time and peak memory are medians of the set-up and the steps together.",
      rows.some(({ costUsd }) => costUsd) && "The cost is the whole trial at the provider's rate, fully busy.",
    ],
  );
}

function whatItIs({ kind, text, hash }: ReplayStep): string {
  if (text === undefined) return [kind, hash].filter(Boolean).join(" ");
  const line = (kind === "command" ? text : `${kind} ${text}`).replace(/\s+/g, " ");
  return line.length > LONGEST_COMMAND ? `${line.slice(0, LONGEST_COMMAND - 1)}…` : line;
}

function stepsTable({ steps, times }: ReplayBreakdown, { standings }: Named): ViewTable {
  const measured = standings.filter(({ provider }) => times.some((time) => time.provider === provider));
  const compares = measured.length > 1;
  return viewTable(
    compares ? "Steps that differ most" : "Slowest steps",
    steps,
    [
      { title: "Step", role: "name", cell: ({ step }) => String(step) },
      { title: "What", role: "text", cell: whatItIs },
      ...measured.map(
        ({ provider, name }): ColumnOf<ReplayStep> => ({
          title: name,
          cell: (step) => formatMs(step.times.find((time) => time.provider === provider)?.medianMs),
        }),
      ),
      compares && { title: "Gap", role: "lead", cell: ({ gapMs }) => formatMs(gapMs) },
    ],
    [
      "Each figure is the step's median round trip.",
      steps.some(({ text }) => text === undefined) &&
        "The run keeps only each step's hash. --dry-run lists the steps by number, and --keep-commands keeps them.",
    ],
  );
}

export function describeRepository({ name, commit, dirty }: NonNullable<ReplayRecord["repository"]>): string {
  if (commit === undefined) return name;
  return `${name} at ${commit.slice(0, HASH_DIGITS)}${dirty ? ", with uncommitted changes" : ""}`;
}

function workFacts({ work }: ReplayBreakdown, { run: { workloads = {} } }: Report): ViewFact[] {
  if (!work) return [];
  const { repository, files, archiveBytes, format, steps, coverage, skipped = [] } = work;
  const hash = (name: string) => `hash ${workloads[name]?.slice(0, HASH_DIGITS)}`;
  const facts = {
    Repository: repository && describeRepository(repository),
    Files: files > 0 && `${plural(files, "file")}, ${formatBytes(archiveBytes)} to upload, ${hash("repository")}`,
    Folder: work.workdir,
    "Set-up": work.setup,
    Steps: `${steps}${format ? `, from a trace (${format})` : ""}, ${hash("steps")}`,
    Replayed: coverage && `${coverage.replayed} of ${plural(coverage.calls, "call")}`,
    "Skipped calls": skipped.map(({ tool, calls }) => `${calls} ${tool}`).join(", "),
  };
  return Object.entries(facts).flatMap(([label, value]) => (value ? { label, value } : []));
}

/** What a `replay` report adds: where the time went, the steps that differ most, and what the work was. */
export function replaySections(report: Report): ViewSection[] {
  const { replay } = report;
  if (!replay) return [];
  const tables = [timesTable(replay, report), stepsTable(replay, report)];
  const facts = workFacts(replay, report);
  return [
    ...tables.map((table) => ({ id: "replay", title: table.title, blocks: [table] })),
    { id: "replay", title: "The work", blocks: facts.length > 0 ? [{ kind: "facts", facts }] : [] },
  ];
}
