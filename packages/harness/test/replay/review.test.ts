import { expect, test } from "vitest";
import { excuseMisfit, failDisagreements, stepFailingEverywhere } from "../../src/families/replay-review.ts";

const success = (provider, exitCodes = "") => ({ provider, outcome: "success", metrics: {}, details: { exitCodes } });
const failure = (provider, step, kind = "wrong-output") => ({
  provider,
  outcome: "provider-failure",
  failure: { step, class: kind, message: "" },
});
const runOf = (trials) => ({ providers: [{ id: "a" }, { id: "b" }], trials });

test.each([
  ["more trials do not outvote a provider", [success("a", "1:2"), success("a", "1:2"), success("b")], ["a", "a"]],
  ["two providers outvote one", [success("a", "1:1"), success("b", "1:1"), success("c")], ["c"]],
  ["a missing program never wins", [success("a", "1:127"), success("b", "1:127"), success("c", "1:1")], ["a", "b"]],
  ["a flaky step fails its odd trial", [success("a", "4:1"), success("a", "4:1"), success("a")], ["a"]],
  ["a kill never wins", [success("a", "1:137"), success("b", "1:137"), success("c")], ["a", "b"]],
  ["alike is fine", [success("a", "1:127"), success("b", "1:127")], []],
])("%s", (_, trials, failed) => {
  const run = runOf(trials);
  expect(failDisagreements(run).map(({ provider }) => provider)).toEqual(failed);
  expect(run.trials.filter(({ outcome }) => outcome !== "success")).toHaveLength(failed.length);
});

test.each([
  ["both stop at the set-up", [failure("a", "setup"), failure("b", "setup")], 0],
  ["one got past it once", [failure("a", "step 2"), failure("b", "step 2"), success("a")], undefined],
  ["one never started", [failure("a", "step 2"), failure("b", "create", "error")], 2],
  [
    "one was interrupted",
    [failure("a", "step 2"), { provider: "b", outcome: "interrupted", step: "upload" }],
    undefined,
  ],
  ["only one hung", [failure("a", "step 2", "timeout"), failure("b", "create", "error")], undefined],
  ["both lost their connection", [failure("a", "step 2", "error"), failure("b", "step 2", "error")], undefined],
])("the step to excuse when %s", (_, trials, step) => {
  expect(excuseMisfit(runOf(trials))).toBe(step);
});

const ENDINGS = {
  ".": success,
  x: (id) => failure(id, "step 1"),
  t: (id) => failure(id, "step 1", "missing-tool"),
  c: (id) => failure(id, "create", "error"),
};

test.each([
  ["xx", "xx", undefined],
  ["xxx", "xxx", 1],
  ["xx.xx", "xxxxx", undefined],
  [".xxx", ".xxx", 1],
  ["t", "x", undefined],
  ["t", "xxx", 1],
  [".", "xxxx", undefined],
  ["ccc", "xxx", 1],
  ["ccc", "ccc", undefined],
  [".ccc", "xxxx", undefined],
])("rounds of %s and %s give up at step %s", (a, b, step) => {
  const trials = Object.entries({ a, b }).flatMap(([id, rounds]) =>
    [...rounds].map((ending, round) => ({ ...ENDINGS[ending](id), round })),
  );
  expect(stepFailingEverywhere(runOf(trials))).toBe(step);
});
