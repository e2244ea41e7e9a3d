import type { Run } from "../record/run.ts";
import type { Trial } from "../record/trial.ts";

export const JOURNAL_FORMAT = "arena-journal";

/** What may become known, or change, while a run goes on. */
export type JournalUpdate = Partial<
  Pick<Run, "providers" | "host" | "warnings" | "reasons" | "nonStandard" | "workloads">
>;

/** A journal's first line: the run, with any trials that it already has on the lines after. Ends with a newline. */
export function journalStart({ trials, ...run }: Run): string {
  return `${JSON.stringify({ format: JOURNAL_FORMAT, run })}\n${trials.map(journalTrial).join("")}`;
}

/** The line to append when a trial ends. */
export function journalTrial(trial: Trial): string {
  return `${JSON.stringify({ trial })}\n`;
}

/** A line that replaces fields of the run, such as the providers once their sizes have been observed. */
export function journalUpdate(update: JournalUpdate): string {
  return `${JSON.stringify({ update })}\n`;
}
