import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  digestRun,
  families,
  formatReliability,
  formatSize,
  pooledStandings,
  pooledView,
  raceView,
  readRun,
  renderMarkdown,
  report,
  reportView,
  rulesFor,
} from "../src/index.ts";
import {
  cellText,
  describeAge,
  formatFixed,
  formatNumber,
  formatTimesFastest,
  formatValue,
  legendOf,
  notesByWeight,
  richCell,
  sectionsOf,
} from "../src/internal.ts";
import { renderText } from "../src/render/terminal.ts";
import { excused, failed, ok, row, runOf, starts, theirFile, times } from "./support/runs.ts";

const QUICK = { intervals: false };
const viewOf = (run, options = {}) => reportView(report(run, { ...QUICK, ...options }));
const textOf = (view) => renderText(view, { unfold: true });
const blocksOf = (view, id) => view.sections.filter((section) => section.id === id).flatMap(({ blocks }) => blocks);
const tablesOf = (view, id = "standings") => blocksOf(view, id).filter(({ kind }) => kind === "table");
function column({ columns, rows }, title) {
  const i = columns.findIndex((one) => one.title === title);
  return i < 0 ? undefined : rows.map((cells) => cellText(cells[i]));
}

describe("words", () => {
  test("a size has no rounding noise, and shows the half that is known", () => {
    expect(formatSize({ vcpu: 2, memoryGiB: 1.1 * 3 })).toBe("2 vCPU, 3.3 GiB");
    expect([formatSize({ memoryGiB: 0.5 }), formatSize({ vcpu: 0.125 }), formatSize()]).toEqual([
      "0.5 GiB",
      "0.125 vCPU",
      "",
    ]);
  });

  test("reliabilities near 1 can be told apart, and only a perfect one reads 100%", () => {
    const shares = [0, 0.5, 0.9833, 0.999, 0.99912, 0.99987, 1 - 1e-12, 1];
    const expected = ["0%", "50%", "98.3%", "99.9%", "99.912%", "99.987%", "99.999%", "100%"];
    expect(shares.map(formatReliability)).toEqual(expected);
  });

  test("figures are plain", () => {
    expect([formatNumber(5.995e-8), formatValue(1, "fraction"), formatFixed(-0.04, 1)]).toEqual([
      "0.000000060",
      "100%",
      "0.0",
    ]);
    expect([1, 6.391, null].map(formatTimesFastest)).toEqual(["the fastest", "6.39× the fastest", "–"]);
  });

  test("no figure has an exponent or a signed zero", () => {
    const value = fc.double({ min: -1e15, max: 1e15, noNaN: true });
    const isPlain = (x, unit) => !/\de|-0(\.0*)?($|[^\d.,])/.test(formatValue(x, unit));
    fc.assert(fc.property(value, fc.constantFrom("ms", "points", "Mbps"), isPlain), { seed: 1, numRuns: 500 });
  });

  test("data says its age once it is over a month old", () => {
    const after = (days) => describeAge("2026-01-01T00:00:00Z", Date.UTC(2026, 0, 1 + days));
    expect([30, 31, 200, 800].map(after)).toEqual([undefined, "4 weeks old", "6 months old", "2 years old"]);
  });
});

describe("a report's view", () => {
  test("leads with who is first, whom the data cannot tell from them, and the leader's failures", () => {
    const field = { a: [...starts(19, 100), failed()], b: starts(20, 700), c: starts(20, 9000) };
    expect(reportView(report(runOf("tti", field))).answer).toEqual({
      headline: expect.stringMatching(/^a ranks first, with a score of 93\.\d\d\.$/),
      reasons: ["5% of a's trials failed.", "b could also be first: the data do not settle it."],
    });
  });

  test("the ratio's heading follows the statistic that ranks", () => {
    const session = (callMs) => ok({}, { series: { callMs, runtimeMs: callMs.map(() => 1) } });
    const run = runOf("exec", { a: times(5, () => session([10, 10, 10])), b: times(5, () => session([20, 20, 80])) });
    const ratios = (statistic) => column(tablesOf(viewOf(run, { view: { statistic } }))[0], `By ${statistic}`)[1];
    expect(["median", "mean", "p95"].map(ratios)).toEqual(["2.00", "4.00", "8.00"].map((x) => `${x}× the fastest`));
  });

  test("a doubtful interval is marked, and said once", () => {
    const view = reportView(report(runOf("timings", { a: times(5, (i) => ok({ timeMs: 100 + i })) })));
    const [table] = tablesOf(view);
    expect(cellText(richCell(table.rows[0][2]).under)).toMatch(/^~/);
    expect(legendOf(table).join()).toContain("~ marks");
    expect(view.notes).toEqual([]);
  });

  test("each warning appears once in every medium", () => {
    const more = { nonStandard: ["the command differs"], warnings: ["The host was busy.", "The host was busy."] };
    const view = viewOf(runOf("tti", { a: starts(5, 1) }, more));
    for (const text of [textOf(view), renderMarkdown(view)]) {
      expect([text.split("command differs").length, text.split("was busy").length]).toEqual([2, 2]);
    }
  });

  test("dev builds with too few trials to rank are in order of time", () => {
    const build = (totalMs) => [ok({ totalMs })];
    const { standings } = report(runOf("dev-build", { slow: build(9), broken: [failed()], quick: build(1) }), QUICK);
    expect(standings.map(({ provider, rank }) => [provider, rank])).toEqual([
      ["quick", null],
      ["slow", null],
      ["broken", null],
    ]);
  });

  test.each(Object.keys(families))("of %s, with no success, is plain JSON that every medium draws", (family) => {
    const view = viewOf(runOf(family, { a: [failed({ workload: "w" })], b: [] }));
    expect(view.answer.headline).toBe(family === "endurance" ? "No check was completed." : "No provider has a rank.");
    expect(textOf(JSON.parse(JSON.stringify(view)))).toBe(textOf(view));
    expect(textOf(view) + renderMarkdown(view)).not.toMatch(/undefined|NaN|null|Infinity/);
  });
});

describe("an import", () => {
  const transfers = times(6, () => ({ uploadMs: 100, downloadMs: 50, throughputMbps: 10, fileSizeBytes: 1024 }));
  const refused = times(6, () => ({ uploadMs: 0, downloadMs: 0, throughputMbps: 0, error: "401 Unauthorized" }));
  const rows = [transfers, refused].map((iterations, i) => ({
    provider: "ab"[i],
    mode: "storage",
    fileSizeBytes: 1024,
    iterations,
  }));
  const run = readRun(theirFile(rows, "2026-04-16T00:00:00.000Z"));
  const terms = (rules) => column(tablesOf(viewOf(run, { rules }), "ranking")[0], "Term").join();

  test("shows the formula of the era that scored it", () => {
    expect(terms("computesdk")).not.toContain("Upload");
    expect(terms("arena")).toContain("Upload");
  });

  test("under ComputeSDK's rules excuses nothing, promises no interval and shows no time for no data", () => {
    expect(textOf(viewOf(run))).toContain("not held against");
    const text = textOf(viewOf(run, { rules: "computesdk" }));
    expect(text).toContain("0% (0/6)");
    expect(text).not.toMatch(/excused|95% interval/);
    expect(
      text
        .split("\n")
        .filter((line) => /^(–\s+)?b\s/.test(line))
        .join(),
    ).not.toMatch(/\b0 ms/);
  });

  test("is not given Arena's procedure", () => {
    expect(blocksOf(viewOf(run), "procedure")).toEqual([
      { kind: "text", text: expect.stringMatching(/^ComputeSDK measured/) },
    ]);
  });

  test("is offered ComputeSDK's rules only if it is ComputeSDK's", () => {
    expect([run, { ...run, source: { name: "Someone" } }].map(rulesFor)).toEqual([["arena", "computesdk"], ["arena"]]);
  });
});

describe("sizes", () => {
  const conditions = { vcpu: 2, memoryGiB: 4 };
  const given = (memoryGiB, more) => ({ observed: { vcpu: 2, memoryGiB }, ...more });
  const scoredWith = (about) => {
    const field = Object.keys(about).map((id, i) => [id, starts(5, 100 * (i + 1))]);
    return report(runOf("tti", field, { about, conditions }), QUICK);
  };
  const ranks = (scored) => Object.fromEntries(scored.standings.map(({ provider, rank }) => [provider, rank]));

  test("known to differ give no rank or ratio across them", () => {
    const two = scoredWith({ a: given(0.5), b: given(4) });
    expect(two.standings.map(({ rank, ratioToBest }) => [rank, ratioToBest])).toEqual([
      [null, null],
      [null, null],
    ]);
    expect(notesByWeight(reportView(two).notes).decisive).toEqual([
      "The sizes differ, so no rank is given across them: a had 2 vCPU, 0.5 GiB; b had 2 vCPU, 4 GiB.",
    ]);
    const three = scoredWith({ a: given(0.5), b: given(4), c: given(3.8) });
    expect(ranks(three)).toEqual({ a: null, b: 1, c: 2 });
    expect(row(three, "a").ratioToBest).toBeNull();
  });

  test("that the user configured are ranked, with a warning on top", () => {
    const scored = scoredWith({ a: given(8, { requested: { memoryGiB: 8 } }), b: given(4) });
    expect(ranks(scored)).toEqual({ a: 1, b: 2 });
    expect(notesByWeight(reportView(scored).notes).decisive[0]).toMatch(/^The sizes differ, as configured/);
  });

  test("guests are shown only when they contradict the API or differ, and outages always", () => {
    const guest = (cpuModel, more) => ({ cpus: 2, memoryGiB: 3.8, cpuModel, trials: 2, ...more });
    const scored = scoredWith({
      a: { observed: { ...conditions, guests: [guest("X")] } },
      b: { observed: { ...conditions, guests: [guest("X", { cpus: 64 })] } },
      c: { observed: { ...conditions, guests: [guest("X"), guest("Y", { trials: 3 })] } },
      d: { outages: [{ offsetMs: 0, durationMs: 6000, recovered: true }] },
    });
    expect(notesByWeight(reportView(scored).notes).caution).toEqual([
      "b: Its API reports 2 vCPU, 4 GiB, but its guests saw 64 vCPU, 3.8 GiB.",
      "c: Its trials landed on different CPUs: Y (3 trials) and X (2 trials).",
      "d: Its endpoint could not be reached for 6.00 s. No trials were spent meanwhile.",
    ]);
  });
});

test("memory and files-only rank apart, and lacking an ability is not failing", () => {
  const paused = (pauseMs, survived) => times(5, () => ok({ pauseMs }, { details: { survived } }));
  const field = { disk: paused(1, "files"), slow: paused(90, "memory"), quick: paused(30, "memory"), none: [] };
  const scored = report(
    runOf("pause", field, {
      about: {
        none: { skipped: "lacks pause", reasons: { skipped: { code: "lacks", ability: "pause", detail: "" } } },
      },
    }),
    QUICK,
  );
  expect(scored.standings.map(({ provider, rank, ratioToBest }) => [provider, rank, ratioToBest])).toEqual([
    ["quick", 1, 1],
    ["slow", 2, 3],
    ["disk", 1, 1],
    ["none", null, null],
  ]);
  const view = reportView(scored);
  expect(tablesOf(view).map(({ title }) => title)).toEqual(["Memory and files", "Files only", "No result"]);
  expect(textOf(view)).toContain("none: Lacks pause, which is not a failure.");
  expect(sectionsOf(view).map(({ id }) => id)).not.toContain("failures");
});

describe("the catalog", () => {
  const pass = (times) =>
    Object.entries(times).flatMap(([workload, totalMs]) =>
      Array(5).fill(ok({ totalMs, provisionMs: 10, coldStartMs: 0, execMs: totalMs - 10 }, { workload })),
    );
  const field = { a: pass({ x: 100, y: 40_000 }), b: pass({ x: 400, y: 10_000 }) };
  const price = { usdPerSecond: 0.001, estimated: false };

  test("never pools its workloads, and says that its ratio is a geometric mean", () => {
    const view = viewOf(runOf("catalog", field));
    const [standings] = tablesOf(view);
    expect(column(standings, "Time")).toEqual(["2.00× the fastest", "2.00× the fastest"]);
    expect(legendOf(standings).join()).toMatch(/geometric mean.*Reliability does not separate/);
    expect(tablesOf(view, "figures").map(({ title }) => title)).toEqual(["x", "y"]);
    expect(blocksOf(view, "phases")[0].chart.rows).toContainEqual({ label: "a", values: [20, 0, 40_080] });
  });

  test("shows no cost for a provider with no price", () => {
    const [priced] = tablesOf(viewOf(runOf("catalog", field, { about: { b: { price } } })));
    expect([column(priced, "Provider"), column(priced, "One pass")]).toEqual([
      ["a", "b"],
      ["–", "$0.0104"],
    ]);
    expect(textOf(viewOf(runOf("catalog", field)))).not.toContain("$");
  });
});

test("pooled standings show how often each failed, how much it varies, and how old the data is", () => {
  const days = [100, 200, 400].map((ms, day) =>
    runOf(
      "tti",
      { a: starts(5, ms), b: day === 1 ? [...starts(5, 900), ...times(5, () => failed())] : starts(5, 900) },
      {
        id: `run ${day}`,
        startedAt: `2026-03-0${day + 1}T00:00:00.000Z`,
      },
    ),
  );
  const pooled = pooledStandings(days.map((run) => digestRun(run)));
  const view = pooledView(pooled, report(days[2], QUICK), { now: Date.UTC(2026, 9, 1) });
  const [table] = tablesOf(view);
  expect(view.answer.headline).toMatch(/^Over the last 3 runs, a ranks first/);
  expect([column(table, "Failed"), column(table, "Varies by")]).toEqual([
    ["0%", "25%"],
    ["±49.5%", "±0%"],
  ]);
  expect(notesByWeight(view.notes).decisive).toEqual(["This data is 6 months old: it dates from 2026-03-03."]);
});

describe("a race's view", () => {
  const lap = (totalMs) => [ok({ provisionMs: 1, coldStartMs: 1, execMs: totalMs - 2, totalMs })];
  const answer = (field, more) => raceView(runOf("race", field, more)).answer;

  test("says who won and by how much, or why nobody did", () => {
    expect(answer({ a: lap(300), b: lap(100) })).toEqual({ headline: "Winner: b", reasons: ["b wins by 200 ms."] });
    expect(answer({ a: lap(300), b: [failed()] }).reasons).toEqual(["a wins: b did not verify."]);
    expect(answer({ a: lap(300), b: [excused("quota")] }).headline).toMatch(/^No winner: a side was excused/);
  });

  test("puts a size that was not asked for on top", () => {
    const about = { a: { observed: { vcpu: 2, memoryGiB: 0.5 } }, b: { observed: { vcpu: 2, memoryGiB: 4 } } };
    const view = raceView(runOf("race", { a: lap(1), b: lap(9) }, { about, conditions: { vcpu: 2, memoryGiB: 4 } }));
    expect(view.answer.headline).toBe("No winner: the sides had different sizes.");
    expect(notesByWeight(view.notes).decisive).toEqual([
      "a: Ran with 2 vCPU, 0.5 GiB, where the race asked for 2 vCPU, 4 GiB.",
    ]);
  });
});
