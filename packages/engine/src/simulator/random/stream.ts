import type seedrandom from "seedrandom";
// @ts-expect-error The file has no types of its own. The package's entry would load six more generators and node:crypto.
import alea from "seedrandom/lib/alea.js";

/** Gives uniform numbers from 0, included, to 1. */
export type Draw = () => number;

/** One provider's draws for one task. Nothing else enters the key, so neither opponent nor lane can move them. */
export function stream(seed: string, provider: string, task: string): Draw {
  return (alea as typeof seedrandom.alea)(`${provider}\n${task}\n${seed}`);
}

/** A short name for a text, from two 32-bit multiplicative hashes. It tells texts apart and protects nothing. */
export function fingerprint(text: string): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return (first >>> 2).toString(32).padStart(6, "0") + (second >>> 2).toString(32).padStart(6, "0");
}
