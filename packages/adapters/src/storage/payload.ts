import { createHash, randomFill } from "node:crypto";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import type { Payload } from "../contracts/storage.ts";

/** One buffer cannot hold the largest object that a single upload may carry. */
const CHUNK_BYTES = 256 * 2 ** 20;
const HASHED_A_TURN = 2 ** 20;

/** SHA-256 in hex. It yields as it goes, so that a large object holds up no timer or signal. */
export async function hashOf(chunks: readonly Uint8Array[]): Promise<string> {
  const hash = createHash("sha256");
  let sinceYield = 0;
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += HASHED_A_TURN) {
      const slice = chunk.subarray(at, at + HASHED_A_TURN);
      hash.update(slice);
      sinceYield += slice.length;
      if (sinceYield >= HASHED_A_TURN) sinceYield = await nextTurn(0);
    }
  }
  return hash.digest("hex");
}

/** Bytes that no store can compress, deduplicate or have cached. */
export async function randomPayload(sizeBytes: number): Promise<Payload> {
  const chunks: Uint8Array[] = [];
  for (let left = sizeBytes; left > 0; left -= CHUNK_BYTES) {
    const chunk = Buffer.allocUnsafeSlow(Math.min(left, CHUNK_BYTES));
    await promisify(randomFill)(chunk);
    chunks.push(chunk);
  }
  return { chunks, sizeBytes, sha256: await hashOf(chunks) };
}
