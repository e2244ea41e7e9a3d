import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AdapterError } from "@arena/adapters";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { billedUsd, estimate, resume, run, Session, sweep } from "../src/index.ts";
import { budgetedUsd, configSchema } from "../src/internal.ts";

const module = join(import.meta.dirname, "support/scripted-cloud.mjs");
const providers = { a: { module, options: { name: "a" } }, b: { module, options: { name: "b" } } };
const limits = { destroyMs: 60, lateCreateMs: 60, quotaPauseMs: 2, outageMs: 60_000, cleanUpWaitMs: 20 };
const verified = "ready 42\n[arena-result answer=42]\n";
const refusedConnection = new AdapterError("error", "ECONNREFUSED", { unreachable: true, nothingCreated: true });
const never = () => new Promise(() => {});
const refusing = (failureClass, more) => () => {
  throw new AdapterError(failureClass, `Refused (${failureClass}).`, more);
};

let a;
let b;
let folder;
let events;
beforeEach(() => {
  [a, b] = [0, 1].map(() => ({ alive: new Set(), mostAlive: 0, calls: [], on: {}, answer: () => verified }));
  globalThis.scriptedClouds = new Map(Object.entries({ a, b }));
  folder = mkdtempSync(join(tmpdir(), "arena trouble-"));
  events = [];
  return () => rmSync(folder, { recursive: true, force: true });
});

const options = (more = {}) => ({
  env: { ARENA_LIVE: "1" },
  config: configSchema.parse({ providers }),
  dataDir: folder,
  ...more,
  limits: { ...limits, ...more.limits },
  onEvent: (event) => {
    events.push(event);
    more.onEvent?.(event);
  },
});
const requestOf = (request) => ({
  family: "catalog",
  providers: ["a"],
  trials: 12,
  parameters: { workloads: ["cold-start"] },
  conditions: { concurrency: 1 },
  ...request,
});
const bench = (request, more) => run(requestOf(request), options(more));
/** One letter a trial: success, provider failure, excused or interrupted. */
const outcomesOf = ({ trials }, id = "a") =>
  trials.flatMap(({ provider, outcome }) => (provider === id ? outcome[0] : [])).join("");
const count = (cloud, operation) => cloud.calls.filter((call) => call === operation).length;
const onWaiting = (act) => (event) => event.type === "waiting" && act(event.message);

describe("a destroy that cannot be confirmed", () => {
  test.each([1, 3])("holds its place in a concurrency of %i, and stops the provider", async (concurrency) => {
    a.on.destroy = refusing("error");
    const record = await bench({ providers: ["a", "b"], conditions: { concurrency } }, { limits: { outageMs: 100 } });
    expect([a.mostAlive, outcomesOf(record), outcomesOf(record, "b")]).toEqual([
      concurrency,
      "p".repeat(concurrency),
      "s".repeat(12),
    ]);
    expect(record).toMatchObject({ status: "stopped", leftovers: concurrency });
    expect(record.warnings.at(-1)).toContain("arena sweep");
    a.on = {};
    await sweep(options());
    expect(a.alive.size).toBe(0);
  });

  test("gives its place back once a later try works", async () => {
    a.on.destroy = refusing("error");
    const record = await bench({ trials: 3 }, { onEvent: onWaiting(() => (a.on = {})) });
    expect([a.mostAlive, outcomesOf(record), record.status, record.leftovers]).toEqual([
      1,
      "pss",
      "complete",
      undefined,
    ]);
  });

  test("holds its place in the session's next run, and in a resumed one", async () => {
    a.on.destroy = refusing("error");
    const [session, out] = [new Session(), join(folder, "run.json")];
    await bench({ trials: 1 }, { session, out });
    await bench({}, { session, limits: { outageMs: 50 } });
    expect(await resume(out, { trials: 2 }, options({ limits: { outageMs: 50 } }))).toMatchObject({ leftovers: 1 });
    expect(a.mostAlive).toBe(1);
    a.on = {};
    const record = await resume(out, {}, options());
    expect([outcomesOf(record), record.leftovers, a.mostAlive, a.alive.size]).toEqual(["ps", undefined, 1, 0]);
  });

  test.each(["credentials", "balance", "quota"])("is excused when it is our %s that is refused", async (excuse) => {
    a.on.destroy = refusing(excuse);
    const { trials, leftovers } = await bench({}, { limits: { outageMs: 50 } });
    expect([trials, leftovers]).toMatchObject([
      [{ outcome: "excused", failure: { class: excuse, step: "destroy" } }],
      1,
    ]);
  });
});

describe("an outage", () => {
  const downAfter = (trials) => (event) => {
    if (event.type === "trial" && event.trial.provider === "a" && --trials === 0) a.down = refusedConnection;
  };

  test.each([
    [1, "sspppsssssss"],
    [5, "ssssspppiissss"],
  ])("at a concurrency of %i costs three trials, and then waits for a probe", async (concurrency, expected) => {
    const down = downAfter(concurrency === 1 ? 2 : 5);
    const onEvent = (event) => {
      down(event);
      if (event.type === "waiting")
        vi.waitFor(() => expect(count(a, "list")).toBeGreaterThan(2)).then(() => (a.down = undefined));
    };
    const record = await bench({ conditions: { concurrency } }, { onEvent });
    expect([outcomesOf(record), record.status]).toEqual([expected, "complete"]);
    expect(record.providers[0].outages).toEqual([
      { offsetMs: expect.any(Number), durationMs: expect.any(Number), recovered: true },
    ]);
  });

  test("that strands a sandbox is waited out, and the sandbox is destroyed", async () => {
    a.on.exec = (script) => script.includes("answer") && Object.assign(a, { down: refusedConnection, on: {} });
    const record = await bench({ trials: 3 }, { onEvent: onWaiting(() => (a.down = undefined)) });
    expect([outcomesOf(record), a.alive.size, a.mostAlive]).toEqual(["pss", 0, 1]);
    expect(record.providers[0].outages).toMatchObject([{ recovered: true }]);
  });

  test("that lasts stops that provider alone, and the run can be resumed", async () => {
    const out = join(folder, "run.json");
    const record = await bench({ providers: ["a", "b"] }, { out, onEvent: downAfter(1), limits: { outageMs: 100 } });
    expect([outcomesOf(record), outcomesOf(record, "b"), record.status]).toEqual(["sppp", "s".repeat(12), "stopped"]);
    expect(record.providers[0]).toMatchObject({
      outages: [{ recovered: false }],
      stopped: expect.stringMatching(/could not be reached/),
    });
    expect(record.providers[0].outages[0].durationMs).toBeGreaterThanOrEqual(100);

    a.down = undefined;
    const resumed = await resume(out, {}, options());
    expect([outcomesOf(resumed), resumed.status, resumed.providers[0].stopped]).toEqual([
      "spppssssssss",
      "complete",
      undefined,
    ]);
  });

  test("ends at its limit even if the probe is answered while every trial is not", async () => {
    a.on.create = () => Promise.reject(refusedConnection);
    const record = await bench({}, { limits: { outageMs: 50 } });
    expect([outcomesOf(record), record.status]).toEqual([expect.stringMatching(/^pppi+$/), "stopped"]);
    expect(record.providers[0].outages).toMatchObject([{ recovered: false }]);
  });

  test("is not what a proxy's 502 means, whatever it quotes", async () => {
    a.on.exec = () => Promise.reject(new Error("HTTP 502: connect ECONNREFUSED 10.0.0.1:443"));
    expect(outcomesOf(await bench({ trials: 5 }))).toBe("ppppp");
  });

  test("is told from the message of an adapter that does not class its errors", async () => {
    const onEvent = ({ type }) => type === "start" && Object.assign(a, { down: new Error("getaddrinfo ENOTFOUND a") });
    expect(outcomesOf(await bench({}, { onEvent, limits: { outageMs: 50 } }))).toBe("p");
  });
});

describe("one provider's trouble holds nobody up", () => {
  const stopAfterB = (trials) => {
    const stop = new AbortController();
    return { signal: stop.signal, onEvent: ({ trial }) => trial?.provider === "b" && --trials === 0 && stop.abort() };
  };

  test("a back-off", async () => {
    a.on.create = refusing("quota", { nothingCreated: true, retryAfterMs: 60_000 });
    const record = await bench({ providers: ["a", "b"] }, stopAfterB(12));
    expect([outcomesOf(record), outcomesOf(record, "b")]).toEqual(["e", "s".repeat(12)]);
    expect(events).toContainEqual({ type: "waiting", message: expect.stringContaining("a is at a limit") });
  });

  test("a slow clean-up", async () => {
    const finished = new Promise((resolve) => {
      b.on.destroy = () => count(b, "destroy") === 12 && resolve();
    });
    a.on.destroy = () => finished;
    const record = await bench({ providers: ["a", "b"] }, { limits: { destroyMs: 600_000 } });
    expect([outcomesOf(record), a.mostAlive]).toEqual(["s".repeat(12), 1]);
  });

  test("a refused key, unless nobody is left", async () => {
    a.on.load = refusing("credentials");
    const record = await bench({ providers: ["a", "b"], trials: 2 });
    expect([outcomesOf(record, "b"), record.providers[0].skipped]).toEqual([
      "ss",
      expect.stringContaining("credentials"),
    ]);
    await expect(bench()).rejects.toThrow(/a cannot run.*credentials.*arena doctor/);
  });

  test("a size past its account's limit", async () => {
    a.on.create = refusing("quota", { nothingCreated: true });
    const record = await bench({ providers: ["a", "b"] });
    expect([outcomesOf(record), outcomesOf(record, "b")]).toEqual(["eeeeee", "s".repeat(12)]);
  });
});

test("the time limit covers a first call that hangs", async () => {
  a.on.load = never;
  const record = await bench({ maxMinutes: 0.001 }, { limits: { loadMs: 600_000 } });
  expect([record.status, record.trials, record.warnings.at(-1)]).toEqual([
    "stopped",
    [],
    expect.stringMatching(/its limit/),
  ]);
});

describe("a missing tool", () => {
  const workloads = ["cold-start", "hash-chain", "npm-install"];

  test("is paid for once, whichever workloads need it", async () => {
    a.answer = () => `${verified}lacks node\n`;
    const record = await bench({ trials: 3, parameters: { workloads } });
    expect([outcomesOf(record), record.status]).toEqual(["sess", "complete"]);
    expect(record.warnings[0]).toMatch(/no more hash-chain, npm-install\. The image lacks node/);
  });

  test("is never paid for when the adapter knows of it, and is said beforehand", async () => {
    a.adapter = { planImage: () => ({ action: "lack", tools: ["node"], reason: "It has no Node." }) };
    const request = { trials: 2, parameters: { workloads } };
    expect((await estimate(requestOf(request), options())).warnings).toEqual([
      "a cannot run hash-chain, npm-install. It has no Node.",
    ]);
    expect(outcomesOf(await bench(request))).toBe("ss");
  });
});

test("a provider with no price has no bill, and a budget still holds it", async () => {
  expect(await estimate(requestOf({ maxUsd: 1 }), options())).toMatchObject({
    atMostUsd: null,
    warnings: [expect.stringMatching(/no price/)],
  });
  const record = await bench({ trials: 2, maxUsd: 1 });
  expect([record.providers[0].price, record.trials[0].costUsd, billedUsd(record)]).toEqual([undefined, undefined, 0]);
  expect(budgetedUsd(record)).toBeGreaterThan(0);
  await expect(bench({ maxUsd: 0.001 })).rejects.toThrow("too small");
});

test("a run can be ended after any round, and topped up in the same session without loading again", async () => {
  const [session, out] = [new Session(), join(folder, "run.json")];
  const afterRound = ({ trials }) => (trials.length === 6 ? "complete" : undefined);
  const first = await bench({ providers: ["a", "b"] }, { session, out, afterRound });
  expect(first).toMatchObject({ status: "complete", trialsWanted: 3, trials: { length: 6 } });
  const second = await resume(out, { trials: 9 }, options({ session, afterRound: () => "stop" }));
  expect(second).toMatchObject({ id: first.id, status: "stopped", trialsWanted: 9, trials: { length: 8 } });
  expect(second.warnings.join()).not.toMatch(/resumed|stopped/);
  expect(count(a, "load")).toBe(1);
});

test("a workload of one's own is not called unknown when it would be simulated", async () => {
  const request = { family: "race", providers: ["e2b"], parameters: { workload: "./my-build" } };
  await expect(run(request, { env: {} })).rejects.toThrow(/your own workload.*ARENA_LIVE=1/);
});
