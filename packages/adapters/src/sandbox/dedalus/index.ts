import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { readOptions } from "../../support/settings.ts";
import { dedalusClient } from "./api.ts";
import { runCommand } from "./exec.ts";
import { deleteMachine, getMachine, livingIds, orderAgain, orderMachine, sizeAndLifetime } from "./machines.ts";

export interface DedalusOptions extends AdapterOptions {
  /** The pause between polls of a start or a command. 50 by default. */
  pollMs?: number;
  /** Each machine's disk. 10 by default. */
  storageGiB?: number;
}

const schema = z.strictObject({
  pollMs: z.number().min(1).max(10_000).default(50),
  storageGiB: z.int().positive().default(10),
});

const STARTING = ["accepted", "placement_pending", "starting"];

/** Dedalus Machines, through their HTTP API. */
export function createDedalus(options: DedalusOptions = {}): SandboxAdapter {
  const { env, pollMs, storageGiB } = readOptions("dedalus", schema, options);
  const { info, problems, client } = dedalusClient(env, [
    `Starts and commands are polled every ${pollMs} ms, or as seldom as Dedalus asks, and output takes one more request.`,
  ]);

  return {
    kind: "sandbox",
    info,
    check: async () => problems(),
    load: (call) => client.warm(call, (api) => api.send({ path: "?limit=1", reply: z.unknown(), ...call })),
    close: () => client.close((api) => api.close()),

    unsupported: ({ region, image }) => [
      "Dedalus has no hard expiry: an idle machine only sleeps after the lifetime, and stays until it is destroyed.",
      ...(region ? ["Dedalus's region cannot be chosen."] : []),
      ...(image ? ["This adapter does not set an image, so Dedalus's default is used."] : []),
    ],

    create: (spec, claim, call) =>
      client.use(call, async (api) => {
        const { signal } = call;
        let machine = await orderMachine(api, claim, { ...spec, storageGiB }, signal);
        const id = machine.machine_id;
        try {
          while (STARTING.includes(machine.phase ?? "")) {
            await sleep(pollMs, undefined, { signal });
            machine = await getMachine(api, id, signal);
          }
          if (machine.phase !== "running") {
            throw new Error(`The machine is ${machine.phase} (${machine.status?.last_error ?? "no reason given"}).`);
          }
        } catch (error) {
          throw client.failure(error, { resourceId: id });
        }
        return {
          id,
          exec: (script, execOptions) => runCommand(client, id, pollMs, script, execOptions),
          describe: async () => ({ vcpu: machine.vcpu, memoryGiB: machine.memory_mib / 1024, sizeEnforced: true }),
        };
      }),

    /**
     * There are no labels, so only sending the create again tells which machine is the claim's. If the first never
     * arrived, that makes a machine. The list taken beforehand shows when it has, and it is then destroyed at once.
     */
    find: (claim, call) =>
      client.use(call, async (api) => {
        const before = await livingIds(api, call.signal);
        if (before.size === 0) return [];
        const request = sizeAndLifetime.safeParse(claim.request);
        if (!request.success) {
          throw new AdapterError(
            "own-fault",
            "This claim lacks its request. Look for its machine in Dedalus's dashboard.",
          );
        }
        const { machine_id: id } = await orderAgain(api, claim, { ...request.data, storageGiB }, call.signal);
        if (before.has(id)) return [id];
        try {
          await client.unlessMissing(deleteMachine(api, id, call.signal));
          const left = await client.unlessMissing(getMachine(api, id, call.signal));
          return left && left.phase !== "destroyed" ? [id] : [];
        } catch {
          // The caller destroys whatever is found.
          return [id];
        }
      }),

    destroy: (id, call) =>
      client.use(call, async (api) => {
        await client.unlessMissing(deleteMachine(api, id, call.signal));
      }),

    exists: (id, call) =>
      client.use(call, async (api) => {
        const machine = await client.unlessMissing(getMachine(api, id, call.signal));
        return machine !== undefined && machine.phase !== "destroyed";
      }),
  };
}
