import { z } from "zod";
import type { NewAccount } from "../../contracts/account.ts";
import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { readOptions } from "../../support/settings.ts";
import { dedalusClient } from "./api.ts";
import {
  deleteMachine,
  getMachine,
  imageIdOf,
  livingIds,
  orderAgain,
  orderedSpec,
  orderMachine,
  untilPhase,
} from "./machines.ts";
import { dedalusSandbox } from "./sandbox.ts";

export interface DedalusOptions extends AdapterOptions {
  /** The pause between polls of a start or a command. 50 by default. */
  pollMs?: number;
  /** Each machine's disk. 10 by default. */
  storageGiB?: number;
  /** Where commands run. By default `/home/machine`, where that disk is mounted. */
  folder?: string;
}

const schema = z.strictObject({
  pollMs: z.number().min(1).max(10_000).default(50),
  storageGiB: z.int().positive().default(10),
  folder: z.string().startsWith("/").default("/home/machine"),
});

/** Node.js is known to be missing. That numpy and pandas are too is assumed. */
const DEFAULT_LACKS = ["node", "npm", "numpy", "pandas"];

const NEW_ACCOUNT: NewAccount = {
  plan: "Hobby",
  missingTools: DEFAULT_LACKS,
  limits: {},
  sources: [{ source: "github.com/dedalus-labs/openclaw-ddls: README.md", date: "2026-04" }],
};

/** Dedalus Machines, through their HTTP API. */
export function createDedalus(options: DedalusOptions = {}): SandboxAdapter {
  const { env, pollMs, storageGiB, folder } = readOptions("dedalus", schema, options);
  const { info, problems, client } = dedalusClient(env, [
    `Starts and commands are polled every ${pollMs} ms, or as seldom as Dedalus asks, and output takes one more request.`,
    "A new machine may answer 503 for some seconds. Its first command is sent until it is accepted, and that time counts.",
  ]);

  return {
    kind: "sandbox",
    info,
    newAccount: NEW_ACCOUNT,
    abilities: {
      files: { supported: false, reason: "Dedalus has no file API." },
      pause: {
        supported: true,
        notes: ["A sleeping Dedalus machine never expires: only a destroy or `arena sweep` ends it."],
      },
      snapshot: { supported: false, reason: "Dedalus has no snapshots." },
    },
    check: async () => problems(),
    load: (call) => client.warm(call, (api) => api.send({ path: "?limit=1", reply: z.unknown(), ...call })),
    close: () => client.close((api) => api.close()),

    unsupported: ({ region, image, network }) => [
      "Dedalus has no hard expiry: an idle machine only sleeps after the lifetime, and stays until it is destroyed.",
      ...(region ? ["Dedalus's region cannot be chosen."] : []),
      ...(image && !imageIdOf(image) ? ["Dedalus takes the id of an imported image, so its default is used."] : []),
      ...(network ? [] : ["Dedalus's network stays on: it has no setting that blocks it."]),
    ],

    planImage({ vcpu, memoryGiB, tools, image }) {
      const given = { image: imageIdOf(image) && image, size: { vcpu, memoryGiB } };
      const lacked = imageIdOf(image) ? [] : tools.filter((tool) => DEFAULT_LACKS.includes(tool));
      if (lacked.length === 0) return { action: "use", ...given };
      const reason =
        "Dedalus builds no images. Import one that has them with Dedalus's CLI, and give its id as the provider's image.";
      return { action: "lack", tools: lacked, reason, ...given };
    },

    create: (spec, claim, call) =>
      client.use(call, async (api) => {
        const { signal } = call;
        const machine = await orderMachine(api, claim, { ...spec, storageGiB }, signal);
        const id = machine.machine_id;
        await untilPhase(api, machine, "running", pollMs, signal).catch((error) => {
          throw client.failure(error, { resourceId: id });
        });
        return dedalusSandbox(client, { id, pollMs, folder }, imageIdOf(spec.image));
      }),

    /**
     * There are no labels, so only sending the create again tells which machine is the claim's. If the first never
     * arrived, that makes a machine. The list taken beforehand shows when it has, and it is then destroyed at once.
     */
    find: (claim, call) =>
      client.use(call, async (api) => {
        const before = await livingIds(api, call.signal);
        if (before.size === 0) return [];
        const request = orderedSpec.safeParse(claim.request);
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
