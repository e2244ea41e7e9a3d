import { digestRun, pooledStandings, report, serializeRun, trend } from "@arena/results";
import { svgBadge } from "@arena/results/charts";
import { POOLED_RUNS, PUBLISHED_FAMILIES } from "@arena/results/internal";
import { DOMParser } from "linkedom";
import { expect, test, vi } from "vitest";
import { storeRun } from "../../src/benchmarks/runs/store.ts";
import { benchmarkSchema, benchmarksSchema, HISTORY_RUNS } from "../../src/schemas/index.ts";
import { measuredRun, upload } from "../support/published.ts";
import { visitor } from "../support/visitor.ts";

export function pageTests(site) {
  const get = async (path) => (await visitor(site.url).get(`/api/benchmarks${path}`)).body;
  const publish = async (file) => (await upload(site.url, file)).run;

  test("runs that differ in mode, source, vantage, size, parameters or method stay apart", async () => {
    const base = { vantage: "apart" };
    const kinds = [
      base,
      { vantage: "elsewhere" },
      { ...base, mode: "local" },
      { ...base, mode: "imported", source: { name: "One" } },
      { ...base, mode: "imported", source: { name: "Other", url: "javascript:alert(1)" } },
      { ...base, conditions: { memoryGiB: 8 } },
      { ...base, parameters: { launch: "sequential" } },
      { ...base, nonStandard: ["another image"] },
    ];
    const stored = [];
    for (const kind of kinds) stored.push(await publish(measuredRun(kind)));
    expect(new Set(stored.map(({ series }) => series)).size).toBe(kinds.length);
    expect((await publish(measuredRun({ ...base, day: 1 }))).series).toBe(stored[0].series);
    const page = await get(`/tti?series=${stored[1].series}`);
    expect(benchmarkSchema.parse(page).shown.history.runs).toBe(1);
    expect(page.series.find(({ id }) => id === stored[4].series).source).toEqual({ name: "Other" });
    expect(page.series[0]).toMatchObject({ mode: "live", nonStandard: [] });
    expect((await get(`/tti?series=${stored[1].series}&run=${stored[0].id}`)).status).toBe(404);
    expect((await get(`/tti?series=${stored[0].series}&rules=computesdk`)).status).toBe(400);
  });

  test("a newer run with other choices does not displace the method's default", async () => {
    const usual = await publish(measuredRun({ vantage: "default", day: 500 }));
    for (const other of [
      { parameters: { launch: "sequential" } },
      { conditions: { memoryGiB: 8 } },
      { mode: "local" },
    ]) {
      await publish(measuredRun({ vantage: "default", day: 501, ...other }));
    }
    expect((await get("/tti")).shown.run.id).toBe(usual.id);
  });

  test("a history is in order of date, ends at the chosen run and agrees with the trend", async () => {
    const runs = [2, 0, 3, 1].map((day) => measuredRun({ vantage: "history", day }));
    const stored = [];
    for (const run of runs) stored.push(await publish(run));
    const { shown } = await get(`/tti?series=${stored[0].series}`);
    expect(shown.runs.map(({ id }) => id)).toEqual([2, 0, 3, 1].map((i) => stored[i].id));
    expect(shown.report).toEqual(report(runs[2]));
    for (const { provider, nextRun } of trend(runs).standings) {
      expect(nextRun.low).toBeGreaterThan(0);
      expect(shown.history.providers.find((one) => one.provider === provider).nextRun).toEqual(nextRun);
    }
    const earlier = (await get(`/tti?run=${stored[3].id}`)).shown;
    expect(earlier.history.providers[0].points.map(({ runId }) => runId)).toEqual([stored[1].id, stored[3].id]);
  });

  test("standings lead with the last runs pooled, and a picture draws what its page leads with", async () => {
    const imported = { vantage: "pooled", mode: "imported", source: { name: "ComputeSDK" } };
    const runs = Array.from({ length: POOLED_RUNS + 1 }, (_, day) => measuredRun({ ...imported, day }));
    const stored = [];
    for (const run of runs) stored.push(await publish(run));
    const series = `series=${stored[0].series}`;
    expect((await get(`/tti?${series}`)).shown.pooled).toEqual(pooledStandings(runs.map((run) => digestRun(run))));
    await site.services.results.scores.catchUp(new AbortController().signal);
    const variants = () => site.sql("select variant from scores where run = $1 order by 1", [stored[0].id]);
    await vi.waitFor(
      async () => expect(await variants()).toEqual([{ variant: "arena" }, { variant: "computesdk" }]),
      60_000,
    );
    const badges = new Set();
    for (const query of ["", "&rules=computesdk", "&run=latest", `&run=${stored[0].id}`]) {
      const { shown } = await get(`/tti?${series}${query}`);
      expect(shown.pooled === null).toBe(query.includes("run"));
      const { text } = await visitor(site.url).get(`/api/benchmarks/tti/badge.svg?${shown.query}`);
      expect(text).toBe(svgBadge(shown.report, { pooled: shown.pooled ?? undefined }));
      badges.add(text);
    }
    expect(badges.size).toBe(4);
    const { text } = await visitor(site.url).get(`/benchmarks/tti?${series}&rules=computesdk`);
    expect(text).toMatch(/measured by ComputeSDK.*14 runs to 2030-01-15, under ComputeSDK.{1,6}s rules.*#1 /s);
  });

  test("a worker's runs are scored when they are wanted, and a long history can be walked back", async () => {
    const ids = [];
    for (let day = 0; day < HISTORY_RUNS + 2; day++) {
      const run = measuredRun({ vantage: "worker", day, providers: ["e2b"], trials: 1 });
      ids.push((await storeRun(site.services.database.db, serializeRun(run), run)).id);
    }
    const { shown, series } = await get(`/tti?run=${ids.at(-1)}`);
    expect(series.find(({ id }) => id === shown.series).runs).toBe(ids.length);
    expect(shown.history.runs).toBe(HISTORY_RUNS);
    const before = (await get(`/tti?run=${shown.runs.at(-1).id}`)).shown;
    expect(before.runs.map(({ id }) => id)).toEqual([ids[2], ids[1], ids[0]]);
  });

  test("another release's scores are not shown", async () => {
    const run = measuredRun({ vantage: "upgrade" });
    const { id } = await publish(run);
    await site.sql("update scores set version = '0.0.0', report = '{}' where run = $1", [id]);
    expect((await get(`/tti?run=${id}`)).shown.report).toEqual(report(run));
  });

  test("a view is pooled too, and its history follows it", async () => {
    const runs = [0, 1].map((day) => measuredRun({ family: "exec", vantage: "views", parameters: { calls: 5 }, day }));
    const [{ series }] = await Promise.all(runs.map(publish));
    const view = { metric: "sessionMs", statistic: "p95" };
    await get(`/exec?series=${series}`);
    const { pooled, history } = (await get(`/exec?series=${series}&view=sessionMs&statistic=p95`)).shown;
    expect(pooled).toEqual(pooledStandings(runs.map((run) => digestRun(run, report(run, { view })))));
    expect([pooled.metric, history.metric]).toEqual(["sessionMs", "sessionMs"]);
  });

  test("exec is ranked by the chosen view and statistic", async () => {
    const run = measuredRun({ family: "exec", parameters: { calls: 5 } });
    const { id } = await publish(run);
    const view = { metric: "latencyMs", statistic: "p95" };
    expect((await get(`/exec?run=${id}&view=latencyMs&statistic=p95`)).shown.report).toEqual(report(run, { view }));
    expect((await get("/exec?view=__proto__")).status).toBe(400);
    expect((await get("/tti?statistic=mean")).detail).toMatch(/no views/);
  });

  test("the measured leaderboard is the operator's catalog run, and votes do not move it", async () => {
    const run = measuredRun({ family: "catalog", trials: 2 });
    await publish(run);
    const you = visitor(site.url);
    await you.vote((await you.match()).id);
    const { standings } = report(run);
    expect((await get("/catalog")).shown.report.standings).toEqual(standings);
    const { families } = benchmarksSchema.parse(await get(""));
    expect(families.map(({ family }) => family)).toEqual(PUBLISHED_FAMILIES);
    const leadersOf = (id) => families.find(({ family }) => family === id).leaders;
    expect(standings).toMatchObject(leadersOf("catalog").standings);
    expect(leadersOf("fork")).toBeNull();
  });

  test("names stay text in pages and pictures, which other sites may embed", async () => {
    const names = ['<script>"&', "'; drop table runs;\0\ud800"];
    const text = serializeRun(measuredRun({ vantage: names[1] }))
      .replace(/"(e2b|E2B)"/g, JSON.stringify(names[0]))
      .replace(/"(modal|Modal)"/g, JSON.stringify(names[1]));
    const { id, providers, vantage } = await publish(text);
    expect([providers, vantage]).toEqual([names, names[1]]);
    expect((await get(`/tti?run=${id}`)).shown.history.providers.map(({ provider }) => provider).sort()).toEqual(
      names.toSorted(),
    );
    for (const path of [`badge.svg?provider=${encodeURIComponent(names[0])}&`, "chart.svg?"]) {
      const { headers, text } = await visitor(site.url).get(`/api/benchmarks/tti/${path}run=${id}`);
      expect(headers).toMatchObject({
        "content-type": "image/svg+xml; charset=utf-8",
        "cross-origin-resource-policy": "cross-origin",
      });
      expect(text).not.toMatch(/<script|\0/);
      expect(new DOMParser().parseFromString(text, "image/svg+xml").documentElement.textContent).toContain(names[0]);
    }
    expect((await get(`/tti/badge.svg?run=${id}&provider=constructor`)).status).toBe(400);
  });
}
