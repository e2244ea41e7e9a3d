import fc from "fast-check";
import { expect, test } from "vitest";
import {
  csvReport,
  InputError,
  journalStart,
  journalTrial,
  readRun,
  report,
  serializeRun,
  verifyFile,
} from "../src/index.ts";
import { markdownReport, parseJson } from "../src/internal.ts";
import { failed, ok, runOf, starts, theirFile } from "./support/runs.ts";

const run = runOf("tti", { a: [...starts(6, 100), failed()], b: starts(6, 200) });
const journal = journalStart({ ...run, trials: [] }) + run.trials.map(journalTrial).join("");
const msOf = (text) => readRun(text).trials.map(({ metrics }) => metrics?.timeMs);
const seeded = { seed: 7, numRuns: 100 };

test("any run survives its file, and verifies", () => {
  const name = fc.oneof(fc.string({ minLength: 1, unit: "grapheme" }), fc.constantFrom("__proto__", "constructor"));
  const trial = fc.oneof(
    fc.double({ min: 0, max: 1e9, noNaN: true }).map((ttiMs) => ok({ ttiMs })),
    fc.constant(failed()),
  );
  const field = fc.uniqueArray(fc.tuple(name, fc.array(trial)), { selector: ([id]) => id, maxLength: 4 });
  const survives = fc.property(field, (entries) => {
    const original = runOf("tti", entries);
    expect(readRun(serializeRun(original))).toEqual(original);
    expect(verifyFile(serializeRun(original)).discrepancies).toEqual([]);
  });
  fc.assert(survives, seeded);
});

test("verify names the provider and figure of an altered trial or summary", () => {
  const text = serializeRun(run);
  const faults = (altered) => verifyFile(altered).discrepancies.map(({ provider, figure }) => `${provider} ${figure}`);
  expect(faults(text.replace('"ttiMs":200', '"ttiMs":150'))).toEqual(["b ttiMs.mean"]);
  expect(faults(text.replace('"median": 102.5', '"median": 90'))).toEqual(["a ttiMs.median"]);
  expect(faults(text.replace('"median": 102.5,', ""))).toEqual(["a ttiMs.median"]);
});

const altered = (text, alter) => {
  const file = JSON.parse(text);
  alter(file);
  return verifyFile(JSON.stringify(file)).discrepancies.map(({ provider, figure }) => `${provider} ${figure}`);
};

test.each([
  ["a score", ({ summary }) => summary.standings[0].score++, "b score"],
  ["a rank", ({ summary }) => summary.standings[1].rank--, "a rank"],
  ["a removed row", ({ summary }) => summary.standings.pop(), "a score"],
  ["a removed failure", ({ trials }) => trials.splice(6, 1), "a successRate"],
  ["a provider's removed trials", ({ trials }) => trials.splice(7), "b ttiMs.median"],
])("verify finds %s in Arena's file", (_, alter, fault) => {
  expect(altered(serializeRun(run), alter)).toContain(fault);
});

test("verify finds a figure taken out of ComputeSDK's file, and passes no file that states none", () => {
  const row = { iterations: [{ ttiMs: 1000 }], summary: { ttiMs: { median: 1000 } }, compositeScore: 90 };
  const text = theirFile([row, { ...row, provider: "b" }, { provider: "c", iterations: [] }]);
  expect(verifyFile(text).ok).toBe(true);
  expect(altered(text, ({ results }) => delete results[1].compositeScore)).toEqual(["b score"]);
  expect(altered(text, ({ results }) => delete results[0].summary)).toEqual(["a ttiMs.median"]);
  expect(() => verifyFile(theirFile([{ iterations: row.iterations }]))).toThrow("states no figures");
  expect(() => altered(serializeRun(run), (file) => delete file.summary)).toThrow("states no figures");
});

test("a journal cut anywhere keeps every whole trial", () => {
  for (let end = journal.indexOf("\n"); end <= journal.length; end += 13) {
    const { status, trials } = readRun(journal.slice(0, end));
    const whole = journal.slice(0, end + 1).split("\n").length - 2;
    expect([status, trials]).toEqual(["interrupted", run.trials.slice(0, whole)]);
  }
  expect(() => readRun(journal.replace('{"trial"', "{oops"), { name: "j" })).toThrow("j, line 2, column 2");
});

test("a file reads the same however it was saved", () => {
  const text = serializeRun(run).replaceAll("\n", "\r\n");
  const little = Buffer.from(`\uFEFF${text}`, "utf16le");
  for (const bytes of [Buffer.from(`\uFEFF${text}`), little, Buffer.from(little).swap16()]) {
    expect(readRun(bytes)).toEqual(run);
  }
  expect(() => readRun(little.subarray(2))).toThrow("--encoding utf-16le");
  expect(readRun(little.subarray(2), { encoding: "utf-16le" })).toEqual(run);
  expect(readRun(little, { encoding: "windows-1252" })).toEqual(run);
});

test("bytes that are not UTF-8 are refused at their line, and read when their encoding is named", () => {
  const stray = Buffer.concat([Buffer.from("provider,ms,note\ncafé,300,ok\ncafé,302,it"), Buffer.of(0x92, 0x73)]);
  expect(() => readRun(stray, { name: "f" })).toThrow(/f, line 3: this is not UTF-8.*--encoding/);
  const lastLetter = Buffer.from("ms,provider\n100,caf\n5,\x80\n900,café", "latin1");
  expect(() => readRun(Buffer.from("ms,provider\n100,caf\n900,café", "latin1"))).toThrow("line 3");
  expect(readRun(lastLetter, { encoding: "windows-1252" }).providers.map(({ id }) => id)).toEqual(["caf", "€", "café"]);
  expect(() => readRun(lastLetter, { encoding: "klingon" })).toThrow('No encoding is named "klingon"');
});

test("a journal that a kill cut inside a character keeps its whole trials", () => {
  expect(readRun(Buffer.from(`${journal}{"trial":{"provider":"é`).subarray(0, -1)).trials).toEqual(run.trials);
});

test("a summary is not scored as trials, and CPU time is no provider", () => {
  const csv = "command,mean,stddev,median,user,system,min,max\n./fast.sh,0.31,0.01,0.3,0.21,0.05217,0.29,0.32\n";
  expect(() => readRun(csv)).toThrow("--export-json");
  const { trials } = readRun(csv, { columns: { time: "median", unit: "s" } });
  expect(trials).toMatchObject([{ provider: "./fast.sh", metrics: { timeMs: 300 } }]);
  expect(() => readRun("provider,mean_ms,p95_ms,min_ms\na,1,2,1")).toThrow("looks like a summary");
  expect(msOf("provider,ms,max memory,avg cpu\na,1,2,3")).toEqual([1]);
});

test.each([
  ["provider,ms\na,1200.5\na,3", [1200.5, 3]],
  ["Timings\r\n\r\nProvider;Time (ms)\r\na;1.200,5\r\n;\r\na;3\r\n", [1200.5, 3]],
  ['ms,provider\n"1,200.5",a\n3 ms,a', [1200.5, 3]],
  ["provider\tseconds\terror\na\t1.5\t\na\t0\tboom", [1500, undefined]],
])("reads the CSV %j", (text, expected) => expect(msOf(text)).toEqual(expected));

test.each([
  ['provider,ms\na,"1,234"', "line 2"],
  ["provider,ms\na,1\na,1,5", "line 3: more cells"],
  ["provider,ms\na,-4", "is not a time"],
  ["provider,ms\na,", "is not a time"],
  ["provider,up_ms,down_ms\na,1,2", "several time columns"],
  ['{\n "a": tru }', "line 2, column 7"],
  ['{"results": [', "cut short"],
  ["[".repeat(100), "nested too deeply"],
  [serializeRun(run).replace('"ttiMs":200', '"ttiMs":"x"'), "trials[7].metrics.ttiMs"],
  [serializeRun(run).replace('"ttiMs":200', '"other":200'), "success with no ttiMs"],
])("refuses bad input %#", (text, message) => expect(() => readRun(text)).toThrow(message));

test("a damaged file is scored or refused, and never crashes", () => {
  const theirs = theirFile([{ iterations: [{ ttiMs: 5 }, { error: "x" }], summary: { ttiMs: { median: 5 } } }]);
  const samples = fc.constantFrom(serializeRun(run), journal, theirs, 'provider,ms\na,1\n"b",2.5\n');
  const patch = fc.constantFrom("", '"', ",", "\n", "-", "null", "[]", "{}", "9e99", "0", "\\", "__proto__");
  const holds = fc.property(samples, fc.nat(), fc.nat(6), patch, (text, at, length, insert) => {
    const start = at % text.length;
    try {
      const damaged = readRun(text.slice(0, start) + insert + text.slice(start + length));
      expect(report(damaged, { intervals: false }).standings).toHaveLength(damaged.providers.length);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(holds, { ...seeded, numRuns: 600 });
});

test("valid JSON parses as the engine parses it", () => {
  const agrees = fc.property(fc.json({ maxDepth: 5 }), (text) => {
    expect(parseJson(text, { name: "f" })).toEqual(JSON.parse(text));
  });
  fc.assert(agrees, seeded);
});

test("exports keep names as text", () => {
  const scored = report(runOf("tti", { '=SUM(1,"2")': starts(5, 1), "<b>|x": starts(5, 9) }), { intervals: false });
  expect(csvReport(scored)).toContain(`,"'=SUM(1,""2"")",`);
  expect(markdownReport(scored)).toContain("| &lt;b&gt;\\|x |");
});

test("names that differ only in case or punctuation get a warning", () => {
  expect(readRun("provider,ms\nalpha,1\nALPHA.,2\nbeta,3").warnings).toEqual([
    expect.stringContaining('"alpha" and "ALPHA."'),
  ]);
});
