import { readFileSync } from "node:fs";
import { z } from "zod";
import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { SandboxAdapter } from "../../contracts/sandbox.ts";
import { readOptions } from "../../support/settings.ts";
import { hostAdapter } from "../host/adapter.ts";
import { guestPlanner } from "../host/guest.ts";
import { assignments } from "../host/inside.ts";
import { killFamily } from "../host/kill.ts";
import { connect, networkOf, OFFLINE, sandboxMark } from "../host/network.ts";
import { findProgram, linuxProblems, programProblems } from "../host/requirements.ts";
import { goneError } from "../host/script.ts";
import { bwrapArguments, startHolder } from "./holder.ts";

const NAMESPACES = [
  "--user",
  "--preserve-credentials",
  "--mount",
  "--uts",
  "--ipc",
  "--pid",
  "--cgroup",
  "--root",
  "--wd",
];
/** Entering a user namespace grants every capability in it, which would let a command remount /usr for writing. */
const DROP_PRIVILEGES = ["setpriv", "--no-new-privs", "--inh-caps=-all", "--bounding-set=-all", "--"];

/** Linux namespaces around this machine's own programs, read-only. */
export function createBubblewrap(options: AdapterOptions = {}): SandboxAdapter {
  const { env } = readOptions("bubblewrap", z.strictObject({}), options);
  let host: { bwrap: string; nsenter: string; plan: ReturnType<typeof guestPlanner> } | undefined;

  return hostAdapter(env, {
    info: {
      id: "bubblewrap",
      name: "bubblewrap",
      isolation: "Linux namespaces",
      notes: ["Uses this machine's programs, read-only."],
    },
    networkLimit: (spec) => (spec.network && networkOf(spec, env) === "none" ? OFFLINE : undefined),
    saving: {
      pause: { supported: false, reason: "bubblewrap has no way to freeze a sandbox." },
      snapshot: { supported: false, reason: "bubblewrap has no way to save a sandbox." },
    },

    problems() {
      if (process.platform !== "linux") return linuxProblems("bubblewrap");
      return [
        ...programProblems("bwrap", env, "Install the bubblewrap package."),
        ...["nsenter", "setpriv"].flatMap((name) => programProblems(name, env, "Install the util-linux package.")),
      ];
    },
    remedyForFailedStart:
      "It needs unprivileged user namespaces: allow them (sysctl user.max_user_namespaces, and on Ubuntu kernel.apparmor_restrict_unprivileged_userns=0), or use the container provider.",

    async start({ id, folder }, spec, { signal }) {
      host ??= {
        bwrap: findProgram("bwrap", env) ?? "bwrap",
        nsenter: findProgram("nsenter", env) ?? "nsenter",
        plan: guestPlanner(env),
      };
      const { bwrap, nsenter, plan } = host;
      const network = networkOf(spec, env);
      const guest = plan(folder, network);
      const variables = { ...guest.variables, ARENA_SANDBOX: id };
      const argv = [bwrap, ...bwrapArguments(guest, network === "host", spec.lifetimeMs)];
      const holder = await startHolder(argv, variables, signal);
      if (network === "private") await connect(holder.pid, { id, folder, env, signal });
      const enter = [nsenter, `--target=${holder.pid}`, ...NAMESPACES, ...(network === "host" ? [] : ["--net"]), "--"];
      const isAlive = () => holder.isRunning() && hasMark(holder.pid, id);
      return {
        bash(args, { ARENA_COMMAND, ...extra }) {
          if (!isAlive()) throw goneError();
          // The caller's variables are set inside, so that one such as LD_PRELOAD never acts on the host.
          const set = Object.keys(extra).length > 0 ? ["env", "--", ...assignments(extra)] : [];
          return {
            argv: [...enter, ...DROP_PRIVILEGES, ...set, "bash", ...args],
            env: { ...variables, ARENA_COMMAND },
          };
        },
        interrupt: (mark) => killFamily(({ text }) => text.includes(mark)),
        isAlive,
      };
    },

    stop: ({ id }) => killFamily(({ text }) => text.includes(sandboxMark(id))),
  });
}

/** False from the moment the first process starts to die, which is before bwrap itself exits. */
function hasMark(pid: number, id: string): boolean {
  try {
    return readFileSync(`/proc/${pid}/environ`, "utf8").includes(id);
  } catch {
    return false;
  }
}
