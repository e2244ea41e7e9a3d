import { readRun, serializeRun } from "@arena/results";
import { MemoryShelf, type Remember } from "./memory-shelf.ts";
import { summarizeRun } from "./runs/pack.ts";
import { inThisProcess } from "./scorer/scorer.ts";
import type { ShelfOfFiles } from "./stored-shelf.ts";

async function loadExamples(remember?: Remember): Promise<ShelfOfFiles> {
  const { EXAMPLES } = await import("../../examples/index.ts");
  const held = EXAMPLES.map((record) => {
    const run = readRun(JSON.stringify(record));
    const text = serializeRun(run);
    const { row, kind } = summarizeRun(text, run);
    return { row, kind: kind && { ...kind, example: true as const }, scores: [], text: () => text };
  });
  // They are small enough to score between two requests.
  return new MemoryShelf(held, inThisProcess, remember);
}

/** Shows the shipped example in each family that has no run. Examples are never stored, listed or exported. */
export function withExamples(own: ShelfOfFiles, remember?: Remember): ShelfOfFiles {
  let examples: Promise<ShelfOfFiles> | undefined;
  const shipped = () => (examples ??= loadExamples(remember));
  const orShipped = async <Item>(list: (shelf: ShelfOfFiles) => Promise<Item[]>) => {
    const items = await list(own);
    return items.length > 0 ? items : list(await shipped());
  };
  const holderOf = async (id = "") => ((await own.find(id)) ? own : shipped());
  return {
    series: (family) => orShipped((shelf) => shelf.series(family)),
    runsOf: (series, near) => orShipped((shelf) => shelf.runsOf(series, near)),
    withdrawn: (family) => own.withdrawn(family),
    find: async (id) => (await own.find(id)) ?? (await shipped()).find(id),
    report: async (id, options) => (await holderOf(id)).report(id, options),
    digests: async (series, ids, variant) => (await holderOf(ids[0])).digests(series, ids, variant),
    // A series of examples has one run, so it is never pooled.
    pooled: (series, variant) => own.pooled(series, variant),
    async *raw(id) {
      yield* (await holderOf(id)).raw(id);
    },
  };
}
