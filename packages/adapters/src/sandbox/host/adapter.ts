import { availableParallelism, totalmem } from "node:os";
import type { Ability, SandboxAbilities } from "../../contracts/abilities.ts";
import type { AdapterInfo, Call, Env, Problem } from "../../contracts/adapter.ts";
import type { SandboxAdapter, SandboxSpec } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { PIPED_FILES, pipedFiles } from "./files.ts";
import { Folders } from "./folders.ts";
import { idOf, ownedBy } from "./identity.ts";
import { consentProblems, refuse } from "./requirements.ts";
import { type Entrance, execScript, goneError } from "./script.ts";

export interface SandboxFolder {
  id: string;
  folder: string;
}

/** A started sandbox, with the members that its runtime's `saving` promises. */
export interface Started extends Entrance, Pick<SandboxAbilities, "pause" | "resume"> {
  /** Saves the sandbox in an empty folder. It is then stopped until `resume`. */
  save?(folder: string, call: Call): Promise<void>;
}

/** What differs between the sandboxes that live in a temporary folder of this machine. */
export interface Runtime extends Pick<SandboxAdapter, "networkLimit"> {
  info: Omit<AdapterInfo, "mode" | "secretVariables">;
  /** What is missing, found without starting anything. */
  problems(): Problem[];
  /** Given where only a real start shows whether this machine allows it. */
  remedyForFailedStart?: string;
  /** Whether its sandboxes can be paused and saved, or why not. */
  saving: Record<"pause" | "snapshot", Ability>;
  /** The folder holds `OWN_FOLDERS`. `saved` is the folder of a snapshot to start from. */
  start(place: SandboxFolder, spec: SandboxSpec, call: Call, saved?: string): Promise<Started>;
  /** Ends every process of the sandbox. It may run in a process other than the one that started it. */
  stop(place: SandboxFolder, call: Call): Promise<void>;
}

/** The folders that a sandbox can write to. */
export const OWN_FOLDERS = ["work", "home", "tmp"];

const LONGEST_TIMER_MS = 2 ** 31 - 1;
const PROBE_MS = 60_000;

export function hostAdapter(env: Env, runtime: Runtime): SandboxAdapter {
  const folders = new Folders(runtime.info.id, env);
  const snapshots = new Folders(`${runtime.info.id}-snapshots`, env);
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
    abilities: { files: PIPED_FILES, ...runtime.saving },
    ...(runtime.saving.snapshot.supported && {
      snapshots: {
        find: async (claim) => [idOf(claim)].filter((id) => snapshots.find(id)),
        exists: async (id) => snapshots.find(id) !== undefined,
        destroy: (id) => snapshots.remove(id),
      },
    }),

    networkLimit: runtime.networkLimit,

    async check() {
      const found = problems();
      const remedy = runtime.remedyForFailedStart;
      if (found.length > 0 || !remedy) return found;
      const cause = await probe(adapter);
      return cause ? [{ cause, remedy }] : [];
    },

    enforcesSize: false,
    unsupported: ({ region, image }) => [
      "Commands share this machine's processors and memory.",
      ...(region ? ["A region cannot be chosen: it runs on this machine."] : []),
      ...(image ? ["An image cannot be chosen: it uses this machine's programs."] : []),
    ],

    async create(spec, claim, call) {
      refuse(problems());
      call.signal.throwIfAborted();
      const id = idOf(claim);
      const saved = spec.snapshot && snapshots.find(spec.snapshot);
      if (spec.snapshot !== undefined && !saved) {
        throw new AdapterError("error", "There is no such snapshot on this machine.", { nothingCreated: true });
      }
      const folder = folders.make(id, OWN_FOLDERS);
      // If this fails, the record stays, and the caller's own destroy reports why.
      const discard = () => adapter.destroy(id, { signal: AbortSignal.timeout(PROBE_MS) }).catch(() => {});
      const entrance = await runtime.start({ id, folder }, spec, call, saved).catch(async (error: unknown) => {
        await discard();
        throw error;
      });
      expiries.set(id, setTimeout(discard, Math.min(spec.lifetimeMs, LONGEST_TIMER_MS)).unref());
      const isAlive = (signal: AbortSignal) => expiries.has(id) && entrance.isAlive(signal);
      const { pause, resume, save } = entrance;
      return {
        id,
        files: pipedFiles((...args) => {
          if (!expiries.has(id)) throw goneError();
          return entrance.bash(...args);
        }),
        ...(pause && { pause, resume }),
        ...(save && {
          async snapshot(claim, call) {
            await save(snapshots.make(idOf(claim), []), call);
            return { id: idOf(claim), sourcePaused: true };
          },
        }),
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
