import { readdirSync, readFileSync, readlinkSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { runProgram } from "./program.ts";

export interface HostProcess {
  pid: number;
  parent: number;
  group: number;
  /** Its arguments and its environment. */
  text: string;
  /** What it has open as descriptor 9, where the table can tell. */
  tether?: string;
}

const PROCESSES_A_TURN = 16;

/** Gives "" for a process that has ended, or that belongs to another user. */
function attempt(read: () => string): string {
  try {
    return read();
  } catch {
    return "";
  }
}

async function readProc(): Promise<HostProcess[]> {
  const table: HostProcess[] = [];
  const pids = readdirSync("/proc").filter((name) => /^\d+$/.test(name));
  for (const [index, pid] of pids.entries()) {
    // Other trials are being timed on this event loop.
    if (index % PROCESSES_A_TURN === 0) await setImmediate();
    const read = (name: string) => attempt(() => readFileSync(`/proc/${pid}/${name}`, "utf8"));
    const stat = read("stat");
    const [state, parent, group] = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    if (!state || state === "Z" || group === "0") continue;
    table.push({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      text: `${read("cmdline")}${read("environ")}`.replaceAll("\0", " "),
      tether: attempt(() => readlinkSync(`/proc/${pid}/fd/9`)),
    });
  }
  return table;
}

/** The table where there is no /proc. These options mean the same to the `ps` of macOS and of Linux. */
export async function readPs(): Promise<HostProcess[]> {
  const columns = ["pid=", "ppid=", "pgid=", "stat=", "command="].flatMap((column) => ["-o", column]);
  const chunks: Buffer[] = [];
  const ps = { argv: ["/bin/ps", "axeww", ...columns], env: process.env };
  const { exitCode, stderr } = await runProgram(ps, { onStdout: (chunk) => chunks.push(chunk) });
  if (exitCode !== 0) throw new Error(`ps failed: ${stderr}`);
  return String(Buffer.concat(chunks))
    .split("\n")
    .flatMap((line) => {
      const [, pid, parent, group, state, text] = /^\s*(\d+)\s+(\d+)\s+(\d+)\s+(\S+)\s+(.*)$/s.exec(line) ?? [];
      if (!state || state.startsWith("Z")) return [];
      return [{ pid: Number(pid), parent: Number(parent), group: Number(group), text: `${text} ` }];
    });
}

let current: Promise<unknown> = Promise.resolve();
let next: Promise<HostProcess[]> | undefined;

/** The living processes, read after this call began. A hundred callers at once share one reading. */
export function processTable(): Promise<HostProcess[]> {
  if (next) return next;
  next = current.then(() => {
    next = undefined;
    return process.platform === "linux" ? readProc() : readPs();
  });
  current = next.catch(() => {});
  return next;
}
