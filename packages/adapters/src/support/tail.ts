import { type ExecResult, MAX_OUTPUT_BYTES } from "../contracts/sandbox.ts";

/** Keeps the end of a stream in bounded memory. Characters that are split across chunks come out whole. */
export class Tail {
  #chunks: Buffer[] = [];
  #heldBytes = 0;
  #seenBytes = 0;

  constructor(readonly limitBytes = MAX_OUTPUT_BYTES) {}

  push(chunk: Uint8Array | string): this {
    const bytes = Buffer.from(chunk);
    this.#chunks.push(bytes);
    this.#heldBytes += bytes.length;
    this.#seenBytes += bytes.length;
    if (this.#heldBytes > 2 * this.limitBytes) {
      this.#chunks = [Buffer.from(this.#end())];
      this.#heldBytes = this.limitBytes;
    }
    return this;
  }

  get truncated(): boolean {
    return this.#seenBytes > this.limitBytes;
  }

  text(): string {
    const bytes = this.#end();
    let start = 0;
    // The cut may fall inside a character, whose remaining bytes are all 10xxxxxx.
    while (this.truncated && start < 3 && ((bytes[start] ?? 0) & 0xc0) === 0x80) start++;
    return bytes.toString("utf8", start);
  }

  #end(): Buffer {
    return Buffer.concat(this.#chunks).subarray(Math.max(0, this.#heldBytes - this.limitBytes));
  }
}

/** A result within the contract's bound, from streamed or whole output. `cut` says that the provider dropped some. */
export function boundedResult(exitCode: number, stdout: Tail | string, stderr: Tail | string, cut = false): ExecResult {
  const out = typeof stdout === "string" ? new Tail().push(stdout) : stdout;
  const err = typeof stderr === "string" ? new Tail().push(stderr) : stderr;
  return { exitCode, stdout: out.text(), stderr: err.text(), truncated: cut || out.truncated || err.truncated };
}
