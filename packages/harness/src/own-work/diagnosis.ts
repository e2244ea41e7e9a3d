import { quote } from "@arena/adapters/internal";
import { abridge, type WorkCause } from "@arena/results/internal";

/** A shell's exit statuses for a program that it could not find, and for one that was killed, as the kernel does for memory. */
export const [NOT_FOUND, KILLED] = [127, 137];

const OUT_OF_DISK = /No space left on device|Disk quota exceeded|\bENOSPC\b(?!.*watchers)/i;
const OUT_OF_MEMORY =
  /heap out of memory|Cannot allocate memory|\bENOMEM\b|\bMemoryError\b|\bOutOfMemoryError\b|signal:? (SIGKILL|9|killed)\b|Killed signal terminated|^Killed$/m;
const NO_SUCH_PROGRAM = /([\w.+-]{1,40}): (?:command )?not found|env: .?([\w.+-]{1,40}).?: No such file/;
/** Build tools hide the shell's status behind their own. These are node-gyp's, make's, setuptools' and cargo's words. */
const NO_BUILD_TOOL =
  /not found: (make)\b|make.{0,6}: (g\+\+|c\+\+|gcc|cc): (?:No such file|Command not found)|Could not find any (Python)|command '(gcc|cc)' failed: No such file|linker `(cc)` not found/;
const NO_CONNECTION =
  /\b(ENOTFOUND|EAI_AGAIN|ECONNRESET|ECONNREFUSED|ETIMEDOUT|E(NET|HOST)UNREACH)\b|resolve host|name resolution|Connection (reset|refused|timed out)|Failed to (connect|download)|socket disconnected|SSL_ERROR_SYSCALL|tunnel failed|Network is unreachable|could not be downloaded/i;
const HOST =
  /(?:https?:\/\/(?:[^\s/@]{1,200}@)?|(?:ENOTFOUND|EAI_AGAIN|host:?|connect to|connection to) |host=')((?:[a-z\d-]{1,63}\.){1,8}[a-z]{2,20})(?![\w.-]*\w)/gi;
const PRIVATE_HOST = /\.(internal|local|localhost|test)$/;
const MOST_HOSTS = 4;
/** On every allow list that is known, so a guest that reaches it has a working network. */
const CONTROL_HOST = "github.com";

/** Names that say nothing of the user's work, so that a record may hold them. */
const WELL_KNOWN = new Set(
  `node npm npx pnpm yarn bun deno corepack python python3 pip pip3 uv poetry pytest make cmake gcc g++ cc c++ clang go cargo
  rustc java mvn gradle ruby bundle php composer dotnet git curl wget jq rg tar gzip unzip docker psql sudo tsc jest vitest
  binaries.prisma.sh download.cypress.io cdn.cypress.io cdn.playwright.dev storage.googleapis.com nodejs.org`.split(
    /\s+/,
  ),
);

/** A cause as a record may hold it when the commands are not kept. */
export function withoutPrivateNames(cause: WorkCause): WorkCause {
  const name = cause.code === "missing-tool" ? cause.tool : cause.code === "blocked-host" ? cause.host : undefined;
  return name === undefined || WELL_KNOWN.has(name) ? cause : ({ code: cause.code } as WorkCause);
}

/** What a failed command's status and output point to, if it is something that the sandbox lacked. */
export function shortageIn(status: number, output: string, memoryGiB?: number): WorkCause | undefined {
  if (OUT_OF_DISK.test(output)) return { code: "out-of-disk" };
  if (status === KILLED || OUT_OF_MEMORY.test(output)) return { code: "out-of-memory", memoryGiB };
  const named = (status === NOT_FOUND ? NO_SUCH_PROGRAM.exec(output) : null) ?? NO_BUILD_TOOL.exec(output);
  if (status !== NOT_FOUND && !named) return undefined;
  return { code: "missing-tool", tool: named?.slice(1).find(Boolean)?.toLowerCase() };
}

/** The public hosts that a failed command names, if it speaks of a failed connection. Those on such a line come first. */
export function hostsIn(output: string): string[] {
  const complaints = output.split("\n").filter((line) => NO_CONNECTION.test(line));
  if (complaints.length === 0) return [];
  const hosts = [...`${complaints.join("\n")}\n${output}`.matchAll(HOST)].map(([, host = ""]) => host.toLowerCase());
  return [...new Set(hosts)].filter((host) => host !== CONTROL_HOST && !PRIVATE_HOST.test(host)).slice(0, MOST_HOSTS);
}

/** Asks each host for its headers, side by side, and prints curl's status for each. */
export function reachProbe(hosts: readonly string[]): string {
  const all = [CONTROL_HOST, ...hosts].map(quote).join(" ");
  return `for host in ${all}; do (curl -skI -m 8 "https://$host/" >/dev/null; echo "reach $host $?") & done; wait`;
}

/** A host that the guest could not reach while it could reach another. With no network at all, the fault is the provider's. */
export function blockedHost(hosts: readonly string[], probed: string): string | undefined {
  const statuses = new Map([...probed.matchAll(/^reach (\S+) (\d+)/gm)].map(([, host, status]) => [host, status]));
  return statuses.get(CONTROL_HOST) === "0" ? hosts.find((host) => (statuses.get(host) ?? "0") !== "0") : undefined;
}

const COMPLAINT = /\b(error|err!|fatal|fail(ed|ure)?|exception|panic|cannot|denied|not ok)\b|Error\b|^Traceback/i;
const SHOWN = { fromComplaint: 8, tail: 10, lineCharacters: 200 };

/** The lines of an output that are likeliest to hold the cause: the first complaint, any known fault, and the end. */
export function tellingLines(output: string): string[] {
  const lines = output.split(/[\r\n]+/).filter((line) => line.trim() !== "");
  const firstOf = (pattern: RegExp) => lines.findIndex((line) => pattern.test(line));
  const complaint = Math.max(0, firstOf(COMPLAINT));
  const faults = [OUT_OF_DISK, OUT_OF_MEMORY, NO_SUCH_PROGRAM, NO_BUILD_TOOL, NO_CONNECTION].map(firstOf);
  const isShown = (at: number) =>
    (at >= complaint && at < complaint + SHOWN.fromComplaint) || faults.includes(at) || at >= lines.length - SHOWN.tail;
  return lines.flatMap((line, at) => {
    if (isShown(at)) return abridge(line, SHOWN.lineCharacters);
    return at === 0 || isShown(at - 1) ? "…" : [];
  });
}
