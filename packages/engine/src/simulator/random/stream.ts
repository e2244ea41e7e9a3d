import type seedrandom from "seedrandom";
// @ts-expect-error The file has no types of its own. The package's entry would load six more generators and node:crypto.
import alea from "seedrandom/lib/alea.js";

/** Gives uniform numbers from 0, included, to 1. */
export type RandomStream = () => number;

/** One provider's draws for one task. Nothing else enters the key, so neither opponent nor lane can move them. */
export function stream(seed: string, provider: string, task: string): RandomStream {
  return (alea as typeof seedrandom.alea)(`${provider}\n${task}\n${seed}`);
}
