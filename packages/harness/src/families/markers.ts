import { randomBytes } from "node:crypto";
import { AdapterError, type Sandbox } from "@arena/adapters";
import { exec, type SandboxScope, wrongOutput } from "./sandbox.ts";
import { ask } from "./sandbox-files.ts";

// Every path is relative, since a copy may have its folder somewhere else.

/** The holder answers in a file when it sees another. A signal could reach whichever process has its id after a restart. */
const hold = (marker: string) => `set -m
( trap '' HUP; while sleep 0.1; do [ -e arena-ask ] && echo ${marker} >arena-answer && rm arena-ask; done ) </dev/null >/dev/null 2>&1 &
echo $! >arena-holder`;

/** Waits up to ten seconds for the holder, two if its id seems to be another process's now, and none if it is gone. */
const ASK_HOLDER = `read -r holder <arena-holder; : >arena-answer; : >arena-ask
[ /proc/$holder/cwd -ef . ] && tries=100 || tries=20
for ((i = 0; i < tries; i++)); do [ -e arena-ask ] && kill -0 "$holder" 2>/dev/null && sleep 0.1 || break; done
read -r held <arena-answer; rm -f arena-ask arena-answer; echo "answer $held"`;

const newMarker = () => randomBytes(16).toString("hex");

/** What a sandbox is given before it is paused or saved: a marker and random data on disk, and a marker in memory. */
export class Markers {
  private readonly onDisk = newMarker();
  private readonly inMemory = newMarker();
  private checksum = "";

  constructor(
    private readonly scope: SandboxScope,
    private readonly timeoutMs: number,
  ) {}

  async plant(sandbox: Sandbox, dataBytes: number): Promise<void> {
    const write = `head -c ${dataBytes} /dev/urandom >arena-data && echo ${this.onDisk} >arena-marker || exit`;
    const script = `${write}\n${hold(this.inMemory)}\nsum=$(cksum <arena-data) && echo "answer $sum"`;
    this.checksum = await ask(this.scope, sandbox, "prepare", script, this.timeoutMs);
    // Otherwise a provider that ends background processes with their command would seem to have lost its memory.
    if (!(await this.isHeld(sandbox))) this.scope.details.memoryUnobserved = true;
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
    this.scope.details.survived = (await this.isHeld(sandbox)) ? "memory" : "files";
  }

  /** Overwrites the marker in the copy, and checks that the source still has its own. */
  async verifyApart(source: Sandbox, copy: Sandbox): Promise<void> {
    const show = 'echo "answer $(<arena-marker)"';
    await ask(this.scope, copy, "isolation", `echo changed >arena-marker && ${show}`, this.timeoutMs);
    if ((await ask(this.scope, source, "isolation", show, this.timeoutMs)) === this.onDisk) return;
    throw new AdapterError("wrong-output", "After a write to the copy, the source no longer has its marker.");
  }

  private async isHeld(sandbox: Sandbox): Promise<boolean> {
    return (await ask(this.scope, sandbox, "memory", ASK_HOLDER, this.timeoutMs)) === this.inMemory;
  }
}
