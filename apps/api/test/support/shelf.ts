import { serializeRun } from "@arena/results";
import { MemoryShelf } from "../../src/benchmarks/memory-shelf.ts";
import { summarizeRun } from "../../src/benchmarks/runs/pack.ts";
import { inThisProcess } from "../../src/benchmarks/scorer/scorer.ts";

export function shelfOf(runs) {
  const held = runs.map((run) => {
    const text = serializeRun(run);
    return { ...summarizeRun(text, run), scores: [], text: () => text };
  });
  return new MemoryShelf(held, inThisProcess);
}
