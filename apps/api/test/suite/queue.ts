import { simulateRace } from "@arena/engine";
import { journalStart, journalTrial, readRun } from "@arena/results";
import { afterEach, expect, test, vi } from "vitest";
import { claim } from "../../src/worker/claim.ts";
import { conclude } from "../../src/worker/conclude.ts";
import { TableLedger } from "../../src/worker/ledger.ts";
import { recover } from "../../src/worker/recovery.ts";
import { expectEloToReplay } from "../support/site.ts";
import { visitor } from "../support/visitor.ts";

const OFFERS = ["e2b", "modal"].map((id) => ({ id, mode: "live", load: id, atMostUsd: { "cold-start": 0.25 } }));
const ABILITIES = { canRun: () => true, loadsOf: ({ providers }) => providers };

/** The queue's rules, with these tests in the place of a worker. Real workers are in cluster.integration.test.ts. */
export function queueTests(site) {
  const enter = (id, offers = OFFERS) =>
    site.sql("insert into workers (id, offers, lease_until) values ($1, $2::text::json, now() + interval '1 hour')", [
      id,
      JSON.stringify(offers),
    ]);
  const live = async (env) => visitor(await site.variant({ ARENA_LIVE: "1", ARENA_DAILY_BUDGET_USD: "100", ...env }));
  const refusal = async (you, request = {}) => (await you.post("/api/matches", request)).body;
  const end = (id, result) =>
    site.services.database.transaction((session) => conclude(session, site.services.queue, id, result));
  const spent = async () => (await site.sql("select coalesce(sum(usd), 0) as usd from spending"))[0].usd;
  function runOf({ job }) {
    const run = simulateRace({ workload: "cold-start", providers: job.request.providers, seed: "1" });
    return { ...run, mode: "live", providers: run.providers.map(({ id }) => ({ id })) };
  }
  async function dismissWorkers() {
    await site.sql("delete from workers");
    await recover(site.services);
  }
  afterEach(async () => {
    await dismissWorkers();
    await site.sql("delete from spending; delete from pgboss.job");
  });

  test("a mode that is not available is refused with the reason, never simulated", async () => {
    const matches = () => site.sql("select count(*)::int from matches");
    const before = await matches();
    const unavailable = (reason) => ({
      status: 409,
      code: "mode-unavailable",
      detail: expect.stringContaining(reason),
    });
    expect(await refusal(visitor(site.url), { mode: "live" })).toMatchObject(unavailable("ARENA_LIVE=1"));
    expect(await refusal(visitor(site.url), { mode: "local" })).toMatchObject(unavailable("ARENA_LOCAL_EXEC=1"));

    const you = await live();
    await dismissWorkers();
    const advice = site.services.database.kind === "embedded" ? "still checking its providers" : "arena worker";
    expect(await refusal(you)).toMatchObject(unavailable(advice));
    await enter("one", OFFERS.slice(0, 1));
    await enter("other", OFFERS.slice(1));
    expect(await refusal(you)).toMatchObject(unavailable("two ready providers"));
    expect(await refusal(you, { mode: "simulated" })).toMatchObject(unavailable("live"));
    await enter("both");
    expect(await refusal(you, { workload: "git-clone" })).toMatchObject(unavailable("git-clone"));
    expect((await you.get("/api/meta")).body).toMatchObject({
      mode: "live",
      modes: [{ available: false }, { workloads: ["cold-start"] }, { available: false }],
    });
    expect(await matches()).toEqual(before);
  });

  test.each([
    ["no-free-slot", { ARENA_MAX_MATCHES: "3" }],
    ["budget-spent", { ARENA_MAX_MATCHES: "100", ARENA_DAILY_BUDGET_USD: "1.75" }],
  ])("requests that race through two instances never pass a limit: %s", async (code, env) => {
    await enter("worker");
    const visitors = [await live(env), await live(env)];
    const answers = await Promise.all(Array.from({ length: 12 }, (_, i) => refusal(visitors[i % 2])));
    expect(answers.map((answer) => answer.code ?? answer.status).sort()).toEqual([
      ...Array(9).fill(code),
      ...Array(3).fill("queued"),
    ]);
    expect(await spent()).toBe(1.5);
    await dismissWorkers();
    expect(await spent()).toBe(0);
  });

  test("a measured match takes votes only once it has ended, and is rated in its own mode", async () => {
    await enter("worker");
    const you = await live();
    const { id } = await you.match();
    const watching = visitor(site.url).events(id);
    expect((await you.vote(id)).body.code).toBe("race-not-over");
    const claimed = await claim(site.services, "worker", ABILITIES);
    expect((await you.vote(id)).body.code).toBe("race-not-over");

    expect(claimed.job.request.maxUsd).toBe(0.5);
    const run = runOf(claimed);
    const begun = run.timeline.slice(0, 1);
    const sinceAMinute =
      "update matches set events = $2::text::json, a_event_at = now() - interval '1 minute' where id = $1";
    await site.sql(sinceAMinute, [id, JSON.stringify(begun)]);
    const [running, waiting] = (await you.get(`/api/matches/${id}`)).body.laneClocksMs;
    expect([waiting, running >= 59_999 && running < 200_000]).toEqual([null, true]);
    await site.sql("update matches set events = $2::text::json where id = $1", [id, JSON.stringify(run.timeline)]);
    const result = { run, billedUsd: 0.125 };
    expect([await end(claimed.id, result), await end(claimed.id, result)]).toEqual([true, false]);
    expect(await spent()).toBe(0.125);
    expect((await watching).map(({ type }) => type)).toEqual([
      "status",
      "status",
      ...run.timeline.map(({ type }) => type),
      "end",
    ]);
    expect((await you.get("/api/runs?mode=live")).body.runs).toEqual([]);

    const { race, replayToken } = (await you.vote(id)).body;
    expect((await visitor(site.url).get(`/api/replays/${replayToken}`)).body.race).toEqual(race);
    const { crowd } = (await you.get("/api/leaderboard")).body;
    expect(crowd.live.ratings.map(({ elo }) => elo)).toEqual([1012, 988]);
    await expectEloToReplay(site.sql);
  });

  test("a job waits while its provider is loaded, and keeps its place", async () => {
    const { database, queue } = site.services;
    for (const worker of ["1", "2", "3"]) await enter(worker);
    for (const providers of [["a"], ["a", "b"], ["b"], ["c"], ["c"]]) {
      const job = { schedule: "nightly", request: { family: "tti", providers } };
      await database.transaction((session) => queue.add(session, providers.join(), job));
      await site.sql("select pg_sleep(0.005)");
    }
    const next = async (worker) => claim(site.services, worker, ABILITIES);
    const [first, second, none] = [await next("1"), await next("2"), await next("3")];
    expect([first, second, none].map((taken) => taken?.job.request.providers)).toEqual([["a"], ["c"], undefined]);
    await end(first.id, { failure: "over" });
    expect((await next("3")).job.request.providers).toEqual(["a", "b"]);
    await end(second.id, { failure: "over" });
    expect(await next("2")).toBeUndefined();
  });

  test("a dead worker's run keeps its trials, frees its ledger entries, and is recorded once", async () => {
    const { database, queue } = site.services;
    await enter("doomed");
    await enter("idle");
    const request = { family: "tti", providers: ["e2b", "modal"] };
    await database.transaction((session) => queue.add(session, "key", { schedule: "nightly", request }));
    const claimed = await claim(site.services, "doomed", ABILITIES);
    expect(await refusal(await live())).toMatchObject({
      code: "no-free-slot",
      detail: expect.stringContaining("scheduled"),
    });

    const run = { ...runOf(claimed), mode: "local" };
    for (const [position, line] of [journalStart({ ...run, trials: [] }), journalTrial(run.trials[0])].entries()) {
      await site.sql("insert into journal_lines values ($1, $2, $3)", [claimed.id, position, line]);
    }
    const ledger = new TableLedger(database.db, { worker: "doomed", local: false, persist: (query) => query() });
    const at = new Date().toISOString();
    const entry = {
      version: 1,
      key: "k",
      installation: await ledger.installation(),
      owner: "o",
      runId: "r",
      provider: "e2b",
      kind: "sandbox",
      config: {},
      createdAt: at,
      settlesAt: at,
    };
    await ledger.add(entry);
    await ledger.setResource("k", "sandbox-1");
    await recover(site.services);
    expect(await ledger.abandoned()).toEqual([]);

    await Promise.all([dismissWorkers(), dismissWorkers()]);
    await ledger.renew("o");
    expect(await ledger.abandoned()).toEqual([{ ...entry, resourceId: "sandbox-1" }]);
    await ledger.remove("k");
    expect(await end(claimed.id, { run, billedUsd: 0 })).toBe(false);
    const you = visitor(site.url);
    const { runs } = (await you.get("/api/runs?mode=local")).body;
    expect(runs).toMatchObject([{ status: "interrupted" }]);
    expect(readRun((await you.get(`/api/runs/${runs[0].id}/raw`)).text, { name: "raw" }).trials).toEqual([
      run.trials[0],
    ]);
  });

  test("a dead worker's match ends its stream and keeps its reservation, even if its journal is unreadable", async () => {
    await enter("doomed");
    const you = await live();
    const { id } = await you.match();
    const claimed = await claim(site.services, "doomed", ABILITIES);
    await site.sql("insert into journal_lines values ($1, 0, 'scribble')", [claimed.id]);
    const open = async () => (await site.services.metrics.streams.get()).values[0].value;
    const leaving = new AbortController();
    await fetch(`${site.url}/api/matches/${id}/events`, { signal: leaving.signal });
    expect(await open()).toBe(1);
    leaving.abort();
    await vi.waitFor(async () => expect(await open()).toBe(0), 20_000);

    const watching = you.events(id);
    await dismissWorkers();
    expect((await watching).at(-1)).toEqual({ id: "end", type: "end", status: "interrupted", verdict: null });
    expect((await you.vote(id)).body.code).toBe("match-interrupted");
    expect(await spent()).toBe(0.5);
    const [{ output }] = await site.sql("select output from pgboss.job where id = $1", [claimed.id]);
    expect(output.failure).toContain("scribble");
  });
}
