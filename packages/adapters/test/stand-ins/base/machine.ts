import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join } from "node:path";
import type { Readable } from "node:stream";
import { Dropped } from "./faults.ts";

export interface MachineRequest {
  /** Defaults to a random one. */
  id?: string;
  labels?: Record<string, string>;
  /** Whatever else the stand-in keeps: by convention `vcpu`, `memoryGiB`, `region`, `image` and `lifetimeMs`. */
  // biome-ignore lint/suspicious/noExplicitAny: each provider keeps its own fields
  details?: Record<string, any>;
}

export interface Command {
  argv: string[];
  env?: Record<string, string>;
  stdin?: Readable;
  /** The provider's own limit, after which the command is killed. */
  timeoutMs?: number;
  /** Kills the command. */
  signal?: AbortSignal;
  /** Called once the command is accepted, before any output. */
  onStart?(): void;
  onOutput?(stream: "stdout" | "stderr", chunk: Buffer): void;
}

export interface Ending {
  /** 128 plus the signal's number for a killed command. */
  exitCode: number;
  signal?: NodeJS.Signals;
  timedOut: boolean;
}

function killGroup({ pid }: ChildProcess) {
  try {
    if (pid) process.kill(-pid, "SIGKILL");
  } catch {
    // It has already ended.
  }
}

/** A pretend machine: a folder, and the processes started in it. It isolates nothing. */
export class Machine {
  readonly createdAt = new Date();
  readonly labels: Record<string, string>;
  readonly details: NonNullable<MachineRequest["details"]>;
  readonly folder: string;
  alive = true;
  #running = new Set<ChildProcess>();
  #used = false;

  constructor(
    readonly id: string,
    root: string,
    request: MachineRequest,
  ) {
    this.labels = request.labels ?? {};
    this.details = request.details ?? {};
    this.folder = join(root, encodeURIComponent(id));
  }

  get runningCommands() {
    return this.#running.size;
  }

  /** Rejects with `Dropped` if the machine goes while the command runs. */
  run({ argv: [program = "", ...args], env, stdin, timeoutMs, signal, onOutput }: Command) {
    if (!this.alive) return Promise.reject(new Dropped());
    if (!this.#used) mkdirSync(join(this.folder, ".tmp"), { recursive: true });
    this.#used = true;
    const child = spawn(program, args, {
      cwd: this.folder,
      env: { PATH: process.env.PATH, HOME: this.folder, TMPDIR: join(this.folder, ".tmp"), ...env },
      stdio: [stdin ? "pipe" : "ignore", "pipe", "pipe"],
      detached: true,
    });
    this.#running.add(child);
    if (child.stdin) stdin?.pipe(child.stdin.on("error", () => {}));
    let timedOut = false;
    const kill = () => killGroup(child);
    const expire = () => {
      timedOut = true;
      kill();
    };
    const timer = timeoutMs ? setTimeout(expire, timeoutMs) : undefined;
    signal?.addEventListener("abort", kill);
    if (signal?.aborted) kill();
    child.stdout?.on("data", (chunk) => onOutput?.("stdout", chunk));
    child.stderr?.on("data", (chunk) => onOutput?.("stderr", chunk));
    child.on("error", (error) => onOutput?.("stderr", Buffer.from(`${error.message}\n`)));
    return new Promise<Ending>((resolve, reject) => {
      child.on("close", (code, killedBy) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", kill);
        this.#running.delete(child);
        if (!this.alive) reject(new Dropped());
        else if (killedBy) resolve({ exitCode: 128 + constants.signals[killedBy], signal: killedBy, timedOut });
        else resolve({ exitCode: code === null || code < 0 ? 127 : code, timedOut });
      });
    });
  }

  end() {
    this.alive = false;
    for (const child of this.#running) killGroup(child);
    if (this.#used) rmSync(this.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
