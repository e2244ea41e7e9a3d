import { decodeText } from "@arena/results/internal";
import { readBounded } from "../../internal/read.ts";

const MOST_BYTES = 256 * 1024;

/** A Dockerfile or a .dockerignore. */
export async function readText(path: string): Promise<string> {
  return decodeText(await readBounded(path, MOST_BYTES), { name: path });
}
