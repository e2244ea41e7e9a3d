import { setTimeout as sleep } from "node:timers/promises";
import type { Command, CommandFinished, Sandbox as Remote } from "@vercel/sandbox";
import type { Sandbox } from "../../contracts/sandbox.ts";
import { boundedResult } from "../../support/tail.ts";
import type { VercelClient } from "./client.ts";
import { FinalError } from "./transport.ts";

const LONGEST_STREAM_MS = 5 * 60_000;
const KILL_TIMEOUT_MS = 5_000;
/** A wait that fails sooner than this was refused, not cut for its length. */
const SHORTEST_CUT_MS = 60_000;
const MOST_EARLY_CUTS = 2;

/** Asks again when the long poll is cut. The command itself is started only once. */
async function waitFor(command: Command, signal: AbortSignal): Promise<CommandFinished> {
  for (let earlyCuts = 0; ; await sleep(100, undefined, { signal })) {
    const start = performance.now();
    try {
      return await command.wait({ signal });
    } catch (error) {
      const cut = error instanceof FinalError && [undefined, 504].includes(error.reading.status);
      if (!cut || (performance.now() - start < SHORTEST_CUT_MS && ++earlyCuts > MOST_EARLY_CUTS)) throw error;
    }
  }
}

export function vercelSandbox(client: VercelClient, remote: Remote): Sandbox {
  // The sandbox's own runCommand would quietly start a new machine if this one had stopped.
  const session = remote.currentSession();
  return {
    id: remote.name,

    exec: (script, { signal, timeoutMs, env }) =>
      client.use({ signal }, async () => {
        const request = { cmd: "bash", args: ["-c", script], env, timeoutMs: Math.ceil(timeoutMs), signal };
        let command: Command | undefined;
        const onStart = (started: Command) => {
          command = started;
        };
        try {
          if (timeoutMs > LONGEST_STREAM_MS) command = await session.runCommand({ ...request, detached: true });
          const ended = await (command ? waitFor(command, signal) : session.runCommand({ ...request, onStart }));
          return boundedResult(ended.exitCode, await ended.stdout({ signal }), await ended.stderr({ signal }));
        } catch (error) {
          if (signal.aborted) await command?.kill("SIGKILL", { abortSignal: AbortSignal.timeout(KILL_TIMEOUT_MS) });
          throw error;
        }
      }),

    describe: async () => ({
      vcpu: session.vcpus,
      memoryGiB: session.memory / 1024,
      sizeEnforced: true,
      region: session.region,
      image: remote.image,
    }),
  };
}
