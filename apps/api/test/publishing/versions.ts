import { serializeRun } from "@arena/results";
import { creditRun } from "@arena/results/internal";
import { expect, test } from "vitest";
import { storeRun } from "../../src/benchmarks/runs/store.ts";
import { measuredRun, misstated, renamed, TOKEN, unfinished, upload } from "../support/published.ts";
import { visitor } from "../support/visitor.ts";

export function versionTests(site) {
  const get = async (path) => (await visitor(site.url).get(`/api/${path}`)).body;
  const publish = async (file) => (await upload(site.url, file)).run;
  const standing = async ({ series }) =>
    (await get(`benchmarks/tti?series=${series}`)).shown.seriesRuns.map(({ id }) => id);
  const operator = () => visitor(site.url, { authorization: `Bearer ${TOKEN}` });
  const withdraw = (id, reason = "Our network was failing.") =>
    operator().post(`/api/runs/${id}/withdrawal`, { reason });
  const reinstate = (id) => operator().send("DELETE", `/api/runs/${id}/withdrawal`);

  test.each(["before", "after"])(
    "a run counts once when its interrupted file comes %s its resumed one",
    async (order) => {
      const whole = measuredRun({ vantage: `resumed ${order}` });
      const stored = [];
      for (const file of order === "before" ? [unfinished(whole), whole] : [whole, unfinished(whole)])
        stored.push(await publish(file));
      const [part, all] = order === "before" ? stored : stored.toReversed();
      expect(await standing(all)).toEqual([all.id]);
      const page = await get(`benchmarks/tti?series=${all.series}`);
      expect(page.series.find(({ id }) => id === all.series).runs).toBe(1);
      expect(page.withdrawn).toContainEqual(expect.objectContaining({ id: part.id, replacedBy: all.id }));
      expect((await get(`runs?series=${all.series}`)).runs.map(({ id }) => id)).toEqual([all.id]);
      expect((await reinstate(part.id)).body.code).toBe("run-replaced");
    },
  );

  test("two files of one run that an earlier release stored are settled at start-up", async () => {
    const whole = measuredRun({ vantage: "stored twice" });
    const ids = [];
    for (const run of [whole, unfinished(whole)])
      ids.push((await storeRun(site.services.database.db, serializeRun(run), run)).id);
    await site.services.results.publisher.settleAll();
    expect(await standing(await get(`runs/${ids[0]}`))).toEqual([ids[0]]);
  });

  const synced = (run, name = "The Lab") => creditRun(run, { name });
  const listed = async ({ startedAt }) =>
    (await get("runs?limit=200")).runs.filter((run) => run.startedAt === startedAt).map(({ source }) => source);

  test("a run that is published and synced is listed once, as the operator's, in either order", async () => {
    const [first, second, third, fourth] = [-70, -71, -72, -73].map((day) => measuredRun({ vantage: "both", day }));
    const { id } = await publish(first);
    expect(await upload(site.url, synced(first))).toMatchObject({ created: false, run: { id } });
    for (const file of [synced(second), second]) await publish(file);
    for (const file of [synced(third), synced(third, "A fork")]) await publish(file);
    // As an earlier release left them.
    for (const run of [fourth, synced(fourth)]) await storeRun(site.services.database.db, serializeRun(run), run);
    await site.services.results.publisher.settleAll();
    expect(await Promise.all([first, second, third, fourth].map(listed))).toEqual([[null], [null], ["A fork"], [null]]);
  });

  test("a withdrawn run stays out however it is relabelled or continued, until it is put back", async () => {
    const run = measuredRun({ vantage: "relabelled", day: -80 });
    const part = synced(unfinished(run));
    const { id } = await publish(part);
    await withdraw(id);
    for (const file of [
      { ...part, warnings: ["A new note."] },
      { ...part, id: "renamed", host: { vantage: "moved" } },
      renamed(part, { e2b: "e2b-cloud" }),
      { ...part, trials: part.trials.toReversed() },
      synced(unfinished(run), "A fork"),
      unfinished(run),
    ]) {
      expect(await upload(site.url, file)).toMatchObject({
        created: false,
        run: { id, withdrawn: { replacedBy: null } },
      });
    }
    const whole = await publish(synced(run));
    expect([whole.withdrawn.reason, await listed(run)]).toEqual(["Our network was failing.", []]);
    await reinstate(whole.id);
    await publish({ ...synced(run), warnings: ["A new note."] });
    expect(await listed(run)).toEqual(["The Lab"]);
  });

  test("a ComputeSDK file stays withdrawn when its settings are edited upstream", async () => {
    const results = [
      { provider: "e2b", mode: "concurrent", iterations: [310.5, 322.1, 298].map((ttiMs) => ({ ttiMs })) },
    ];
    const file = (more) => JSON.stringify({ version: "1.1", timestamp: "2026-04-01T00:00:00.000Z", results, ...more });
    const { id } = await publish(file({ config: { iterations: 3, timeoutMs: 120_000 } }));
    await withdraw(id);
    const edited = file({ config: { iterations: 3, timeoutMs: 60_000 }, environment: { node: "v24.1.0" } });
    expect((await publish(edited)).id).toBe(id);
  });

  test("a corrected file replaces one with a wrong summary, and the wrong one cannot come back", async () => {
    const run = measuredRun({ vantage: "corrected" });
    const wrong = await publish(misstated(run));
    const right = await upload(site.url, run);
    expect(right).toMatchObject({ status: 201, warnings: [expect.stringContaining(wrong.id.slice(0, 16))] });
    expect(await upload(site.url, misstated(run))).toMatchObject({
      status: 200,
      run: { withdrawn: { replacedBy: right.run.id } },
    });
    expect(await upload(site.url, misstated(run, 99))).toMatchObject({ status: 200, run: { id: right.run.id } });
    expect(await standing(wrong)).toEqual([right.run.id]);
  });

  test("a withdrawn run leaves the standings, keeps a public trace, and stays out when sent again", async () => {
    const runs = [0, 1, 2].map((day) => measuredRun({ vantage: "withdrawn", day }));
    const stored = [];
    for (const run of runs) stored.push(await publish(run));
    const { id, series } = stored[2];
    const page = () => get(`benchmarks/tti?series=${series}`);
    const before = await page();

    expect((await visitor(site.url).post(`/api/runs/${id}/withdrawal`, { reason: "No." })).status).toBe(401);
    expect((await withdraw(id, " ")).body.detail).toBe("In the body, “reason” must not be empty.");
    expect((await withdraw(id)).body.withdrawn).toMatchObject({ reason: "Our network was failing.", replacedBy: null });
    expect((await upload(site.url, JSON.stringify(JSON.parse(serializeRun(runs[2]))))).warnings).toEqual([
      expect.stringContaining("withdrawn"),
    ]);
    const { shown, withdrawn } = await page();
    expect([shown.run.id, shown.pooled.runs, shown.history.runs]).toEqual([stored[1].id, 2, 2]);
    expect(withdrawn[0]).toMatchObject({ id, series, reason: "Our network was failing." });
    expect(await get(`benchmarks/tti?run=${id}`)).toMatchObject({
      status: 410,
      detail: expect.stringContaining("Our network"),
    });
    expect((await get(`runs?withdrawn=true&series=${series}`)).runs.map((run) => run.id)).toEqual([id]);
    expect((await visitor(site.url).get(`/api/runs/${id}/raw`)).text).toBe(serializeRun(runs[2]));

    await reinstate(id);
    expect(await page()).toEqual(before);
    for (const run of stored) await withdraw(run.id);
    expect((await page()).code).toBe("no-series");
    const older = await publish(measuredRun({ vantage: "withdrawn", day: -1 }));
    expect(await standing(older)).toEqual([older.id]);
  });
}
