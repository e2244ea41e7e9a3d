import { createHash, randomInt } from "node:crypto";

/** Without vowels, an id can never happen to spell a provider's name. */
const ALPHABET = "bcdfghjkmnpqrstvwxz";
const LENGTH = 28;

export const ID_PATTERN = new RegExp(`^[${ALPHABET}]{${LENGTH}}$`);

export const sha256 = (content: string | Uint8Array) => createHash("sha256").update(content).digest("hex");

/** About 119 random bits. */
export function randomId(): string {
  return Array.from({ length: LENGTH }, () => ALPHABET[randomInt(ALPHABET.length)]).join("");
}
