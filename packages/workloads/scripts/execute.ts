import { spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { Output, Workload } from "../src/workload.ts";

export interface Execution extends Output {
  wallMs: number;
  /** User and system time of the script and everything that it started. */
  cpuMs: number;
}

const TIMED = 'bash -c "$0" 3>&-; status=$?; times >&3; exit $status';

async function bash(script: string, cwd: string, env: NodeJS.ProcessEnv): Promise<Execution> {
  const start = performance.now();
  const child = spawn("bash", ["-c", TIMED, script], { cwd, env, stdio: ["ignore", "pipe", "pipe", "pipe"] });
  const exited = new Promise<number | null>((resolve, reject) => child.on("close", resolve).on("error", reject));
  const streams = Promise.all([1, 2, 3].map((fd) => text(child.stdio[fd] as Readable)));
  const [exitCode, [stdout = "", stderr = "", times = ""]] = await Promise.all([exited, streams]);
  const wallMs = performance.now() - start;
  let cpuMs = 0;
  for (const [, minutes, seconds = ""] of times.matchAll(/(\d+)m([\d.,]+)s/g)) {
    cpuMs += (Number(minutes) * 60 + Number(seconds.replace(",", "."))) * 1000;
  }
  return { exitCode: exitCode ?? 1, stdout, stderr, wallMs, cpuMs };
}

/** Runs a set-up and a command on this machine, in a new folder with a space in its name, and lists what they left. */
export async function execute(workload: Workload, env = process.env): Promise<Execution & { left: string[] }> {
  const folder = mkdtempSync(join(tmpdir(), "arena workload-"));
  try {
    const setup = workload.setup === undefined ? undefined : await bash(workload.setup, folder, env);
    const last = setup && setup.exitCode !== 0 ? setup : await bash(workload.command, folder, env);
    return { ...last, left: readdirSync(folder) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
