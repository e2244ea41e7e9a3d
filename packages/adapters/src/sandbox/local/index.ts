import { realpathSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { z } from "zod";
import type { AdapterOptions, Env, Problem } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { hostAdapter } from "../host/adapter.ts";
import { networkVariables, pick, type Variables } from "../host/environment.ts";
import { killFamily } from "../host/kill.ts";
import { runProgram } from "../host/program.ts";
import { findProgram, programProblems, searchPath } from "../host/requirements.ts";

/** Beyond the network's settings: the locale, and where version managers and Xcode keep their programs. */
const PASSED = [
  ...["LANG", "LC_ALL", "LC_CTYPE", "TZ", "USER", "LOGNAME", "PIP_FIND_LINKS"],
  ...["PYENV_ROOT", "PYENV_VERSION", "VOLTA_HOME", "ASDF_DATA_DIR", "DEVELOPER_DIR", "SDKROOT"],
];

/** Runs commands straight on this machine, in a temporary folder. It is no sandbox, and never gets a rank. */
export function createLocal(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("local", z.strictObject({}), options);
  let host: { bash: string; variables: Variables } | undefined;

  return hostAdapter(env, {
    info: {
      id: "local",
      name: "This machine",
      isolation: "none",
      notes: ["Commands run unconfined, with your permissions and your network."],
      unranked: "this machine is no sandbox, and runs only as a demonstration",
    },
    saving: {
      pause: { supported: false, reason: "There is no sandbox to pause." },
      snapshot: { supported: false, reason: "There is no sandbox to save." },
    },

    problems(): Problem[] {
      if (process.platform === "win32") return [{ cause: "Windows is not supported.", remedy: "Run Arena in WSL." }];
      return programProblems("bash", env, "Install Bash.");
    },

    async start({ id, folder }) {
      host ??= {
        bash: findProgram("bash", env) ?? "bash",
        variables: { ...pick(env, PASSED), ...networkVariables(env), PATH: pathWithNode(env) },
      };
      const { bash, variables } = host;
      const tether = join(folder, "tether");
      writeFileSync(tether, "");
      const own = { HOME: join(folder, "home"), TMPDIR: join(folder, "tmp") };
      return {
        // A child that clears its environment and leaves its group still holds this file open.
        prologue: 'exec 9<"$ARENA_TETHER"; ',
        bash: (args, extra) => ({
          argv: [bash, ...args],
          cwd: join(folder, "work"),
          env: { ...variables, ...own, ...extra, ARENA_SANDBOX: id, ARENA_TETHER: tether },
        }),
        interrupt: (mark, child) =>
          killFamily(({ pid, parent, text }) => text.includes(mark) || (pid === child && parent === process.pid)),
        isAlive: () => true,
      };
    },

    async stop({ id, folder }) {
      const path = join(folder, "tether");
      const holders = process.platform === "linux" ? [] : await holdersOf(path);
      await killFamily(
        ({ pid, text, tether }) =>
          text.includes(`ARENA_SANDBOX=${id}`) || tether?.startsWith(path) === true || holders.includes(pid),
      );
    },
  });
}

/** A version manager's shim may not work from a fresh home folder, so the running Node.js goes ahead of one. */
function pathWithNode(env: Env): string {
  const node = findProgram("node", env);
  if (node && realpathSync(node) === realpathSync(process.execPath)) return searchPath(env);
  return `${dirname(process.execPath)}${delimiter}${searchPath(env)}`;
}

/** Who has this file open as descriptor 9, on macOS. `lsof` exits 1 when nobody does. */
async function holdersOf(path: string): Promise<number[]> {
  const argv = ["/usr/sbin/lsof", "-t", "-a", "-d", "9", "--", path];
  const { stdout } = await runProgram({ argv, env: {} }).catch(() => ({ stdout: "" }));
  return stdout.split("\n").filter(Boolean).map(Number);
}
