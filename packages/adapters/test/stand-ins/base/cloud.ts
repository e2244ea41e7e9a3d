import { randomBytes } from "node:crypto";
import { setMaxListeners } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { type Answer, Dropped, type Fault, Faults, type Operation, Refusal, type Subject } from "./faults.ts";
import { type Command, type Ending, Machine, type MachineRequest } from "./machine.ts";

/** Plain JSON, so that it can be sent to another process. */
export interface CloudOptions {
  /** Milliseconds added to every such operation. */
  delays?: Record<Operation, number>;
  /** Creates past `limit` get a 429. A destroyed machine counts for `lagMs` more. */
  quota?: { limit: number; lagMs?: number };
  /** Reported for every command in place of running it, so that a benchmark does not time Bash. */
  answer?: Answer;
}

/** What every provider does, whatever its protocol. A stand-in translates its wire format to these calls. */
export class Cloud {
  readonly faults = new Faults();
  /** The living machines. */
  readonly machines = new Map<string, Machine>();
  /** How often each operation was asked for, refused or not. */
  requests: Record<Operation, number> = {};
  created = 0;
  mostAlive = 0;
  #releasedAt: number[] = [];
  #root = mkdtempSync(join(tmpdir(), "arena-stand-in-"));
  #epoch = new AbortController();

  constructor(public options: CloudOptions = {}) {}

  /** Counts an operation and applies its delay and fault. Throws `Refusal` or `Dropped`. */
  async perform<T>(operation: Operation, subject: Subject, work: (fault?: Fault) => T | Promise<T>) {
    this.requests[operation] = (this.requests[operation] ?? 0) + 1;
    const fault = this.faults.next(operation, subject);
    const delayMs = (this.options.delays?.[operation] ?? 0) + (fault?.kind === "delay" ? fault.ms : 0);
    if (delayMs > 0) await this.#wait(delayMs);
    if (fault?.kind === "hang") await this.#wait();
    if (fault?.kind === "status") {
      throw new Refusal(fault.status, fault.message ?? "Injected fault", fault.retryAfterSeconds);
    }
    const result = await work(fault);
    if (fault?.kind !== "lost-reply") return result;
    if (fault.hang) await this.#wait();
    throw fault.status ? new Refusal(fault.status, "Injected fault") : new Dropped();
  }

  /** `existing` gives the machine that an earlier request with the same idempotency key made, if any. */
  create(request: MachineRequest = {}, existing?: () => Machine | undefined) {
    return this.perform("create", { labels: request.labels }, () => existing?.() ?? this.#add(request));
  }

  get(id: string) {
    return this.perform("get", { id }, () => this.machine(id));
  }

  /** The machines that have all of these labels, oldest first. */
  list(labels: Record<string, string> = {}) {
    const wanted = Object.entries(labels);
    return this.perform("list", { labels }, () =>
      [...this.machines.values()].filter((machine) => wanted.every(([name, value]) => machine.labels[name] === value)),
    );
  }

  destroy(id: string) {
    return this.perform("destroy", { id }, (fault) => {
      const machine = this.machine(id);
      if (fault?.kind !== "ignore") this.remove(id);
      return machine;
    });
  }

  /** Output is both streamed to `onOutput` and returned. */
  exec(id: string, command: Command) {
    return this.perform("exec", { id, argv: command.argv }, async (fault) => {
      const machine = this.machine(id);
      const keepBytes = fault?.kind === "cut-output" ? (fault.keepBytes ?? 0) : Number.POSITIVE_INFINITY;
      const room = { stdout: keepBytes, stderr: keepBytes };
      const chunks = { stdout: [] as Buffer[], stderr: [] as Buffer[] };
      const onOutput = (stream: "stdout" | "stderr", whole: Buffer) => {
        const chunk = whole.subarray(0, room[stream]);
        if (chunk.length === 0) return;
        room[stream] -= chunk.length;
        chunks[stream].push(chunk);
        command.onOutput?.(stream, chunk);
      };
      command.onStart?.();
      const answer = fault?.kind === "answer" ? fault : this.options.answer;
      let ending: Ending = { exitCode: answer?.exitCode ?? 0, timedOut: false };
      if (fault?.kind === "vanish") {
        if (!answer) machine.run({ ...command, onOutput }).catch(() => {});
        await this.#wait(fault.afterMs ?? 0);
        this.remove(id);
        throw new Dropped();
      }
      if (answer)
        for (const stream of ["stdout", "stderr"] as const) onOutput(stream, Buffer.from(answer[stream] ?? ""));
      else ending = await machine.run({ ...command, onOutput });
      return { ...ending, stdout: Buffer.concat(chunks.stdout), stderr: Buffer.concat(chunks.stderr) };
    });
  }

  /** Looks a machine up without counting a request. Refuses with 404. */
  machine(id: string) {
    const machine = this.machines.get(id);
    if (!machine) throw new Refusal(404, `Sandbox ${id} not found`);
    return machine;
  }

  /** Ends a machine behind the client's back. */
  remove(id: string) {
    this.machines.get(id)?.end();
    if (this.machines.delete(id) && this.options.quota?.lagMs) this.#releasedAt.push(performance.now());
  }

  stats() {
    return {
      requests: { ...this.requests },
      alive: this.machines.size,
      created: this.created,
      mostAlive: this.mostAlive,
    };
  }

  /** Drops waiting requests, and forgets every machine, fault and count. The options stay. */
  reset() {
    this.#epoch.abort();
    this.#epoch = new AbortController();
    for (const id of [...this.machines.keys()]) this.remove(id);
    this.faults.clear();
    this.requests = {};
    this.#releasedAt = [];
    this.created = this.mostAlive = 0;
  }

  close() {
    this.reset();
    rmSync(this.#root, { recursive: true, force: true, maxRetries: 3 });
  }

  #add(request: MachineRequest) {
    const { limit = Number.POSITIVE_INFINITY, lagMs = 0 } = this.options.quota ?? {};
    this.#releasedAt = this.#releasedAt.filter((at) => performance.now() - at < lagMs);
    if (this.machines.size + this.#releasedAt.length >= limit) {
      throw new Refusal(429, `Concurrent sandbox quota of ${limit} reached`);
    }
    const machine = new Machine(request.id ?? `m${randomBytes(10).toString("hex")}`, this.#root, request);
    this.machines.set(machine.id, machine);
    this.created++;
    this.mostAlive = Math.max(this.mostAlive, this.machines.size);
    return machine;
  }

  /** With no time given, waits until the next reset. */
  async #wait(ms = 2 ** 31 - 1) {
    const { signal } = this.#epoch;
    setMaxListeners(0, signal);
    await sleep(ms, undefined, { signal }).catch(() => Promise.reject(new Dropped()));
  }
}
