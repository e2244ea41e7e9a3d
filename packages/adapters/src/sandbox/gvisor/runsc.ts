import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Call, Env } from "../../contracts/adapter.ts";
import { AdapterError } from "../../errors.ts";
import { OWN_FOLDERS, type SandboxFolder, type Started } from "../host/adapter.ts";
import { stateFolder } from "../host/folders.ts";
import { assignments, interruptInside } from "../host/inside.ts";
import { killFamily } from "../host/kill.ts";
import { sandboxMark } from "../host/network.ts";
import { lastLines, runProgram } from "../host/program.ts";
import { findProgram, searchPath } from "../host/requirements.ts";
import type { Entrance } from "../host/script.ts";

/** runsc matches ids by prefix, so each is the claim's key, whose length is fixed. */
const nameOf = (id: string) => id.slice(-32);

/** Runs the bundle in the sandbox's folder, or restores the snapshot in `saved`. */
export async function startSandbox(
  { id, folder }: SandboxFolder,
  { env, online, saved }: { env: Env; online: boolean; saved?: string },
  call: Call,
): Promise<Started> {
  const hostEnv = { PATH: searchPath(env) };
  const command = [
    findProgram("runsc", env) ?? "runsc",
    `--root=${stateFolder("runsc")}`,
    "--ignore-cgroups",
    // Nothing else writes to the sandbox's folders, so gVisor need not check them again at every access.
    "--file-access-mounts=exclusive",
    `--network=${online ? "host" : "none"}`,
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

  if (saved) await copyFolders(saved, folder, env, call);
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
      await copyFolders(folder, into, env, call);
    },
  };
}

/** A checkpoint holds memory and nothing of the folders that are mounted, so they go with it. */
async function copyFolders(from: string, to: string, env: Env, { signal }: Call): Promise<void> {
  const argv = ["cp", "--archive", "--reflink=auto", ...OWN_FOLDERS.map((name) => join(from, name)), to];
  const { exitCode, stderr } = await runProgram({ argv, env: { PATH: searchPath(env) } }, { signal });
  if (exitCode !== 0) throw new AdapterError("own-fault", `Could not copy the sandbox's files: ${lastLines(stderr)}`);
}

// `runsc delete` kills the ids that it stored, which other processes may have taken once the sandbox has ended.
// With no cgroup, its processes and its state files are all that a sandbox has.
export async function stop({ id, folder }: SandboxFolder): Promise<void> {
  const marks = [`--bundle=${folder}`, `--bundle ${folder}`, sandboxMark(id)];
  await killFamily(({ text }) => marks.some((mark) => text.includes(mark)));
  const state = stateFolder("runsc");
  for (const file of readdirSync(state)) {
    if (file.includes(nameOf(id))) rmSync(join(state, file), { recursive: true, force: true });
  }
}
