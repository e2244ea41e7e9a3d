import { sha256 } from "@noble/hashes/sha2";
import { bytesToHex } from "@noble/hashes/utils";
import { assemble, type WorkloadBody } from "./assemble.ts";
import { WorkloadError } from "./errors.ts";
import type { Workload, WorkloadSummary } from "./workload.ts";

/** A command is one argument to `bash -c`, which some SDKs encode again. Linux allows an argument 128 KiB. */
export const MAX_COMMAND_BYTES = 60_000;

/** Puts together a workload whose hash is not yet known, and checks that it can be sent. */
export function createWorkload(summary: Omit<WorkloadSummary, "hash">, body: WorkloadBody): Workload {
  const workload = assemble({ ...summary, hash: "" }, body);
  const { setup = "", command } = workload;
  const utf8 = new TextEncoder();
  for (const [name, text] of Object.entries({ "set-up": setup, command })) {
    const bytes = utf8.encode(text).length;
    if (bytes > MAX_COMMAND_BYTES) {
      throw new WorkloadError(
        `The ${name} of ${summary.id} comes to ${bytes} bytes, and the limit is ${MAX_COMMAND_BYTES}. ` +
          "Shorten it, or download large files in setup.sh.",
      );
    }
  }
  return { ...workload, hash: bytesToHex(sha256(utf8.encode(`${setup}\0${command}`))) };
}
