import { journalStart, readRun, report, serializeRun, verifyFile } from "@arena/results";
import fc from "fast-check";
import { expect, test } from "vitest";
import { roomForSeries } from "../../src/families/replay.ts";
import { Disclosure } from "../../src/own-work/disclosure.ts";

/** The record of a replay with every part as large as it may be. */
function runOf({ steps, providers, trials, letter, keepsCommands }) {
  const each = (make, length = steps) => Array.from({ length }, (_, index) => make(index));
  const span = (index) => ({ startMs: index * 1e5 + 0.25, endMs: index * 1e5 + 1e4 });
  const timeline = {
    lengthMs: 1e10,
    calls: each((step) => ({ ...span(step), step })),
    gaps: each((index) => ({ ...span(index), waitingFor: "person" }), steps * 2),
  };
  const text = letter.repeat(1100);
  const disclosure = new Disclosure(keepsCommands, (said) => said);
  const work = {
    steps: each(() => ({ kind: "command", command: text })),
    trace: { format: "any", skipped: [], timeline },
  };
  const run = {
    ...{ format: "arena-run", version: 1, id: "large", family: "replay", mode: "live", status: "complete" },
    ...{ parameters: {}, conditions: {}, versions: {}, warnings: [], trials: [] },
    providers: each((index) => ({ id: `p${index}` }), providers),
    replay: disclosure.record(work, text),
  };
  each((index) => disclosure.note(index + 1, () => text));
  disclosure.addOutputs(run);
  const hasRoom = roomForSeries(run, steps);
  const series = { stepMs: each(() => 1234.5), runtimeMs: each(() => 1023.125) };
  run.trials = run.providers.flatMap(({ id: provider }) =>
    each(
      (index) => ({
        ...{ provider, index, round: index, outcome: "success" },
        ...(hasRoom(provider) ? { metrics: {}, series } : { metrics: { sessionMs: steps * 1234.5 } }),
      }),
      trials,
    ),
  );
  return run;
}

test("whatever a replay writes can be read, up to 20,000 steps and any number of trials", () => {
  const sizes = fc.record({
    steps: fc.integer({ min: 1, max: 2000 }),
    providers: fc.integer({ min: 1, max: 3 }),
    trials: fc.integer({ min: 1, max: 10 }),
    letter: fc.constantFrom("a", "語", "\u0001"),
    keepsCommands: fc.boolean(),
  });
  const largest = { steps: 20_000, providers: 4, trials: 100, letter: "\u0001", keepsCommands: true };
  fc.assert(
    fc.property(sizes, (size) => {
      const run = runOf(size);
      expect(verifyFile(serializeRun(run), { name: "run.json" }).ok).toBe(true);
      const { standings } = report(readRun(journalStart(run), { name: "run.json" }));
      expect(standings[0].metrics.totalMs).toMatchObject({ n: size.trials, median: size.steps * 1234.5 });
    }),
    { seed: 1, numRuns: 4, examples: [[largest]], endOnFailure: true },
  );
}, 300_000);
