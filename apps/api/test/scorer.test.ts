import { serializeRun } from "@arena/results";
import { expect, onTestFinished, test } from "vitest";
import { SCORER_LIMITS, Scorer } from "../src/benchmarks/scorer/scorer.ts";
import { measuredRun } from "./support/published.ts";

function scorerWith(limits) {
  const scorer = new Scorer(limits);
  onTestFinished(() => scorer.stop());
  return { scorer, admit: () => scorer.run("admit", () => ({ file: serializeRun(measuredRun()), name: "a.json" })) };
}

test("a task past its time or past the queue's length is refused, and the next one is done", async () => {
  const limits = { ...SCORER_LIMITS, taskMs: 1, waiting: 1 };
  const { admit } = scorerWith(limits);
  const [first, second] = await Promise.allSettled([admit(), admit()]);
  expect([first.reason.code, second.reason.code]).toEqual(["too-large", "busy"]);
  limits.taskMs = SCORER_LIMITS.taskMs;
  expect((await admit()).scores).toHaveLength(1);
});

test("running out of memory is a refusal", async () => {
  const { admit } = scorerWith({ ...SCORER_LIMITS, heapMiB: 4 });
  await expect(admit()).rejects.toMatchObject({ status: 413, message: expect.stringContaining("4 MiB") });
});

test("stopping ends the tasks that wait", async () => {
  const { scorer, admit } = scorerWith(SCORER_LIMITS);
  const both = Promise.allSettled([admit(), admit()]);
  await new Promise(setImmediate);
  scorer.stop();
  expect((await both).map(({ reason }) => reason.code)).toEqual(["stopping", "stopping"]);
});
