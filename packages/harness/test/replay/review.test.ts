import { expect, test } from "vitest";
import { excuseMisfit, failDisagreements } from "../../src/families/replay-review.ts";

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
  ["alike is fine", [success("a", "1:127"), success("b", "1:127")], []],
])("%s", (_, trials, failed) => {
  const run = runOf(trials);
  expect(failDisagreements(run).map(({ provider }) => provider)).toEqual(failed);
  expect(run.trials.filter(({ outcome }) => outcome !== "success")).toHaveLength(failed.length);
});

test.each([
  ["both stop at the set-up", [failure("a", "setup"), failure("b", "setup")], false, 0],
  ["one got past it once", [failure("a", "step 2"), failure("b", "step 2"), success("a")], true, undefined],
  ["one is not started yet", [failure("a", "step 2"), failure("b", "create", "error")], false, undefined],
  ["one never started", [failure("a", "step 2"), failure("b", "create", "error")], true, 2],
  [
    "one was interrupted",
    [failure("a", "step 2"), { provider: "b", outcome: "interrupted", step: "upload" }],
    true,
    undefined,
  ],
  ["only one hung", [failure("a", "step 2", "timeout"), failure("b", "create", "error")], true, undefined],
  ["both lost their connection", [failure("a", "step 2", "error"), failure("b", "step 2", "error")], true, undefined],
])("the step to excuse when %s", (_, trials, ended, step) => {
  expect(excuseMisfit(runOf(trials), ended)).toBe(step);
});
