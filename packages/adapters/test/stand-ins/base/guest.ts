import { mkdirSync, readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { quote } from "../../../src/support/shell.ts";

/** What a machine shows to a probe. */
export interface Hardware {
  vcpu: number;
  memoryGiB: number;
  cpuModel: string;
  /** A container sees its host's cores and memory, and its own size only in its control group. */
  container?: boolean;
}

const HOST = { vcpu: 64, memoryGiB: 256 };
const PYTHON_MODULES = ["numpy", "pandas", "pip"];
const HARDWARE_FILE = /\/proc\/(?:meminfo|cpuinfo)\b|\/sys\/fs\/cgroup\b/g;

/** What curl reports where a firewall resets the connection to a host that is not on its list. Loopback is the guest's own. */
const RESET_UNLISTED = `[ -z "$STAND_IN_HOSTS" ] || for word; do
  case $word in http://*|https://*) ;; *) continue ;; esac
  host=\${word#*://}; host=\${host%%[/:]*}
  for allowed in 127.0.0.1 localhost $STAND_IN_HOSTS; do case .$host in *".$allowed") continue 2 ;; esac; done
  echo "curl: (35) OpenSSL SSL_connect: Connection reset by peer in connection to $host:443" >&2; exit 35
done`;

export const coresSeen = (hardware: Hardware) => Math.ceil((hardware.container ? HOST : hardware).vcpu);

/** Points a script at hardware files in `folder`, which are written only if it reads one. */
export function withHardware(script: string, hardware: Hardware, folder: string) {
  const rewritten = script.replace(HARDWARE_FILE, (path) => folder + path);
  if (rewritten === script) return script;
  const { vcpu, memoryGiB, cpuModel, container } = hardware;
  // A kernel keeps some of a machine's memory for itself.
  const totalKiB = Math.round((container ? HOST : hardware).memoryGiB * 2 ** 20 * 0.96);
  const cores = Array.from({ length: coresSeen(hardware) }, (_, n) => `processor\t: ${n}\nmodel name\t: ${cpuModel}\n`);
  const files = {
    "proc/meminfo": `MemTotal:       ${totalKiB} kB\n`,
    "proc/cpuinfo": cores.join("\n"),
    ...(container && {
      "sys/fs/cgroup/cpu.max": `${vcpu * 100_000} 100000\n`,
      "sys/fs/cgroup/memory.max": `${memoryGiB * 2 ** 30}\n`,
    }),
  };
  for (const each of ["proc", "sys/fs/cgroup"]) mkdirSync(join(folder, each), { recursive: true });
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return rewritten;
}

function hostPrograms() {
  const programs = new Map<string, string>();
  for (const folder of (process.env.PATH ?? "").split(delimiter).toReversed()) {
    try {
      for (const name of readdirSync(folder)) programs.set(name, join(folder, name));
    } catch {
      // PATH may name folders that do not exist.
    }
  }
  return programs;
}

/** Makes a PATH in `folder` with this machine's programs, less the missing tools, and a guest's own count of cores. */
export function guestPath(folder: string, missing: readonly string[]) {
  mkdirSync(folder, { recursive: true });
  const programs = hostPrograms();
  const host = (name: string) => quote(programs.get(name) ?? "false");
  const shims: Record<string, string> = {
    nproc: 'echo "$STAND_IN_CORES"',
    getconf: `case "$1" in *NPROCESSORS*) echo "$STAND_IN_CORES" ;; *) exec ${host("getconf")} "$@" ;; esac`,
  };
  if (programs.has("curl")) shims.curl = `${RESET_UNLISTED}\nexec ${host("curl")} "$@"`;
  // Without its site folders, Python has only the standard library.
  const barePython = missing.some((tool) => PYTHON_MODULES.includes(tool)) && !missing.includes("python3");
  if (barePython && programs.has("python3")) shims.python3 = `exec ${host("python3")} -S "$@"`;
  for (const [name, line] of Object.entries(shims)) {
    writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  }
  if (missing.length === 0) return folder + delimiter + process.env.PATH;
  for (const [name, path] of programs) {
    if (!(name in shims) && !missing.includes(name)) symlinkSync(path, join(folder, name));
  }
  return folder;
}

/** What an image lacks, going by its recipe: a registry image has no numpy or pandas until a step installs them. */
export function missingFrom(recipe: string) {
  const steps = [...recipe.matchAll(/echo (\S+) \| base64 -d/g)].map(([, text]) => Buffer.from(text, "base64"));
  return steps.some((step) => step.includes("numpy")) ? [] : PYTHON_MODULES;
}
