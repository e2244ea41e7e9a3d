import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTrace } from "../../src/own-work/trace/read.ts";

test("reads mini-swe-agent's own sample", () => {
  const path = join(process.env.ARENA_REFERENCE_DATA, "traces/mini-swe-agent.traj.json");
  const { format, entries } = readTrace(readFileSync(path), path);
  expect([format, ...entries.map(({ step }) => [step.command, step.recorded])]).toEqual([
    "mini-swe-agent",
    ["echo 'hello world'", 0],
    ["echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT", undefined],
  ]);
});
