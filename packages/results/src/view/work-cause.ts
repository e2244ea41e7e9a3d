import { formatMs } from "../internal/numbers.ts";
import type { WorkCause } from "../record/replay.ts";

/** What went wrong with the user's own work, in words that follow a step's name, and what to do about it. */
export function describeCause(cause: WorkCause, provider = "NAME"): { what: string; remedy?: string } {
  switch (cause.code) {
    case "missing-tool":
      return {
        what: `needs ${cause.tool ?? "a program"}, which is not in the image`,
        remedy: "Install it in --setup, or give an image that has it.",
      };
    case "out-of-memory":
      return {
        what: `probably ran out of memory${cause.memoryGiB ? ` at ${cause.memoryGiB} GiB` : ""}`,
        remedy: `Raise --memory, or providers.${provider}.memoryGiB in arena.config.json.`,
      };
    case "out-of-disk":
      return {
        what: "ran out of disk space",
        remedy: "Ask the provider for a larger disk, or have the work write less.",
      };
    case "blocked-host":
      return {
        what: `needs ${cause.host ?? "a host"}, which this account's sandboxes may not reach`,
        remedy: "Ask the provider to allow it, which may take a higher tier, or put the download in the image.",
      };
    case "hang":
      return cause.slowestMs === undefined
        ? {
            what: `had not ended after ${formatMs(cause.afterMs)}`,
            remedy: "Check that it does not watch files or wait for input.",
          }
        : {
            what: `hung, and was cut after ${formatMs(cause.afterMs)}; its slowest finish took ${formatMs(cause.slowestMs)}`,
          };
    case "time-limit":
      return {
        what: `was under way when the work reached its limit of ${formatMs(cause.limitMs)}`,
        remedy: "Give less work, or raise timeoutMs with `bench replay --set`.",
      };
    case "exit-status":
      return {
        what:
          cause.expected === "failure"
            ? "exited 0, and was recorded as failing"
            : `exited ${cause.status}, not ${cause.expected}`,
      };
    case "file-step":
      return {
        what: cause.worked ? "worked, and was recorded as failing" : `could not ${cause.kind} its file`,
      };
    case "provider-error":
      return { what: `met an error from the provider${cause.httpStatus ? ` (HTTP ${cause.httpStatus})` : ""}` };
  }
}
