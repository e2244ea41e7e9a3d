import type { Call, Env, Problem } from "../../contracts/adapter.ts";
import type { ExecResult } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { quote } from "../../support/shell.ts";
import { type Invocation, lastLines, type ProgramOptions, runProgram } from "../host/program.ts";
import { findProgram, programProblems } from "../host/requirements.ts";
import type { Ssh } from "./ssh.ts";

const CHECK_MS = 30_000;

interface EngineInfo {
  host?: Partial<Record<"slirp4netns" | "pasta", { executable?: string }>>;
}

/** The docker or podman command, on this machine or through `ssh`. Only what both understand is used. */
export class Engine {
  #command: string[] | undefined;
  /** The `--network` that has no way to the host's loopback, or `none` if the engine has no such network. */
  privateNetwork: string | undefined;

  constructor(
    private readonly configured: string[] | undefined,
    private readonly env: Env,
    private readonly ssh?: Ssh,
  ) {}

  /** The client gets the user's whole environment, to find its daemon. A container gets none of it unasked. */
  invocation(args: string[], variables: Env = {}): Invocation {
    if (this.ssh) {
      const engine = this.configured?.map(quote) ?? ['"$(command -v podman || echo docker)"'];
      return this.ssh.invocation([...engine, ...args.map(quote)].join(" "));
    }
    return { argv: [...(this.#find() ?? this.configured ?? ["podman"]), ...args], env: { ...this.env, ...variables } };
  }

  attempt(args: string[], options: ProgramOptions, variables?: Env): Promise<ExecResult> {
    return runProgram(this.invocation(args, variables), options);
  }

  /** The standard output of a command that must succeed. */
  async output(args: string[], options: ProgramOptions, variables?: Env): Promise<string> {
    const { exitCode, stdout, stderr } = await this.attempt(args, options, variables);
    if (exitCode === 0) return stdout.trim();
    const reason = lastLines(stderr || stdout);
    throw new AdapterError("error", `The container engine's ${args[0]} failed: ${reason}`, { output: stderr });
  }

  /** Asks the engine once. Podman lists the helpers that it has, and Docker's bridge needs none. */
  async findPrivateNetwork(call: Call): Promise<string> {
    if (this.privateNetwork) return this.privateNetwork;
    const { host } = JSON.parse(await this.output(["info", "--format={{json .}}"], call)) as EngineInfo;
    const helper = (["slirp4netns", "pasta"] as const).find((name) => host?.[name]?.executable);
    this.privateNetwork = host ? (helper ?? "none") : "bridge";
    return this.privateNetwork;
  }

  missing(): Problem[] {
    if (this.ssh) return programProblems("ssh", this.env, "Install an OpenSSH client.");
    if (this.#find()) return [];
    const cause = this.configured ? `${this.configured[0]} is not on PATH.` : "Neither podman nor docker is on PATH.";
    return [{ cause, remedy: "Install Podman or Docker, or name it in the adapter's command option." }];
  }

  async problems(): Promise<Problem[]> {
    if (this.ssh || !this.#find()) return this.missing();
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
