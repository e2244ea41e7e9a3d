import { posix } from "node:path";
import { describeCoverage, type Ending, folderOf, type Step, textOf } from "@arena/traces";
import { contextOf } from "../config/context.ts";
import type { ReplayRequest } from "../config/replay.ts";
import type { HarnessOptions } from "../config/request.ts";
import type { Listing } from "./repository/listing.ts";
import { loadWork, type Work } from "./work.ts";

/** All that a replay would send. It holds commands and paths, so it is for its owner, and no part of a record. */
export interface ReplayPreview {
  repository?: {
    /** Whether git chose the files. If so, a new `.git` with the latest commit goes with them. */
    tracked: boolean;
    files: { path: string; bytes: number }[];
    bytes: number;
    /** What stays here that the work may miss. */
    leftOut: Listing["leftOut"];
  };
  /** Where the work runs, relative to the repository. */
  workdir?: string;
  setup?: string;
  /** `folder` is relative to the repository. Without it, a command runs at the top, or where a kept shell left off. */
  steps: { kind: Step["kind"]; text: string; recorded?: Ending; folder?: string; background: boolean }[];
  /** `covered` says in a sentence how much of the trace the steps stand for. */
  trace?: Work["trace"] & { covered: string };
  /** The names of the variables that would be passed. */
  env: string[];
}

function folderIn(workdir: string, step: Step): string | undefined {
  const folder = folderOf(step);
  return step.kind === "command" && workdir && !folder?.startsWith("/") ? posix.join(workdir, folder ?? "") : folder;
}

/** Reads a replay's trace and lists its repository, which is fetched if it is a URL. Nothing is sent to a provider. */
export async function previewReplay(request: ReplayRequest, options: HarnessOptions = {}): Promise<ReplayPreview> {
  const { env, signal } = contextOf(options);
  const { listing, workdir, steps, trace, discard } = await loadWork(request, env, "list", { signal });
  await discard();
  return {
    repository: listing && {
      tracked: listing.tracked,
      files: listing.files.map(({ path, bytes }) => ({ path, bytes })),
      bytes: listing.bytes,
      leftOut: listing.leftOut,
    },
    workdir: workdir || undefined,
    setup: request.setup,
    steps: steps.map((step) => ({
      kind: step.kind,
      text: textOf(step),
      recorded: step.recorded,
      folder: folderIn(workdir, step),
      background: step.kind === "command" && step.background === true,
    })),
    trace: trace && { ...trace, covered: describeCoverage(trace.coverage) },
    env: request.env ?? [],
  };
}
