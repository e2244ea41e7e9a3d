import { InputError } from "@arena/results";
import type { Timeline, TraceSet } from "@arena/traces";
import { formatCount } from "../providers/amounts.ts";

const MOST_NAMED = 3;

function leftOut(files: readonly string[]): string {
  const more = files.length > MOST_NAMED ? ` And ${files.length - MOST_NAMED} more.` : "";
  return `${files.slice(0, MOST_NAMED).join(" ")}${more}`;
}

/** The timelines that can be billed, with warnings about the files that give none, or were read only in part. */
export function timelinesOf({ traces, unread }: TraceSet): { timelines: Timeline[]; warnings: string[] } {
  const timelines = traces.flatMap(({ timeline }) => (timeline?.calls.length ? timeline : []));
  const untimed = traces.filter(({ timeline }) => !timeline?.calls.length);
  const faults = [
    ...untimed.map(({ name }) => `${name} has no timestamps on its calls.`),
    ...unread.map(({ name, reason }) => (reason.includes(name) ? reason : `${name}: ${reason}`)),
  ];
  if (timelines.length === 0) {
    const remedy = "Give a trace with timestamps, or type the session's length and calls.";
    throw new InputError(`There is no session to bill. ${leftOut(faults) || "No trace was found."} ${remedy}`);
  }
  const partial = traces.flatMap(({ name, warnings }) => (warnings.length > 0 ? `${name}: ${warnings.join(" ")}` : []));
  const warnings = [
    faults.length > 0 && `The bills leave out ${formatCount(faults.length, "file")}. ${leftOut(faults)}`,
    partial.length > 0 && `The bills lack part of ${formatCount(partial.length, "trace")}. ${leftOut(partial)}`,
  ];
  return { timelines, warnings: warnings.filter((warning) => typeof warning === "string") };
}
