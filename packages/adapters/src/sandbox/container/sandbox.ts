import type { Call } from "../../contracts/adapter.ts";
import type { Sandbox } from "../../contracts/sandbox.ts";
import { pipedFiles } from "../host/files.ts";
import { claimOf } from "../host/identity.ts";
import { assignments, interruptInside } from "../host/inside.ts";
import { type Entrance, execScript } from "../host/script.ts";
import type { Engine } from "./engine.ts";
import { factsOfLimits, READ_LIMITS } from "./limits.ts";
import { commit } from "./snapshots.ts";

export function containerSandbox(engine: Engine, id: string, image: string): Sandbox {
  const bash: Entrance["bash"] = (args, extra, hasInput) =>
    engine.invocation([
      "exec",
      ...(hasInput ? ["--interactive"] : []),
      ...assignments(extra).map((each) => `--env=${each}`),
      ...[id, "bash", ...args],
    ]);
  const entrance: Entrance = {
    bash,
    interrupt: interruptInside(bash),
    isAlive: async (signal) => (await engine.attempt(["exec", id, "bash", "-c", ":"], { signal })).exitCode === 0,
  };
  return {
    id,
    exec: (script, execOptions) => execScript(entrance, script, execOptions),
    files: pipedFiles(bash),
    pause: async (call) => void (await engine.output(["pause", id], call)),
    resume: async (call) => void (await engine.output(["unpause", id], call)),
    snapshot: (claim, call) => commit(engine, id, claim, call),
    async describe(call) {
      return { ...factsOfLimits(await engine.output(["exec", id, "bash", "-c", READ_LIMITS], call)), image };
    },
  };
}

export async function containerNames(engine: Engine, installation: string, call: Call): Promise<string[]> {
  const filter = `--filter=label=arena.installation=${installation}`;
  return (await engine.output(["ps", "--all", filter, "--format={{.Names}}"], call)).split("\n");
}

export async function containerExists(engine: Engine, id: string, call: Call): Promise<boolean> {
  const claim = claimOf(id);
  return claim !== undefined && (await containerNames(engine, claim.installation, call)).includes(id);
}

export async function removeContainer(engine: Engine, id: string, call: Call): Promise<void> {
  if (!claimOf(id)) return;
  await engine.output(["rm", "--force", "--volumes", id], call).catch(async (error: Error) => {
    // Engines differ on whether removing what is gone, or going, is an error.
    if (!/already in progress/i.test(error.message) && (await containerExists(engine, id, call))) throw error;
  });
}
