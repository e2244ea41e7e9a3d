import { availableParallelism, totalmem } from "node:os";
import type { AdapterInfo, Call, Env, Problem } from "../../contracts/adapter.ts";
import type { SandboxAdapter, SandboxSpec } from "../../contracts/sandbox.ts";
import { Folders } from "./folders.ts";
import { idOf, ownedBy } from "./identity.ts";
import { consentProblems, refuse } from "./requirements.ts";
import { type Entrance, execScript, goneError } from "./script.ts";

export interface Place {
  id: string;
  folder: string;
}

/** What differs between the sandboxes that live in a temporary folder of this machine. */
export interface Runtime {
  info: Omit<AdapterInfo, "mode" | "secretVariables">;
  /** What is missing, found without starting anything. */
  problems(): Problem[];
  /** Given where only a real start shows whether this machine allows it. */
  remedyForFailedStart?: string;
  /** The folder holds `work`, `home` and `tmp`. */
  start(place: Place, spec: SandboxSpec, call: Call): Promise<Entrance>;
  /** Ends every process of the sandbox. It may run in a process other than the one that started it. */
  stop(place: Place, call: Call): Promise<void>;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const PROBE_MS = 60_000;

export function hostAdapter(env: Env, runtime: Runtime): SandboxAdapter {
  const folders = new Folders(runtime.info.id, env);
  const expiries = new Map<string, NodeJS.Timeout>();
  let isEquipped = false;

  function problems(): Problem[] {
    const missing = isEquipped ? [] : runtime.problems();
    isEquipped = missing.length === 0;
    return [...consentProblems(env), ...missing];
  }

  const adapter: SandboxAdapter = {
    kind: "sandbox",
    info: { ...runtime.info, mode: "local", secretVariables: [] },

    async check() {
      const found = problems();
      const remedy = runtime.remedyForFailedStart;
      if (found.length > 0 || !remedy) return found;
      const cause = await probe(adapter);
      return cause ? [{ cause, remedy }] : [];
    },

    unsupported: ({ region, image }) => [
      "The size is not enforced: commands share this machine's processors and memory.",
      ...(region ? ["A region cannot be chosen: it runs on this machine."] : []),
      ...(image ? ["An image cannot be chosen: it uses this machine's programs."] : []),
    ],

    async create(spec, claim, call) {
      refuse(problems());
      call.signal.throwIfAborted();
      const id = idOf(claim);
      const folder = folders.make(id, ["work", "home", "tmp"]);
      // If this fails, the record stays, and the caller's own destroy reports why.
      const discard = () => adapter.destroy(id, { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => {});
      const entrance = await runtime.start({ id, folder }, spec, call).catch(async (error: unknown) => {
        await discard();
        throw error;
      });
      expiries.set(id, setTimeout(discard, Math.min(spec.lifetimeMs, LONGEST_TIMER_MS)).unref());
      const isAlive = (signal: AbortSignal) => expiries.has(id) && entrance.isAlive(signal);
      return {
        id,
        async exec(script, options) {
          if (!expiries.has(id)) throw goneError();
          return execScript({ ...entrance, isAlive }, script, options);
        },
        describe: async () => ({
          vcpu: availableParallelism(),
          memoryGiB: Math.round((totalmem() / 2 ** 30) * 10) / 10,
          sizeEnforced: false,
        }),
      };
    },

    async destroy(id, call) {
      clearTimeout(expiries.get(id));
      expiries.delete(id);
      const folder = folders.find(id);
      if (!folder) return;
      await runtime.stop({ id, folder }, call);
      await folders.remove(id);
    },

    // The record is the last thing that a destroy removes, after it has seen every process end.
    exists: async (id) => folders.find(id) !== undefined,
    find: async (claim) => [idOf(claim)].filter((id) => folders.find(id)),
    list: async (installation) => ownedBy(installation, folders.ids()),
  };
  return adapter;
}

/** Starts a sandbox, runs a command and destroys it. Gives the cause if that fails. */
async function probe(adapter: SandboxAdapter): Promise<string | undefined> {
  const claim = { installation: "probe", key: crypto.randomUUID().replaceAll("-", "") };
  const signal = AbortSignal.timeout(PROBE_MS);
  try {
    const spec = { vcpu: 1, memoryGiB: 1, lifetimeMs: PROBE_MS, network: false };
    const sandbox = await adapter.create(spec, claim, { signal });
    await sandbox.exec("true", { signal, timeoutMs: PROBE_MS }).finally(() => {
      return adapter.destroy(sandbox.id, { signal: AbortSignal.timeout(PROBE_MS) });
    });
    return undefined;
  } catch (error) {
    return `${adapter.info.name} does not work here. ${(error as Error).message}`;
  }
}
