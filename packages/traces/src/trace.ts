import { FolderMap } from "./folders.ts";
import { guessRoot } from "./guess-root.ts";
import { resolve } from "./paths.ts";
import { type Entry, type Recording, stepsOf } from "./recording.ts";
import type { Ending, Step } from "./step.ts";
import type { Timeline } from "./timeline.ts";
import { timeIn, timelineOf } from "./timing.ts";

/** How much of a session its steps stand for. The times are missing where the trace has none. */
export interface Coverage {
  calls: number;
  replayed: number;
  /** How long any tool was running. Waits for the person or for a sub-agent's model are no part of it. */
  toolMs?: number;
  replayedMs?: number;
}

/** One session of an agent. */
export interface Trace {
  /** The file's name. */
  name: string;
  format: string;
  /** The folder that the agent ran in, which is `ROOT` in the steps. */
  root?: string;
  steps: Step[];
  /** Worktrees beside the root that the steps use and do not make, such as `${ROOT}/../shop.worktrees/fix`. */
  worktrees: string[];
  /** The calls that are no step, by tool and reason. Most frequent first. */
  skipped: { tool: string; calls: number }[];
  coverage: Coverage;
  /** Missing where the trace does not say when its calls began and ended. */
  timeline?: Timeline;
  warnings: string[];
}

export interface RootOptions {
  /** The folder that the agent ran in, in place of the one that the trace states. */
  root?: string;
  /** The repository's files, relative to it. They help to find the root of a trace that states none. */
  files?: ReadonlySet<string>;
}

const LONGEST_TOOL_NAME = 100;

function reasonToSkip({ dropped, outcome, action }: Entry): string | undefined {
  if (dropped) return dropped;
  if (action.kind === "follow") return "waiting, or keys";
  return outcome === "not run" || outcome === "cut short" ? outcome : undefined;
}

/** A call's steps as they are replayed. Undefined if any of them is outside what a sandbox has. */
function placedSteps(entry: Entry, folders: FolderMap): Step[] | undefined {
  const { action, outcome } = entry;
  if (action.kind === "search" && folders.path(action.path) === undefined) return undefined;
  const steps: Step[] = [];
  for (const given of stepsOf(entry)) {
    const step = folders.step(given, outcome === "running" ? 0 : (outcome as Ending | undefined));
    if (!step) return undefined;
    if (outcome === "running" && step.kind === "command") step.background = true;
    steps.push(step);
  }
  return steps;
}

export function traceOf(recording: Recording, name: string, format: string, options: RootOptions): Trace {
  const { entries, warnings } = recording;
  const ran = entries.filter((entry) => !reasonToSkip(entry)).flatMap(stepsOf);
  const stated = [options.root, recording.root]
    .map((folder) => resolve(undefined, folder ?? ""))
    .find((folder) => /^\/./.test(folder));
  const root = stated ?? guessRoot(ran, options.files ?? new Set());
  const folders = new FolderMap(root, ran);
  const steps: Step[] = [];
  const firstSteps = new Map<Entry, number>();
  const counts = new Map<string, number>();
  for (const entry of entries) {
    const placed = reasonToSkip(entry) ? [] : placedSteps(entry, folders);
    if (placed?.length) {
      firstSteps.set(entry, steps.length);
      for (const step of placed) steps.push(step);
      continue;
    }
    const reason = placed ? reasonToSkip(entry) : "outside the repository";
    const tool = entry.tool.slice(0, LONGEST_TOOL_NAME) + (reason ? ` (${reason})` : "");
    counts.set(tool, (counts.get(tool) ?? 0) + 1);
  }
  const toolMs = timeIn(
    entries.filter(
      ({ action, outcome }) => action.kind !== "question" && action.kind !== "sub-agent" && outcome !== "not run",
    ),
  );
  const times = toolMs !== undefined && {
    toolMs: Math.round(toolMs),
    replayedMs: Math.round(timeIn([...firstSteps.keys()]) ?? 0),
  };
  return {
    name,
    format,
    root,
    steps,
    worktrees: folders.worktrees,
    skipped: [...counts].map(([tool, calls]) => ({ tool, calls })).sort((a, b) => b.calls - a.calls),
    coverage: { calls: entries.length, replayed: firstSteps.size, ...times },
    timeline: timelineOf(recording, firstSteps),
    warnings,
  };
}

/** "412 of 430 calls, and 97% of the tool time, are replayed." The share is rounded down, so 100% is all of it. */
export function describeCoverage({ calls, replayed, toolMs, replayedMs = 0 }: Coverage): string {
  const counted = `${replayed} of ${calls} ${calls === 1 ? "call" : "calls"}`;
  if (!toolMs) return `${counted} ${replayed === 1 ? "is" : "are"} replayed. The trace does not time its calls.`;
  return `${counted}, and ${Math.floor((100 * replayedMs) / toolMs)}% of the tool time, are replayed.`;
}
