import { expect, test } from "vitest";
import {
  compare,
  comparisonView,
  digestRun,
  history,
  pooledStandings,
  pooledView,
  report,
  trend,
} from "../src/index.ts";
import { cellText } from "../src/internal.ts";
import { failed, ok, runOf, starts, times } from "./support/runs.ts";

const dated = (i) => ({ id: `day-${i}`, startedAt: `2026-04-${10 + i}T00:00:00Z` });
const sized = (i, from, memoryGiB, trials = starts(9, from)) =>
  runOf(
    "tti",
    { a: trials },
    { ...dated(i), conditions: { vcpu: 2, memoryGiB: 4 }, about: { a: { observed: { vcpu: 2, memoryGiB } } } },
  );
const digests = (runs, options) => runs.map((run) => digestRun(run, report(run, { intervals: false, ...options })));

test("a run at the wrong size enters no standing, history, next-run range or baseline, even with no rival", () => {
  const right = times(3, (i) => sized(i, 500 + i, 4));
  const all = [...right, sized(3, 50, 16), sized(4, 50, 16)];
  const [clean, mixed] = [right, all].map((runs) => trend(runs).standings[0]);
  for (const field of ["median", "nextRun", "points", "variation"]) expect(mixed[field]).toEqual(clean[field]);
  expect(mixed.runsSetAside).toBe(2);
  expect(compare(all, sized(5, 501, 4))).toMatchObject({ passed: true, changes: [{ before: 505 }] });
});

test("a new run at another size is neither a regression nor a pass", () => {
  const result = compare(sized(0, 500, 4), sized(1, 5000, 1));
  expect(result).toMatchObject({ passed: false, regressed: false, changes: [{ verdict: "not-comparable" }] });
  expect(
    compare(
      sized(0, 500, 8),
      sized(
        1,
        0,
        undefined,
        times(9, () => failed()),
      ),
    ).changes[0].verdict,
  ).toBe("no-success");
});

test("a provider that never gives the size asked for is compared with itself, and its dead runs count", () => {
  const runs = [sized(0, 500, 8), sized(1, 500, 8), sized(2, 0, undefined, [failed()])];
  expect(trend(runs).standings[0]).toMatchObject({ runs: 2, failures: 1 });
  expect(compare(runs, sized(3, 5000, 8)).regressed).toBe(true);
});

const replay = (i, ms, workloads) =>
  runOf(
    "replay",
    { a: times(8, (k) => ok({}, { series: { stepMs: [ms + k] } })) },
    { ...dated(i), workloads: { repository: "r", steps: "s", ...workloads } },
  );

test("the same commands compare across commits when asked, and the answer says that the code changed", () => {
  const [old, fresh] = [replay(0, 1000), replay(2, 2000, { repository: "other" })];
  for (const baseline of [old, [old, replay(1, 1001, { repository: "third" })]]) {
    expect(() => compare(baseline, fresh)).toThrow("--across-commits");
    const result = compare(baseline, fresh, { acrossCommits: true });
    expect(result).toMatchObject({ regressed: true, codeChanged: true });
    expect(comparisonView(result).answer.reasons.join()).toContain("The code changed too");
  }
  expect(compare(old, replay(1, 1000), { acrossCommits: true })).toMatchObject({ passed: true, codeChanged: false });
  expect(() => compare(old, replay(1, 1000, { steps: "t" }), { acrossCommits: true })).toThrow("the hash of steps");
});

test("history and pooled standings follow the view of their digests", () => {
  const calls = (usual, rare) =>
    times(5, () => ok({}, { series: { callMs: times(100, (i) => (i < 93 ? usual : rare)) } }));
  const runs = times(3, (i) => runOf("exec", { spiky: calls(10, 900), steady: calls(20, 20) }, dated(i)));
  const by = (metric, statistic) => digests(runs, { view: { metric, statistic } });
  const order = (view) =>
    pooledStandings(view).standings.map(({ provider, time }) => [provider, Math.round(time.value)]);
  expect(order(by("callMs", "median"))).toEqual([
    ["spiky", 10],
    ["steady", 20],
  ]);
  expect(order(by("callMs", "p95"))).toEqual([
    ["steady", 20],
    ["spiky", 900],
  ]);
  expect(order(by("callMs", "mean"))).toEqual([
    ["steady", 20],
    ["spiky", 72],
  ]);
  expect(order(by("sessionMs", "median"))).toEqual([
    ["steady", 2000],
    ["spiky", 7230],
  ]);
  expect(history(by("sessionMs", "median")).metric).toBe("sessionMs");
  expect(history(by("callMs", "p95")).providers[1].points[0]).toMatchObject({ median: 10, figure: 900 });
  expect(() => history([by("callMs", "p95")[0], by("callMs", "mean")[1]])).toThrow("different views");
});

test("the best and worst run are the runs' own medians, however their values were thinned", () => {
  const runs = [901, 333].map((n, i) =>
    runOf("tti", { a: times(n, (k) => ok({ ttiMs: 90 + k ** 1.5 / 100 })) }, dated(i)),
  );
  const [highest, lowest] = digests(runs).map(({ providers }) => providers[0].median);
  expect(pooledStandings(digests(runs)).standings[0].variation).toMatchObject({ lowest, highest });
});

test("a pooled page keeps its runs' warnings, gives each formula that they used, and explains a wide interval", () => {
  const runs = times(3, (i) =>
    runOf(
      "tti",
      { a: starts(9, 300) },
      {
        ...dated(i),
        warnings: i === 0 ? ["The host was busy."] : [],
        source: { name: "ComputeSDK", ...(i < 2 && { era: "tti-untrimmed" }) },
      },
    ),
  );
  const rules = { rules: "computesdk" };
  const { notes, sections } = pooledView(pooledStandings(digests(runs, rules)), report(runs[2], rules));
  expect(notes).toContainEqual({ text: "In 1 of these runs: The host was busy.", weight: "caution" });
  const { blocks } = sections.find(({ id }) => id === "ranking");
  expect(blocks.flatMap(({ rows }) => rows?.length ?? [])).toEqual([5, 3]);
  expect(blocks[0].text).toBe("For the runs of 2026-04-10 to 2026-04-11:");
  expect(sections[0].blocks[1].legend.join()).toContain("single trials");
});

test("a median of zero is the fastest, alone and pooled", () => {
  const run = runOf("tti", { cached: times(5, () => ok({ ttiMs: 0 })), remote: starts(5, 40) });
  expect(report(run).standings.map(({ ratioToBest }) => ratioToBest)).toEqual([1, null]);
  const { columns, rows } = pooledView(pooledStandings(digests([run])), report(run)).sections[0].blocks[1];
  expect(rows.map((cells) => cellText(cells[columns.findIndex(({ title }) => title === "By median")]))[0]).toBe(
    "the fastest",
  );
});
