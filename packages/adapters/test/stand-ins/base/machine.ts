import { type ChildProcess, spawn } from "node:child_process";
import { cpSync, lstatSync, mkdirSync, rmSync } from "node:fs";
import { constants } from "node:os";
import { join, resolve } from "node:path";
import type { Readable } from "node:stream";
import { Dropped, Refusal } from "./faults.ts";
import { coresSeen, type Hardware, withHardware } from "./guest.ts";
import { processesMarked, signalProcess } from "./processes.ts";

export interface MachineRequest {
  /** Defaults to a random one. */
  id?: string;
  labels?: Record<string, string>;
  /** The id of a snapshot whose files it starts with. */
  snapshot?: string;
  /**
   * Whatever else the stand-in keeps: by convention `vcpu`, `memoryGiB`, `region`, `image` and `lifetimeMs`.
   * `missing` lists the tools that its image lacks, `container` is as in `Hardware`, `offline` cuts its network, and
   * `allowedHosts` are the only ones that its curl reaches.
   */
  // biome-ignore lint/suspicious/noExplicitAny: each provider keeps its own fields
  details?: Record<string, any>;
}

export interface Command {
  argv: string[];
  env?: Record<string, string>;
  stdin?: Readable | string;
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

/** What the cloud gives each of its machines. */
export interface Host {
  root: string;
  cpuModel: string;
  env(missing: readonly string[]): Record<string, string>;
}

/** The usual ways onto the network are told that there is none. */
const OFFLINE = { npm_config_offline: "true", PIP_NO_INDEX: "1", GIT_ALLOW_PROTOCOL: "file" };

/** Copies files, folders and links, as a snapshot of a disk would. */
export function copyDisk(from: string, to: string) {
  const filter = (path: string) => !(lstatSync(path).isFIFO() || lstatSync(path).isSocket());
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
}

/** A pretend machine: a folder, and the processes started in it. It isolates nothing. */
export class Machine {
  readonly createdAt = new Date();
  readonly labels: Record<string, string>;
  readonly details: NonNullable<MachineRequest["details"]>;
  readonly folder: string;
  alive = true;
  paused = false;
  #running = new Set<ChildProcess>();
  /** The process groups of commands that ended and left something running. */
  #lingering = new Set<number>();
  #mayHaveDaemons = false;
  #used = false;

  constructor(
    readonly id: string,
    private readonly host: Host,
    request: MachineRequest,
  ) {
    this.labels = request.labels ?? {};
    this.details = request.details ?? {};
    this.folder = join(host.root, encodeURIComponent(id));
  }

  get runningCommands() {
    return this.#running.size;
  }

  /** Its folder, which is made on first use. */
  disk() {
    if (!this.#used) mkdirSync(join(this.folder, ".tmp"), { recursive: true });
    this.#used = true;
    return this.folder;
  }

  /** Where a file API's path lies. Nothing outside the machine's own folder can be reached. */
  locate(path: string) {
    const located = resolve(this.disk(), path);
    if (!`${located}/`.startsWith(`${this.folder}/`)) throw new Refusal(400, `${path} is outside the sandbox`);
    return located;
  }

  /** Rejects with `Dropped` if the machine goes while the command runs. */
  run({ argv, env, stdin, timeoutMs, signal, onOutput }: Command) {
    if (!this.alive) return Promise.reject(new Dropped());
    const { vcpu = 1, memoryGiB = 1, container, missing = [], offline, allowedHosts } = this.details;
    const hardware: Hardware = { vcpu, memoryGiB, container, cpuModel: this.host.cpuModel };
    const adapt = (script: string) => {
      this.#mayHaveDaemons ||= /\bsetsid\b|\bset -m\b/.test(script);
      return withHardware(script, hardware, `${this.folder}.hardware`);
    };
    const [program = "", ...args] = argv.map(adapt);
    const child = spawn(program, args, {
      cwd: this.disk(),
      env: {
        ...this.host.env(missing),
        ...(offline && OFFLINE),
        ...(allowedHosts && { STAND_IN_HOSTS: allowedHosts.join(" ") }),
        HOME: this.folder,
        TMPDIR: join(this.folder, ".tmp"),
        STAND_IN_CORES: String(coresSeen(hardware)),
        STAND_IN_MACHINE: this.folder,
        ...env,
      },
      stdio: [stdin ? "pipe" : "ignore", "pipe", "pipe"],
      detached: true,
    });
    const group = -(child.pid ?? Number.NaN);
    this.#running.add(child);
    child.stdin?.on("error", () => {});
    if (typeof stdin === "string") child.stdin?.end(adapt(stdin));
    else if (child.stdin) stdin?.pipe(child.stdin);
    let timedOut = false;
    const kill = () => signalProcess(group, "SIGKILL");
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
        if (signalProcess(group, 0)) this.#lingering.add(group);
        if (!this.alive) reject(new Dropped());
        else if (killedBy) resolve({ exitCode: 128 + constants.signals[killedBy], signal: killedBy, timedOut });
        else resolve({ exitCode: code === null || code < 0 ? 127 : code, timedOut });
      });
    });
  }

  /** Freezes its processes if its memory is kept, and otherwise ends them. */
  pause(keeps: "memory" | "disk") {
    this.paused = true;
    this.#signalAll(keeps === "memory" ? "SIGSTOP" : "SIGKILL");
  }

  resume() {
    this.paused = false;
    this.#signalAll("SIGCONT");
  }

  end() {
    this.alive = false;
    this.#signalAll("SIGKILL");
    if (!this.#used) return;
    for (const path of [this.folder, `${this.folder}.hardware`]) {
      rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    }
  }

  #signalAll(signal: NodeJS.Signals) {
    const groups = [...this.#running].flatMap(({ pid }) => (pid ? [-pid] : []));
    const daemons = this.#mayHaveDaemons ? processesMarked(`STAND_IN_MACHINE=${this.folder}`) : [];
    for (const pid of [...groups, ...this.#lingering, ...daemons]) signalProcess(pid, signal);
    if (signal === "SIGKILL") this.#lingering.clear();
  }
}
