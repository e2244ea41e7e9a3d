import type { Env, Problem } from "../../contracts/adapter.ts";
import type { ExecResult } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { type Invocation, lastLines, type RunOptions, runProgram } from "../host/program.ts";
import { findProgram } from "../host/requirements.ts";

const CHECK_MS = 30_000;

/** The docker or podman command. Only what both understand is used. */
export class Engine {
  #command: string[] | undefined;

  constructor(
    private readonly configured: string[] | undefined,
    private readonly env: Env,
  ) {}

  /** The client gets the user's whole environment, to find its daemon. A container gets none of it unasked. */
  invocation(args: string[], variables: Env = {}): Invocation {
    return { argv: [...(this.#find() ?? this.configured ?? ["podman"]), ...args], env: { ...this.env, ...variables } };
  }

  attempt(args: string[], options: RunOptions, variables?: Env): Promise<ExecResult> {
    return runProgram(this.invocation(args, variables), options);
  }

  /** The standard output of a command that must succeed. */
  async output(args: string[], options: RunOptions, variables?: Env): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options, variables);
    if (exitCode === 0) return stdout.trim();
    const reason = lastLines(stderr || stdout);
    throw new AdapterError("error", `The container engine's ${args[0]} failed: ${reason}`, { output: stderr });
  }

  missing(): Problem[] {
    if (this.#find()) return [];
    const cause = this.configured ? `${this.configured[0]} is not on PATH.` : "Neither podman nor docker is on PATH.";
    return [{ cause, remedy: "Install Podman or Docker, or name it in the adapter's command option." }];
  }

  async problems(): Promise<Problem[]> {
    if (!this.#find()) return this.missing();
    try {
      await this.output(["ps", "--quiet"], { signal: AbortSignal.timeout(CHECK_MS) });
      return [];
    } catch (error) {
      const remedy =
        "Start the engine (Docker Desktop, dockerd or podman machine start), and check that you may use it.";
      return [{ cause: (error as Error).message, remedy }];
    }
  }

  #find(): string[] | undefined {
    for (const [name = "", ...flags] of this.configured ? [this.configured] : [["podman"], ["docker"]]) {
      if (this.#command) break;
      const program = findProgram(name, this.env);
      if (program) this.#command = [program, ...flags];
    }
    return this.#command;
  }
}
