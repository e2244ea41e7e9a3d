import { randomUUID } from "node:crypto";
import type { Remote } from "./client.ts";

interface Process {
  status?: string;
  exitCode?: number;
  stdout?: string;
  stderr?: string;
}

/** The part of a sandbox of `@blaxel/core` 0.3 that runs commands. */
interface Native {
  process: {
    exec(request: object): Promise<Process>;
    wait(name: string, options: { maxWait: number; interval: number }): Promise<Process>;
  };
}

/** Blaxel holds a request for 60 seconds at most. When this shorter wait ends, the process runs on. */
const HOLD_SECONDS = 50;
export const BLAXEL_POLL_MS = 250;

/** The package makes one request and no more. Blaxel's way with a longer command is to poll it, which also keeps the sandbox awake. */
export async function runOnBlaxel(
  remote: Remote,
  command: string,
  timeoutMs: number,
): ReturnType<Remote["runCommand"]> {
  const { process } = Object(remote.getInstance?.()) as Native;
  const name = `arena-${randomUUID()}`;
  let state = await process
    .exec({ name, command, waitForCompletion: true, timeout: HOLD_SECONDS })
    .catch((error): Process | Promise<never> =>
      /timed out|status 504/i.test(String(error)) ? { status: "running" } : Promise.reject(error),
    );
  if (state.status === "running") state = await process.wait(name, { maxWait: timeoutMs, interval: BLAXEL_POLL_MS });
  // The SDK's wait ends quietly when a poll fails.
  if (state.status === "running") throw new Error("The command could not be followed to its end.");
  return { ...state, exitCode: state.exitCode ?? 0 };
}
