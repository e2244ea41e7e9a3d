import { setTimeout as sleep } from "node:timers/promises";
import type { Sandbox as Remote } from "@daytona/sdk";
import type { Call } from "../../contracts/adapter.ts";
import type { Sandbox, SandboxSpec } from "../../contracts/sandbox.ts";
import { bashLine } from "../../support/shell.ts";
import { boundedResult } from "../../support/tail.ts";
import { claimName } from "../cloud/labels.ts";
import { requirePrepared } from "../cloud/pausing.ts";
import { upload } from "../cloud/upload.ts";
import type { DaytonaClient } from "./client.ts";
import { getSnapshot } from "./snapshots.ts";

/** The SDK's word for no time limit. The caller's signal is the limit. */
const UNLIMITED = 0;
const BUSY_PAUSE_MS = 500;

/** `known` saves a look-up. */
export function deleteSandbox({ client, use }: DaytonaClient, id: string, known: Remote | undefined, call: Call) {
  return use(call, async ({ daytona }) => {
    for (let remote = known; ; remote = undefined) {
      remote ??= await client.unlessMissing(daytona.get(id));
      if (!remote || remote.state === "destroying" || remote.state === "destroyed") return;
      try {
        return await client.unlessMissing(remote.delete(UNLIMITED));
      } catch (error) {
        // A sandbox that is still starting cannot be deleted yet.
        if (!/state change in progress/i.test(String(error))) throw error;
      }
      await sleep(BUSY_PAUSE_MS, undefined, call);
    }
  });
}

export function daytonaSandbox(api: DaytonaClient, remote: Remote, spec: SandboxSpec): Sandbox {
  const { use, client } = api;
  return {
    id: remote.id,

    exec: (script, { signal, timeoutMs, env }) =>
      use({ signal }, async () => {
        const seconds = Math.ceil(timeoutMs / 1000);
        const { exitCode, result } = await remote.process.executeCommand(bashLine(script), undefined, env, seconds);
        // -1 is the daemon's word for a shell that did not start or did not end by itself.
        if (!(exitCode >= 0)) throw new Error(`The command gave no exit code. ${String(result).slice(-500)}`);
        return boundedResult(exitCode, result, "");
      }),

    files: {
      write: (path, content, call) =>
        use(call, () => upload(content, (body) => remote.fs.uploadFileStream(body, path, { timeout: UNLIMITED }))),
      read: (path, call) => use(call, () => remote.fs.downloadFile(path, UNLIMITED)),
      list: (path, call) => use(call, async () => (await remote.fs.listFiles(path)).map(({ name }) => name)),
    },

    // Daytona's own `pause` is for virtual machines. A container, the default, can only be stopped.
    pause: (call) =>
      use(call, async () => {
        requirePrepared(spec, "pause");
        await remote.stop(UNLIMITED);
      }),

    resume: (call) => use(call, () => remote.start(UNLIMITED)),

    async snapshot(claim, call) {
      const id = claimName(claim);
      await use(call, () => remote.createSnapshot(id, UNLIMITED));
      // A failed snapshot only puts the sandbox back in its earlier state, which the SDK takes for success.
      if (!(await getSnapshot(api, id, call))) throw client.failure("The snapshot ended, but none was stored.");
      return { id };
    },

    // From the API, since `nproc` in the sandbox can show the host's cores.
    describe: async () => ({
      vcpu: remote.cpu,
      memoryGiB: remote.memory,
      sizeEnforced: true,
      region: remote.target,
      image: spec.image,
    }),
  };
}
