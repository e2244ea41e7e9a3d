import { accessSync, constants, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Call, Env } from "../../contracts/adapter.ts";
import type { SandboxSpec } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { loopbackSettings, networkVariables } from "./environment.ts";
import { startProgram } from "./program.ts";
import { findProgram, searchPath } from "./requirements.ts";

/** `private` reaches other machines, and not the services on this one's loopback. */
export type NetworkKind = "none" | "private" | "host";

/** Where both helpers answer name look-ups. The host's own resolver may be on its loopback. */
export const PRIVATE_DNS = "10.0.2.3";

export const OFFLINE =
  "Its sandboxes are offline, so installs will fail: a network without the host's loopback services needs slirp4netns or passt, and access to /dev/net/tun. Install one of them.";

/** The programs that carry a namespace's traffic as ordinary sockets of the host, each with loopback shut. */
const HELPERS = {
  slirp4netns: (pid: number) => ["--configure", "--mtu=65520", "--disable-host-loopback", String(pid), "tap0"],
  pasta: (pid: number, folder: string) => [
    ...["--foreground", "--quiet", "--stderr", "--config-net", "--no-map-gw", `--dns-forward=${PRIVATE_DNS}`],
    ...["-t", "none", "-u", "none", "-T", "none", "-U", "none", `--pid=${join(folder, "pasta.pid")}`],
    ...[`--runas=${process.getuid?.()}:${process.getgid?.()}`, String(pid)],
  ],
};

function helperOf(env: Env): keyof typeof HELPERS | undefined {
  try {
    accessSync("/dev/net/tun", constants.R_OK | constants.W_OK);
  } catch {
    return undefined;
  }
  return (["slirp4netns", "pasta"] as const).find((name) => findProgram(name, env));
}

export function networkOf({ network, hostLoopback }: SandboxSpec, env: Env): NetworkKind {
  if (!network) return "none";
  if (hostLoopback) return "host";
  return helperOf(env) ? "private" : "none";
}

/** Runs a program until its input closes, which it does when Arena ends, however that happens. */
const WHILE_ARENA_LIVES = [
  "/bin/sh",
  "-c",
  'exec 4<&0; (read -r _ <&4; kill -9 0) >/dev/null 2>&1 3>&- & exec "$@"',
  "sh",
];

const RELAY = `const net = require("net");
for (const [from, to] of JSON.parse(process.argv[1])) net.createServer({ allowHalfOpen: true }, (near) => {
  const far = net.connect({ ...to, allowHalfOpen: true });
  near.on("error", () => far.destroy()).pipe(far).on("error", () => near.destroy()).pipe(near);
}).listen(from, () => console.log("listening"));`;

/** What the programs of one sandbox's network have in their environment, so that a destroy finds them. */
export const sandboxMark = (id: string) => `ARENA_SANDBOX=${id}`;

interface Site extends Call {
  id: string;
  folder: string;
  env: Env;
}

function start<T>(argv: string[], { id, folder, env, signal }: Site, isReady: (printed: string) => T | undefined) {
  const invocation = { argv: [...WHILE_ARENA_LIVES, ...argv], env: { PATH: searchPath(env), ARENA_SANDBOX: id } };
  return startProgram({ ...invocation, cwd: folder }, isReady, signal).catch((error: Error) => {
    signal.throwIfAborted();
    throw new AdapterError("own-fault", `Could not give the sandbox a network of its own. ${error.message}`);
  });
}

/** Makes an empty network namespace, for a runtime that can only join one, and gives the id of a process in it. */
export async function newNamespace(site: Site): Promise<number> {
  const argv = ["unshare", "--user", "--map-root-user", "--net", "sh", "-c", "echo $$; exec sleep 1000000"];
  return Number((await start(argv, site, (printed) => /^(\d+)\n/.exec(printed)?.[1])).ready);
}

/** Connects the network namespace of a process to the outside, and to the user's registries and proxies on loopback. */
export async function connect(pid: number, site: Site): Promise<void> {
  const helper = helperOf(site.env) ?? "slirp4netns";
  const hasRoute = () => /^\S+\t0{8}\t/m.test(readFileSync(`/proc/${pid}/net/route`, "utf8")) || undefined;
  await start([helper, ...HELPERS[helper](pid, site.folder)], site, hasRoute);

  // A socket file is seen from both namespaces, so one relay on each side of it lets exactly these ports through.
  const services = loopbackSettings(networkVariables(site.env));
  if (services.length === 0) return;
  const file = (port: number) => ({ path: `relay-${port}` });
  const relay = (pairs: object[][]) => [process.execPath, "-e", RELAY, JSON.stringify(pairs)];
  const allListen = (printed: string) => printed.split("\n").length > services.length || undefined;
  const inside = ["nsenter", `--target=${pid}`, "--user", "--preserve-credentials", "--net", "--"];
  const guestEnd = (host: string) => (host === "localhost" ? "127.0.0.1" : host);
  await Promise.all([
    start(relay(services.map((each) => [file(each.port), each])), site, allListen),
    start(
      [...inside, ...relay(services.map(({ host, port }) => [{ host: guestEnd(host), port }, file(port)]))],
      site,
      allListen,
    ),
  ]);
}
