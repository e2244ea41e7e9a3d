import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import type { AdapterOptions, Call } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { readOptions } from "../../support/settings.ts";
import { hostAdapter, OWN_FOLDERS, type Place } from "../host/adapter.ts";
import { stateFolder } from "../host/folders.ts";
import { guestPlanner } from "../host/guest.ts";
import { assignments, interruptInside } from "../host/inside.ts";
import { killFamily } from "../host/kill.ts";
import { connect, networkOf, newNamespace, OFFLINE, sandboxMark } from "../host/network.ts";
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
    networkLimit: (spec) => (spec.network && networkOf(spec, env) === "none" ? OFFLINE : undefined),
    saving: {
      pause: {
        supported: true,
        keepsMemory: true,
        notes: ["Pausing freezes the sandbox's processes, and frees none of their memory."],
      },
      snapshot: {
        supported: true,
        notes: ["A snapshot is a checkpoint of memory and a copy of the sandbox's folders."],
      },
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

    async start({ id, folder }, spec, call, saved) {
      plan ??= guestPlanner(env);
      const network = networkOf(spec, env);
      const site = { id, folder, env, signal: call.signal };
      const joined = network === "private" ? await newNamespace(site) : undefined;
      if (joined) await connect(joined, site);
      const namespace =
        network === "host" ? [] : [{ type: "network", ...(joined && { path: `/proc/${joined}/ns/net` }) }];
      writeBundle(folder, plan(folder, network), spec.lifetimeMs, namespace);
      // Nothing else writes to the sandbox's folders, so gVisor need not check them again at every access.
      const command = [
        ...runsc(),
        "--file-access-mounts=exclusive",
        `--network=${network === "none" ? "none" : "host"}`,
      ];
      const name = nameOf(id);

      async function control(verb: string, flags: string[], { signal }: Call): Promise<void> {
        // The sandbox inherits runsc's streams, and would hold a pipe open for its whole life.
        const log = join(folder, `${verb}.log`);
        const argv = ["/bin/sh", "-c", 'exec "$@" >"$0" 2>&1', log, ...command, verb, ...flags, name];
        const { exitCode } = await runProgram({ argv, env: hostEnv }, { signal });
        if (exitCode === 0) return;
        throw new AdapterError("error", `runsc ${verb} failed: ${lastLines(readFileSync(log, "utf8"))}`);
      }
      const launch = ["--detach", `--bundle=${folder}`];
      const restore = (from: string, call: Call) => control("restore", [...launch, `--image-path=${from}`], call);

      if (saved) await copyFolders(saved, folder, call);
      await (saved ? restore(saved, call) : control("run", launch, call));

      const bash: Entrance["bash"] = (args, extra) => ({
        argv: [...command, "exec", ...assignments(extra).map((each) => `--env=${each}`), name, "bash", ...args],
        env: hostEnv,
      });
      /** Set while the sandbox is stopped by a checkpoint. */
      let checkpoint: string | undefined;
      return {
        bash,
        interrupt: interruptInside(bash),
        isAlive: async (signal) => (await runProgram(bash(["-c", ":"], {}), { signal })).exitCode === 0,
        pause: (call) => control("pause", [], call),
        async resume(call) {
          if (checkpoint === undefined) return control("resume", [], call);
          await stop({ id, folder });
          await restore(checkpoint, call);
          checkpoint = undefined;
        },
        async save(into, call) {
          await control("checkpoint", [`--image-path=${into}`], call);
          checkpoint = into;
          await copyFolders(folder, into, call);
        },
      };
    },
    stop,
  });

  /** A checkpoint holds memory and nothing of the folders that are mounted, so they go with it. */
  async function copyFolders(from: string, to: string, { signal }: Call): Promise<void> {
    const argv = ["cp", "--archive", "--reflink=auto", ...OWN_FOLDERS.map((name) => join(from, name)), to];
    const { exitCode, stderr } = await runProgram({ argv, env: hostEnv }, { signal });
    if (exitCode !== 0) throw new AdapterError("own-fault", `Could not copy the sandbox's files: ${lastLines(stderr)}`);
  }
}

// `runsc delete` kills the ids that it stored, which other processes may have taken once the sandbox has ended.
// With no cgroup, its processes and its state files are all that a sandbox has.
async function stop({ id, folder }: Place): Promise<void> {
  const marks = [`--bundle=${folder}`, `--bundle ${folder}`, sandboxMark(id)];
  await killFamily(({ text }) => marks.some((mark) => text.includes(mark)));
  const state = stateFolder("runsc");
  for (const file of readdirSync(state)) {
    if (file.includes(nameOf(id))) rmSync(join(state, file), { recursive: true, force: true });
  }
}
