import { createLocal } from "../../../adapters/src/sandbox/local/index.ts";

/**
 * A plug-in whose commands really run, on the local executor. `globalThis.faults[name]` is called for each new sandbox,
 * and gives the members that replace the sound ones. It says that it has 8 MiB, so the memory check is harmless.
 */
export default function create({ name, env, pause = { supported: true, keepsMemory: true } }) {
  const local = createLocal({ env });
  return {
    ...local,
    info: { ...local.info, id: name, name, unranked: undefined },
    abilities: { pause },
    async create(spec, claim, call) {
      const sound = {
        ...(await local.create(spec, claim, call)),
        describe: async () => ({ vcpu: 2, memoryGiB: 1 / 128, sizeEnforced: true }),
        pause: async () => {},
        resume: async () => {},
      };
      const shell = (script) => sound.exec(script, { signal: AbortSignal.timeout(30_000), timeoutMs: 30_000 });
      return { ...sound, ...globalThis.faults[name]?.(sound, shell) };
    },
  };
}
