import { type Ending, type Step, textOf } from "@arena/traces";
import { contextOf } from "../config/context.ts";
import type { ReplayRequest } from "../config/replay.ts";
import type { HarnessOptions } from "../config/request.ts";
import { loadWork, type Work } from "./work.ts";

/** All that a replay would send. It holds commands and paths, so it is for its owner, and no part of a record. */
export interface ReplayPreview {
  repository?: {
    /** Whether git chose the files. If so, a new `.git` with the latest commit goes with them. */
    tracked: boolean;
    files: { path: string; bytes: number }[];
    bytes: number;
  };
  setup?: string;
  steps: { kind: Step["kind"]; text: string; recorded?: Ending }[];
  trace?: Work["trace"];
  /** The names of the variables that would be passed. */
  env: string[];
}

/** Reads a replay's trace and lists its repository, which is fetched if it is a URL. Nothing is sent to a provider. */
export async function previewReplay(request: ReplayRequest, options: HarnessOptions = {}): Promise<ReplayPreview> {
  const { env, signal } = contextOf(options);
  const { listing, steps, trace, discard } = await loadWork(request, env, "list", { signal });
  await discard();
  return {
    repository: listing && {
      tracked: listing.tracked,
      files: listing.files.map(({ path, bytes }) => ({ path, bytes })),
      bytes: listing.bytes,
    },
    setup: request.setup,
    steps: steps.map((step) => ({ kind: step.kind, text: textOf(step), recorded: step.recorded })),
    trace,
    env: request.env ?? [],
  };
}
