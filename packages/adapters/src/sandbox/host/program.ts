import { type ChildProcess, spawn } from "node:child_process";
import type { Socket } from "node:net";
import { constants } from "node:os";
import { Readable } from "node:stream";
import type { Env } from "../../contracts/adapter.ts";
import type { ExecResult } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { boundedResult, Tail } from "../../support/tail.ts";

export interface Invocation {
  argv: readonly string[];
  env: Env;
  cwd?: string;
  input?: string | Uint8Array | Readable;
  /** Reads how the program ended. It throws where the program is only a way to another, and failed itself. */
  settle?(result: ExecResult): ExecResult;
}

export interface ProgramOptions {
  signal?: AbortSignal;
  /** Runs on abort, before the program's own group is killed, while its descendants can still be traced to it. */
  onAbort?(pid: number): Promise<void>;
  onOutput?(chunk: Buffer): void;
  /** Takes the standard output as bytes, which are then left out of the result. */
  onStdout?(chunk: Buffer): void;
}

/** How long a background process that inherited the pipes may hold up a finished command. */
const DRAIN_MS = 50;

/** Runs a program in a session of its own, with bounded output. An abort kills it and throws the signal's reason. */
export async function runProgram(invocation: Invocation, options: ProgramOptions = {}): Promise<ExecResult> {
  const { argv, env, cwd, input, settle = (result) => result } = invocation;
  const { signal, onAbort, onOutput, onStdout } = options;
  signal?.throwIfAborted();
  const [program = "", ...args] = argv;
  const stdout = new Tail();
  const stderr = new Tail();
  let child: ChildProcess;
  let exitCode: number;
  let stopping: Promise<void> | undefined;
  const stop = async () => {
    if (child.pid === undefined) return;
    // What this misses is caught when the sandbox is destroyed.
    await onAbort?.(child.pid).catch(() => {});
    if (child.exitCode === null && child.signalCode === null) sendSignal(-child.pid, "SIGKILL");
  };
  const abort = () => {
    stopping = stop();
  };
  try {
    const stdin = input === undefined ? "ignore" : "pipe";
    child = spawn(program, args, { env, cwd, detached: true, stdio: [stdin, "pipe", "pipe"] });
    signal?.addEventListener("abort", abort);
    feed(child, input);
    child.stdout?.on("data", onStdout ?? ((chunk: Buffer) => stdout.push(chunk) && onOutput?.(chunk)));
    child.stderr?.on("data", (chunk: Buffer) => stderr.push(chunk) && onOutput?.(chunk));
    exitCode = await finished(child);
  } catch (cause) {
    throw startFailure(program, cause);
  } finally {
    signal?.removeEventListener("abort", abort);
  }
  if (!stopping) return settle(boundedResult(exitCode, stdout, stderr));
  await stopping;
  throw signal?.reason;
}

const READY_POLL_MS = 5;

/**
 * Starts a program that outlives this call, and waits until `isReady` gives a value. That is handed what the program
 * has printed on its standard output and on descriptor 3, and on its standard error. The program's input stays open for as long as Arena runs.
 */
export function startProgram<T>(
  { argv: [program = "", ...args], env, cwd }: Invocation,
  isReady: (printed: string, errors: string) => T | undefined,
  signal: AbortSignal,
): Promise<{ ready: T; isRunning(): boolean }> {
  signal.throwIfAborted();
  const child = spawn(program, args, { env, cwd, detached: true, stdio: ["pipe", "pipe", "pipe", "pipe"] });
  const pipes = (child.stdio ?? []) as unknown as Socket[];
  const [printed, errors] = [new Tail(8192), new Tail(8192)];
  let timer: NodeJS.Timeout;
  let abort: () => void;
  let isSettled = false;
  return new Promise<{ ready: T; isRunning(): boolean }>((resolve, reject) => {
    const look = () => {
      if (isSettled) return;
      try {
        const ready = isReady(printed.text(), errors.text());
        if (ready !== undefined) resolve({ ready, isRunning: () => child.exitCode === null && !child.signalCode });
      } catch (error) {
        reject(error);
      }
    };
    timer = setInterval(look, READY_POLL_MS);
    abort = () => reject(signal.reason);
    signal.addEventListener("abort", abort);
    child.on("error", (cause) => reject(startFailure(program, cause)));
    finished(child).then(
      () =>
        reject(
          new AdapterError("error", `It ended as it started: ${lastLines(errors.text())}`, { output: errors.text() }),
        ),
      () => {},
    );
    for (const [descriptor, pipe] of pipes.entries()) {
      pipe.on("error", () => {});
      if (descriptor > 0)
        pipe.on("data", (chunk: Buffer) => (descriptor === 2 ? errors : printed).push(chunk) && look());
    }
  }).finally(() => {
    isSettled = true;
    clearInterval(timer);
    signal.removeEventListener("abort", abort);
    for (const handle of [child, ...pipes]) handle.unref();
  });
}

/** A program that stops reading says why by its exit code. One whose input cannot be read is killed, so that it fails. */
function feed(child: ChildProcess, input: Invocation["input"]): void {
  const stdin = child.stdin?.on("error", () => {});
  if (stdin && input instanceof Readable) input.on("error", () => child.kill("SIGKILL")).pipe(stdin);
  else stdin?.end(input);
}

export function sendSignal(pid: number, signal: NodeJS.Signals): void {
  try {
    process.kill(pid, signal);
  } catch {
    // It has ended, or is not ours to signal. The next reading of the table tells which.
  }
}

function startFailure(program: string, cause: unknown): AdapterError {
  const { code = "unknown cause" } = cause as NodeJS.ErrnoException;
  const overloaded = ["EAGAIN", "EMFILE", "ENFILE", "ENOMEM"].includes(code);
  return new AdapterError(overloaded ? "host-overload" : "own-fault", `Could not start ${program} (${code}).`);
}

function finished(child: ChildProcess): Promise<number> {
  return new Promise((resolve, reject) => {
    child.on("error", reject);
    child.once("exit", (code, signal) => {
      const done = () => {
        clearTimeout(timer);
        for (const stream of [child.stdout, child.stderr]) (stream as Socket | null)?.unref();
        resolve(code ?? 128 + (signal ? constants.signals[signal] : 0));
      };
      // The immediate lets a stalled event loop read what is already in the pipes.
      const timer = setTimeout(() => setImmediate(done), DRAIN_MS);
      child.once("close", done);
    });
  });
}

export function lastLines(text: string): string {
  return text.trim().split("\n").slice(-3).join(" ").slice(-500) || "it printed nothing";
}
