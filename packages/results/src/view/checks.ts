import { CHECKS, type CheckId, type EnduranceParameters, endurance } from "../families/endurance.ts";
import { formatBytes, formatMs, plural } from "../internal/numbers.ts";
import type { RunParameters } from "../record/run.ts";
import type { CheckEvidence, Checked, CheckStatus } from "../report/checks.ts";
import type { ResultView, RichCell, ViewSection } from "./document.ts";
import { nameCell, viewTable } from "./table.ts";
import { listOf } from "./words.ts";

type Row = { provider: string; name: string } & Checked;
type Rows = readonly ({ provider: string; name: string } & Partial<Checked>)[];

const checked = (rows: Rows) => rows.filter((row): row is Row => row.checks !== undefined);
const wasAsked = (rows: readonly Row[], check: CheckId) =>
  rows.some((row) => row.checkEvidence[check].whyNotRun !== "not-asked");

const TONES = { passed: "good", failed: "bad", "not-offered": "muted", "not-run": "muted" } as const;

const WHY_NOT_RUN = {
  "not-asked": "It was not asked for.",
  "size-unenforced": "The size is not enforced, or the provider does not say that it is.",
  "not-reached": "No try got as far as this check.",
  unsettled: "The run ended before its other tries.",
};

const COVERED: Record<CheckId, (parameters: EnduranceParameters, filesOnly?: boolean) => string> = {
  "silent-command": ({ silentMs }) => `Silent for ${formatMs(silentMs)}`,
  idle: ({ idleMs }, filesOnly) =>
    `Kept a file${filesOnly ? "" : " and a process"} for ${formatMs(idleMs)} with no call`,
  background: ({ backgroundMs }) => `Reached a server ${formatMs(backgroundMs)} after its call ended`,
  "large-output": ({ outputBytes }) => `Gave the end of ${formatBytes(outputBytes)}`,
  "pause-cycles": ({ pauseCycles }, filesOnly) =>
    `Kept files${filesOnly ? "" : " and memory"} over ${plural(pauseCycles, "pause")}`,
  memory: () => "Held 75% of its memory, and answered after a try at 125%",
};

/** What a check's status rests on, as sentences: what a pass covered, what a failure saw, or why it was not run. */
export function describeCheck(check: CheckId, { checks, checkEvidence }: Checked, parameters: RunParameters): string {
  const { tries, failures, seen = "", whyNotRun, filesOnly } = checkEvidence[check];
  const passes = tries - failures;
  const given = endurance.parameters.safeParse(parameters).data;
  const covered = given ? COVERED[check](given, filesOnly) : "Passed";
  return [
    checks[check] === "passed" && `${covered}, ${["once", "twice"][passes - 1] ?? `${passes} times`}.`,
    failures > 0 && `Failed ${failures} of ${tries === 1 ? "1 try" : `${tries} tries`}. ${seen}`.trim(),
    whyNotRun && WHY_NOT_RUN[whyNotRun],
  ]
    .filter(Boolean)
    .join(" ");
}

function statusCell(status: CheckStatus, { tries, failures }: CheckEvidence): RichCell {
  const text = status.replace("-", " ");
  if (failures === 0) return { text, tone: TONES[status] };
  return { text, tone: status === "failed" ? "bad" : "caution", under: `${failures} of ${tries} failed` };
}

/** The grid of providers and checks, and then what each cell rests on. `asides` stand under a provider's name. */
export function checkSections<Given extends Rows[number]>(
  given: readonly Given[],
  parameters: RunParameters,
  asides: (row: Given) => string[] = () => [],
): ViewSection[] {
  const rows = checked(given) as (Given & Row)[];
  const asked = CHECKS.filter((check) => wasAsked(rows, check));
  const grid = viewTable(
    "Checks",
    rows,
    [
      { title: "Provider", role: "name", cell: (row) => nameCell(row, asides(row)) },
      ...asked.map((check) => ({
        title: check,
        role: "text" as const,
        cell: (row: Row) => statusCell(row.checks[check], row.checkEvidence[check]),
      })),
    ],
    ["A check fails when two tries of one run fail. A pass covers only its own tries, and promises no rate."],
  );
  const findings = rows.flatMap((row) =>
    asked.map((check) => ({ name: row.name, check, text: describeCheck(check, row, parameters) })),
  );
  const seen = viewTable(
    "What was seen",
    findings.filter(({ text }) => text),
    [
      { title: "Provider", role: "name", cell: ({ name, check }) => ({ text: name, under: check }) },
      { title: "Seen", role: "prose", cell: ({ text }) => text },
    ],
  );
  return [grid, seen].map((table) => ({ id: "standings", title: table.title, blocks: [table] }));
}

/** Names every failed check, or says that there is none. */
export function checksAnswer(given: Rows): ResultView["answer"] {
  const rows = checked(given);
  const said = (verb: string, which: (row: Row, check: CheckId) => boolean) =>
    rows.flatMap((row) => {
      const found = CHECKS.filter((check) => which(row, check));
      return found.length > 0 ? `${row.name} ${verb} ${listOf(found)}.` : [];
    });
  const failed = said("failed", (row, check) => row.checks[check] === "failed");
  const reasons = said(
    "failed a single try of",
    (row, check) => row.checks[check] !== "failed" && row.checkEvidence[check].failures > 0,
  );
  const untried = said("was never tried on", (row, check) => row.checkEvidence[check].whyNotRun === "not-reached");
  if (failed.length > 0) return { headline: failed.join(" "), reasons: [...reasons, ...untried], tone: "bad" };
  if (!rows.some((row) => Object.values(row.checks).includes("passed"))) {
    return { headline: "No check was completed.", reasons, tone: "caution" };
  }
  const tone = reasons.length + untried.length > 0 ? "caution" : "good";
  return { headline: "No check that was completed failed.", reasons: [...reasons, ...untried], tone };
}
