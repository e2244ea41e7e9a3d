import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../contracts/adapter.ts";
import type { ExecResult } from "../../contracts/sandbox.ts";
import { AdapterError } from "../../errors.ts";
import { quote } from "../../support/shell.ts";
import { stateFolder } from "../host/folders.ts";
import { type Invocation, lastLines, runProgram } from "../host/program.ts";
import { STARTED } from "../host/script.ts";

/** ssh keeps the first value that it is given for an option, so the user's own arguments go before these. */
const SETTINGS = [
  // One connection carries every call. After a cut the next call makes another, which is how clean-up gets through.
  ...["ControlMaster=auto", "ControlPersist=600"],
  // Routers drop a connection that is silent for minutes, and a dead one must be noticed.
  ...["ServerAliveInterval=30", "ConnectTimeout=30"],
  // Nobody is there to answer a question, so a host key that ssh would ask about is refused.
  "BatchMode=yes",
  ...["RequestTTY=no", "RemoteCommand=none", "ForwardAgent=no", "ForwardX11=no", "ClearAllForwardings=yes"],
  "LogLevel=ERROR",
].map((setting) => `-o${setting}`);

/** ssh exits with this when it fails itself. A command that does the same also prints `OWN_STATUS`. */
const SSH_FAILED = 255;
const OWN_STATUS = "__arena_status_255__";

/** Runs commands on another machine through the user's own `ssh`, with their configuration, keys and known hosts. */
export class Ssh {
  #socket: string | undefined;

  constructor(
    private readonly destination: string,
    private readonly userArguments: string[],
    private readonly env: Env,
  ) {}

  /** `command` is a line for the other machine's login shell. */
  invocation(command: string): Invocation {
    const line = `${command}; code=$?; [ $code != ${SSH_FAILED} ] || printf ${OWN_STATUS} >&2; exit $code`;
    return { argv: [...this.#ssh(), "--", this.destination, line], env: this.env, settle: (end) => this.#settle(end) };
  }

  async close(): Promise<void> {
    if (!this.#socket || !existsSync(this.#socket)) return;
    const argv = [...this.#ssh(), "-O", "exit", "--", this.destination];
    await runProgram({ argv, env: this.env }, { signal: AbortSignal.timeout(10_000) });
  }

  #ssh(): string[] {
    this.#socket ??= join(stateFolder("ssh"), randomBytes(8).toString("hex"));
    return ["ssh", `-oControlPath=${this.#socket}`, ...this.userArguments, ...SETTINGS];
  }

  #settle(result: ExecResult): ExecResult {
    const { exitCode, stderr } = result;
    if (exitCode !== SSH_FAILED) return result;
    if (stderr.includes(OWN_STATUS)) return { ...result, stderr: stderr.replace(OWN_STATUS, "") };
    const byHand = `Run \`ssh ${[...this.userArguments.map(quote), this.destination].join(" ")}\` to see why`;
    const said = (pattern: RegExp) => pattern.exec(stderr)?.[0].trim();
    // Once a command has begun, this stream also holds its own words, which may be those of another ssh.
    if (!stderr.includes(STARTED)) {
      const refusal = { nothingCreated: true };
      if (said(/^Host key verification failed/m)) {
        throw new AdapterError("credentials", `The server's host key is unknown, or has changed. ${byHand}.`, refusal);
      }
      if (said(/Permission denied \(|Too many authentication failures/)) {
        throw new AdapterError(
          "credentials",
          `The server refused your key. ${byHand}: it must work with no prompt.`,
          refusal,
        );
      }
      const unreachable = said(
        /^ssh: (connect to|Could not resolve) .*|^(kex|ssh)_exchange_identification.*|.*during banner exchange/m,
      );
      if (unreachable) throw new AdapterError("error", unreachable, { ...refusal, unreachable: true });
      if (said(/^command-line|Bad configuration option|^usage: ssh/m)) {
        throw new AdapterError("own-fault", `ssh refused its settings: ${lastLines(stderr)} ${byHand}.`, refusal);
      }
    }
    throw new AdapterError("error", "The SSH connection was lost.");
  }
}
