import { setTimeout as sleep } from "node:timers/promises";
import type { Command, CommandFinished, Sandbox as Remote } from "@vercel/sandbox";
import type { Sandbox, SandboxSpec } from "../../contracts/sandbox.ts";
import { boundedResult } from "../../support/tail.ts";
import { requirePrepared } from "../cloud/pausing.ts";
import type { VercelClient } from "./client.ts";
import { vercelFiles } from "./files.ts";
import { untilStopped } from "./lifecycle.ts";
import { SNAPSHOT_EXPIRY_MS } from "./snapshots.ts";
import { FinalError } from "./transport.ts";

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

export function vercelSandbox(client: VercelClient, remote: Remote, spec: SandboxSpec): Sandbox {
  // The sandbox's own runCommand would quietly start a new machine if this one had stopped.
  let session = remote.currentSession();
  const { name } = remote;

  const exec: Sandbox["exec"] = (script, { signal, timeoutMs, env }) =>
    client.use({ signal }, async () => {
      const request = { cmd: "bash", args: ["-c", script], env, timeoutMs: Math.ceil(timeoutMs), signal };
      let command: Command | undefined;
      const onStart = (started: Command) => {
        command = started;
      };
      try {
        // One request, however long the command may take. Only one whose stream is cut pays for more.
        const ended = await session.runCommand({ ...request, onStart }).catch((error) => {
          if (!command || signal.aborted) throw error;
          return waitFor(command, signal);
        });
        return boundedResult(ended.exitCode, await ended.stdout({ signal }), await ended.stderr({ signal }));
      } catch (error) {
        if (signal.aborted) await command?.kill("SIGKILL", { abortSignal: AbortSignal.timeout(KILL_TIMEOUT_MS) });
        throw error;
      }
    });

  return {
    id: name,
    exec,
    files: vercelFiles(client, () => session, { exec }),

    pause: (call) =>
      client.use(call, async () => {
        requirePrepared(spec, "pause");
        await session.stop({ signal: call.signal });
        await untilStopped(client, name, session.status, call);
      }),

    resume: (call) =>
      client.use(call, async ({ Sandbox, account }) => {
        await untilStopped(client, name, session.status, call);
        session = (await Sandbox.get({ ...account, name, resume: true, signal: call.signal })).currentSession();
      }),

    snapshot: (_, { signal }) =>
      client.use({ signal }, async () => {
        requirePrepared(spec, "snapshot");
        const { snapshotId, status } = await session.snapshot({ expiration: SNAPSHOT_EXPIRY_MS, signal });
        if (status !== "created") throw new Error(`The snapshot ended as ${status}.`);
        return { id: snapshotId, sourcePaused: true };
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
