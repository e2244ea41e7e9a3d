import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readTrace } from "../src/index.ts";

test("reads mini-swe-agent's own sample", () => {
  const path = join(process.env.ARENA_REFERENCE_DATA, "traces/mini-swe-agent.traj.json");
  const { format, steps } = readTrace(readFileSync(path));
  expect([format, ...steps.map((step) => [step.command, step.recorded])]).toEqual([
    "mini-swe-agent",
    ["echo 'hello world'", 0],
    ["echo COMPLETE_TASK_AND_SUBMIT_FINAL_OUTPUT", undefined],
  ]);
});
