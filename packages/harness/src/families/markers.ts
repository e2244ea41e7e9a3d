import { randomBytes } from "node:crypto";
import { AdapterError, type Sandbox } from "@arena/adapters";
import { exec, type SandboxScope, wrongOutput } from "./sandbox.ts";
import { ask } from "./sandbox-files.ts";

// Every path is relative, since a copy may have its folder somewhere else.

const newMarker = () => randomBytes(16).toString("hex");

/** Waits up to ten seconds for the holder, two if its id seems to be another process's now, and none if it is gone. */
const ASK_HOLDER = `read -r holder <arena-holder; : >arena-answer
[ /proc/$holder/cwd -ef . ] && tries=100 || tries=20
for ((i = 0; i < tries; i++)); do [ ! -s arena-answer ] && kill -URG "$holder" 2>/dev/null && sleep 0.1 || break; done
read -r held <arena-answer; rm -f arena-answer; echo "answer $held"`;

/**
 * A background process that holds a marker in memory. It uses no CPU until it is asked, so its sandbox looks idle.
 * It is asked with SIGURG, which does nothing to another process that has its id after a restart.
 */
export class Holder {
  private readonly marker = newMarker();
  /** The script that starts it. */
  readonly start = `set -m
( trap '' HUP; trap 'echo ${this.marker} >>arena-answer' URG; sleep 1000000 & while kill -0 $!; do wait $!; done ) </dev/null >/dev/null 2>&1 &
echo $! >arena-holder`;

  constructor(
    private readonly scope: SandboxScope,
    private readonly timeoutMs: number,
  ) {}

  async answers(sandbox: Sandbox): Promise<boolean> {
    return (await ask(this.scope, sandbox, "memory", ASK_HOLDER, this.timeoutMs)) === this.marker;
  }
}

/** What a sandbox is given before it is paused or saved: a marker and random data on disk, and a marker in memory. */
export class Markers {
  private readonly onDisk = newMarker();
  private readonly holder: Holder;
  private checksum = "";

  constructor(
    private readonly scope: SandboxScope,
    private readonly timeoutMs: number,
  ) {
    this.holder = new Holder(scope, timeoutMs);
  }

  async plant(sandbox: Sandbox, dataBytes: number): Promise<void> {
    const write = `head -c ${dataBytes} /dev/urandom >arena-data && echo ${this.onDisk} >arena-marker || exit`;
    const script = `${write}\n${this.holder.start}\nsum=$(cksum <arena-data) && echo "answer $sum"`;
    this.checksum = await ask(this.scope, sandbox, "prepare", script, this.timeoutMs);
    // Otherwise a provider that ends background processes with their command would seem to have lost its memory.
    if (!(await this.holder.answers(sandbox))) this.scope.details.memoryUnobserved = true;
  }

  /** The timed first command. It gives its round trip. */
  async read(sandbox: Sandbox): Promise<number> {
    const script = 'read -r marker <arena-marker && echo "$marker"';
    const { value, ms } = await exec(this.scope, sandbox, "first-read", script, this.timeoutMs);
    if (value.exitCode === 0 && value.stdout.includes(this.onDisk)) return ms;
    throw wrongOutput("The marker that was written to disk did not come back.", value);
  }

  /** Checks the data, and records whether memory survived too. */
  async verify(sandbox: Sandbox): Promise<void> {
    const checksum = await ask(this.scope, sandbox, "verify", 'echo "answer $(cksum <arena-data)"', this.timeoutMs);
    if (checksum !== this.checksum) throw new AdapterError("wrong-output", "The data on disk came back changed.");
    this.scope.details.survived = (await this.holder.answers(sandbox)) ? "memory" : "files";
  }

  /** Overwrites the marker in the copy, and checks that the source still has its own. */
  async verifyApart(source: Sandbox, copy: Sandbox): Promise<void> {
    const show = 'echo "answer $(<arena-marker)"';
    await ask(this.scope, copy, "isolation", `echo changed >arena-marker && ${show}`, this.timeoutMs);
    if ((await ask(this.scope, source, "isolation", show, this.timeoutMs)) === this.onDisk) return;
    throw new AdapterError("wrong-output", "After a write to the copy, the source no longer has its marker.");
  }
}
