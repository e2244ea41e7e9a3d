import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { readOptions } from "../../support/settings.ts";
import { hostAdapter } from "../host/adapter.ts";
import { stateFolder } from "../host/folders.ts";
import { guestPlanner } from "../host/guest.ts";
import { assignments, interruptInside } from "../host/inside.ts";
import { killFamily } from "../host/kill.ts";
import { lastLines, runProgram } from "../host/program.ts";
import { findProgram, linuxProblems, programProblems, searchPath } from "../host/requirements.ts";
import type { Entrance } from "../host/script.ts";
import { writeBundle } from "./bundle.ts";

/** runsc matches ids by prefix, so each is the claim's key, whose length is fixed. */
const nameOf = (id: string) => id.slice(-32);

/** gVisor's user-space kernel around this machine's own programs, read-only. */
export function createGvisor(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("gvisor", z.strictObject({}), options);
  const hostEnv = { PATH: searchPath(env) };
  let plan: ReturnType<typeof guestPlanner> | undefined;
  const runsc = () => [findProgram("runsc", env) ?? "runsc", `--root=${stateFolder("runsc")}`, "--ignore-cgroups"];

  return hostAdapter(env, {
    info: {
      id: "gvisor",
      name: "gVisor",
      isolation: "gVisor",
      notes: ["Uses this machine's programs, read-only."],
    },

    problems() {
      if (process.platform !== "linux") return linuxProblems("gVisor");
      const needsRoot = { cause: "gVisor needs root.", remedy: "Run Arena as root, or use the bubblewrap provider." };
      return [
        ...programProblems("runsc", env, "Install gVisor (on Debian, the runsc package)."),
        ...(process.getuid?.() === 0 ? [] : [needsRoot]),
      ];
    },
    remedyForFailedStart:
      "It must be able to make namespaces and mounts: run outside a container, or in a privileged one.",

    async start({ id, folder }, spec, { signal }) {
      plan ??= guestPlanner(env);
      const guest = plan(folder, spec.network);
      writeBundle(folder, guest, spec);
      // Nothing else writes to the sandbox's folders, so gVisor need not check them again at every access.
      const command = [...runsc(), "--file-access-mounts=exclusive", `--network=${spec.network ? "host" : "none"}`];
      const name = nameOf(id);
      // The sandbox inherits runsc's streams, and would hold a pipe open for its whole life.
      const log = join(folder, "log");
      const quietly = ["/bin/sh", "-c", 'exec "$@" >"$0" 2>&1', log];
      const argv = [...quietly, ...command, "run", "--detach", `--bundle=${folder}`, name];
      const { exitCode } = await runProgram({ argv, env: hostEnv }, { signal });
      if (exitCode !== 0) throw new AdapterError("error", `runsc failed: ${lastLines(readFileSync(log, "utf8"))}`);

      const bash: Entrance["bash"] = (args, extra) => ({
        argv: [...command, "exec", ...assignments(extra).map((each) => `--env=${each}`), name, "bash", ...args],
        env: hostEnv,
      });
      return {
        bash,
        interrupt: interruptInside(bash),
        isAlive: async (signal) => (await runProgram(bash(["-c", ":"], {}), { signal })).exitCode === 0,
      };
    },

    // `runsc delete` kills the ids that it stored, which other processes may have taken once the sandbox has ended.
    // With no cgroup and no network device, its processes and its state files are all that a sandbox has.
    async stop({ id, folder }) {
      await killFamily(({ text }) => text.includes(`--bundle=${folder}`) || text.includes(`--bundle ${folder}`));
      const state = stateFolder("runsc");
      for (const file of readdirSync(state)) {
        if (file.includes(nameOf(id))) rmSync(join(state, file), { recursive: true, force: true });
      }
    },
  });
}
