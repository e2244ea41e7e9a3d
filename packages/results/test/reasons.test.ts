import { expect, test } from "vitest";
import { digestRun, readRun, report, reportView, serializeRun, verifyFile } from "../src/index.ts";
import { addRunReason, reasonFor, setReason } from "../src/internal.ts";
import { runOf, starts } from "./support/runs.ts";

const field = { a: starts(5, 10), b: starts(2, 10) };

test.each([
  ["skipped", "lacks pause (It has no such call)", { code: "lacks", ability: "pause", detail: "It has no such call" }],
  ["stopped", "It could not be reached for 2 min.", { code: "unreachable", forMs: 120_000 }],
  ["stopped", "It kept refusing this account (quota): 429", { code: "account-refused", class: "quota", detail: "429" }],
  [
    "stopped",
    "2 resources may still be running there, so no more were made. Gone",
    { code: "unconfirmed-destroys", resources: 2, detail: "Gone" },
  ],
  ["unranked", "It is a toy.", { code: "stated", detail: "It is a toy." }],
])("a stored sentence gets its code: %s, %s", (setback, sentence, reason) => {
  const file = serializeRun(runOf("tti", field, { about: { b: { [setback]: sentence } } }));
  const { providers } = readRun(file);
  expect(reasonFor(providers[1], setback)).toEqual(reason);
  expect(providers[1][setback]).toBe(sentence);
  expect(verifyFile(file).ok).toBe(true);
});

test("a stored run's warnings and notes get their codes, once", () => {
  const warnings = [
    "The run was resumed at 2026-07-01T00:00:00.000Z, so its burst was split into smaller ones, which flatters a provider.",
    "The run stopped early: another round could have passed its budget of $2.00. Raise --max-usd to go on.",
    "The run stopped early, at its limit of 30.0 s.",
    "Something else.",
    "Not everything could be confirmed gone (1 on a, 2 on b). Run `arena sweep` to make sure.",
  ];
  const about = { a: { notes: ["E2B_API_URL points it at https://x.test, not at https://api.e2b.app."] } };
  const run = readRun(serializeRun(runOf("tti", field, { warnings, about, budget: { maxUsd: 2 } })));
  expect(run.warnings).toEqual(warnings);
  expect(run.reasons.map(({ reason }) => reason)).toEqual([
    { code: "resumed", at: "2026-07-01T00:00:00.000Z", splitBurst: true },
    { code: "out-of-money", maxUsd: 2 },
    { code: "out-of-time", maxMinutes: 0.5 },
    {
      code: "leftovers",
      on: [
        { provider: "a", count: 1 },
        { provider: "b", count: 2 },
      ],
    },
  ]);
  expect(run.providers[0].reasons).toEqual({ redirectedTo: "https://x.test" });
  expect(readRun(serializeRun(run))).toEqual(run);
});

test("rewording a reason changes no verdict", () => {
  const run = runOf("tti", field, { warnings: ["Ask about arena sweep."] });
  setReason(run.providers[0], "unranked", { code: "stated", detail: "a rank needs our blessing" });
  addRunReason(run, { code: "leftovers", on: [{ provider: "a", count: 1 }] });
  run.warnings[1] = run.reasons[0].warning = "Other words.";
  expect(digestRun(run).participants.map(({ reason }) => reason?.code)).toEqual([undefined, "stated"]);
  const weights = Object.fromEntries(reportView(report(run)).notes.map(({ text, weight }) => [text, weight]));
  expect(weights).toMatchObject({ "Ask about arena sweep.": "caution", "Other words.": "decisive" });
});
