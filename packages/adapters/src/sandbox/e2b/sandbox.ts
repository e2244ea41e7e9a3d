import type { Sandbox as Remote } from "e2b";
import type { Sandbox } from "../../contracts/sandbox.ts";
import { boundedResult } from "../../support/tail.ts";
import { claimName } from "../cloud/labels.ts";
import { writeInParts } from "../cloud/upload.ts";
import type { E2BClient } from "./client.ts";
import { takeRefusal } from "./refusals.ts";

const KILL_TIMEOUT_MS = 5_000;
/**
 * E2B starts a login shell, whose `exit` runs ~/.bash_logout: another process, and under `set -e` another exit code. A second
 * Bash would avoid that, at a cost to every call. So `exit` hides HOME just as the shell looks for that file. The inner
 * trap puts it back for the script's own EXIT trap.
 */
const QUIET_EXIT = `exit() { set -- "\${1-$?}"; arena_home=\${HOME-}; trap 'HOME=/nonexistent; trap HOME=\\$arena_home DEBUG' DEBUG; builtin exit "$1"; }`;
/** E2B reports -1 and Go's name for the signal. A shell reports 128 plus its number, as other providers do. */
const SIGNALS = new Map([
  ["hangup", 1],
  ["interrupt", 2],
  ["aborted", 6],
  ["killed", 9],
  ["segmentation fault", 11],
  ["broken pipe", 13],
  ["terminated", 15],
]);

function exitCodeOf({ exitCode, error = "" }: { exitCode: number; error?: string }): number {
  const signal = SIGNALS.get(/^signal: ([a-z ]*[a-z])/.exec(error)?.[1] ?? "");
  return signal ? 128 + signal : exitCode;
}

/** A blob would be a copy, which the garbage collector is slow to free. */
const streamOf = (bytes: Uint8Array) =>
  new ReadableStream({
    start(controller) {
      if (bytes.length > 0) controller.enqueue(bytes);
      controller.close();
    },
  });

export function e2bSandbox(client: E2BClient, remote: Remote, lifetimeMs: number): Sandbox {
  const exec: Sandbox["exec"] = (script, { signal, timeoutMs, env }) =>
    client.use({ signal }, async ({ CommandExitError }) => {
      const command = await remote.commands
        .run(`${QUIET_EXIT}; ${script}`, { background: true, envs: env, timeoutMs, signal })
        .catch((error) => {
          const status = takeRefusal(remote.sandboxId);
          throw status ? client.failure(`The command was refused with status ${status}.`, { status }) : error;
        });
      try {
        const { stdout, stderr } = await command.wait();
        return boundedResult(0, stdout, stderr);
      } catch (error) {
        if (error instanceof CommandExitError) return boundedResult(exitCodeOf(error), error.stdout, error.stderr);
        // Hanging up leaves the command running.
        if (signal.aborted) await remote.commands.kill(command.pid, { requestTimeoutMs: KILL_TIMEOUT_MS });
        throw error;
      }
    });

  return {
    id: remote.sandboxId,
    exec,

    files: {
      // The SDK takes a stream, but its `fetch` keeps a copy of all of it in case of a redirect.
      write: writeInParts({ exec }, (path, bytes, { signal }) =>
        client.use({ signal }, () => remote.files.write(path, streamOf(bytes), { signal, useOctetStream: true })),
      ),
      read: (path, { signal }) => client.use({ signal }, () => remote.files.read(path, { format: "bytes", signal })),
      list: (path, { signal }) =>
        client.use({ signal }, async () => (await remote.files.list(path, { signal })).map(({ name }) => name)),
    },

    pause: ({ signal }) =>
      client.use({ signal }, async () => {
        if (!(await remote.pause({ signal }))) throw new Error("The sandbox was not in a state to be paused.");
      }),

    // A resumed sandbox's lifetime starts again, and would be five minutes.
    resume: ({ signal }) =>
      client.use({ signal }, async () => {
        await remote.connect({ timeoutMs: lifetimeMs, signal });
      }),

    snapshot: (claim, { signal }) =>
      client.use({ signal }, async () => ({
        id: (await remote.createSnapshot({ name: claimName(claim), signal })).snapshotId,
      })),

    describe: (call) =>
      client.use(call, async () => {
        const { cpuCount, memoryMB, name, templateId } = await remote.getInfo({ signal: call.signal });
        return { vcpu: cpuCount, memoryGiB: memoryMB / 1024, sizeEnforced: true, image: name ?? templateId };
      }),
  };
}
