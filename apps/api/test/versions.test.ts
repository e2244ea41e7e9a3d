import fc from "fast-check";
import { expect, test } from "vitest";
import { replacements } from "../src/benchmarks/runs/versions.ts";

const version = (id, fields) => ({
  id,
  runId: "run",
  providers: ["e2b"],
  timings: id,
  timed: true,
  setting: "usual",
  credited: false,
  trials: 10,
  complete: true,
  misstated: false,
  ...fields,
});

test("whatever the order, the file that got furthest and states its figures rightly stands", () => {
  const files = [
    version("early", { trials: 2, complete: false }),
    version("later", { trials: 10, complete: false }),
    version("wrong", { misstated: true }),
    version("right"),
    version("another run", { runId: "other", trials: 1 }),
    version("other providers", { providers: ["modal"], trials: 1 }),
  ];
  const stands = (order) => {
    const replaced = replacements(order);
    expect(replaced.map(({ id }) => id).sort()).toEqual(["early", "later", "wrong"]);
    expect(replaced.map(({ replacedBy }) => replacedBy)).toEqual(Array(3).fill("right"));
  };
  fc.assert(fc.property(fc.shuffledSubarray(files, { minLength: files.length }), stands), { seed: 1, numRuns: 50 });
});

test("a correction may remove a trial, and a top-up that was interrupted still holds more", () => {
  expect(replacements([version("first"), version("mended", { trials: 9 })])).toMatchObject([{ id: "first" }]);
  const toppedUp = version("topped up", { trials: 12, complete: false });
  expect(replacements([toppedUp, version("first")])).toMatchObject([
    { id: "first", reason: expect.stringContaining("more") },
  ]);
});

test("a repository's file continues the operator's own, but never replaces a complete one", () => {
  const theirs = version("theirs", { credited: true, trials: 99, endedAt: "later" });
  expect(replacements([version("own"), theirs])).toMatchObject([{ id: "theirs" }]);
  expect(replacements([theirs, version("own", { complete: false })])).toMatchObject([{ id: "own" }]);
});

test("two runs are not one for having failed alike, or for sharing an id and no date", () => {
  const failed = { timings: "none", timed: false, credited: true };
  expect(replacements([version("a", failed), version("b", { ...failed, runId: "other" })])).toEqual([]);
  expect(replacements([version("a", { setting: null }), version("b", { setting: null })])).toEqual([]);
});
