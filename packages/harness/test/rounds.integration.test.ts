import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRun } from "@arena/results";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { billedUsd, estimate, resume, Tally } from "../src/index.ts";
import { Backlog } from "../src/run/backlog.ts";
import { catalogRequest, classOf, useCloud } from "./support/cloud.ts";

const world = useCloud();
const both = { providers: ["e2b", "twin"] };

test("providers take turns, one batch a round, in an order that the seed decides", async () => {
  const orderOf = async (seed) => {
    const { trials } = await world.catalog({ ...both, seed, trials: 8, conditions: { concurrency: 2 } });
    return trials.map(({ round, provider }) => `${round}${provider[0]}`).join(" ");
  };
  const order = await orderOf("one");
  expect(order).toMatch(/^(?:(\d)(?:e \1e \1t \1t|t \1t \1e \1e) ?){4}$/);
  expect(await orderOf("one")).toBe(order);
  expect(await orderOf("two")).not.toBe(order);
  expect(world.cloud.stats().mostAlive).toBeLessThanOrEqual(2);
});

test("creates a second are never exceeded", async () => {
  const { trials } = await world.catalog({ trials: 6, conditions: { concurrency: 3, createsPerSecond: 20 } });
  const starts = trials.map(({ offsetMs }) => offsetMs).sort((a, b) => a - b);
  expect(starts[5] - starts[0]).toBeGreaterThan(5 * 50 - 25);
});

test("a warm trial times only its execution", async () => {
  const [{ metrics }] = (await world.catalog({ trials: 1, conditions: { warmth: "warm" } })).trials;
  expect(metrics).toEqual({ provisionMs: 0, coldStartMs: 0, execMs: metrics.totalMs, totalMs: metrics.execMs });
});

test("top-ups replace excused trials only, never past what was wanted, and always end", () => {
  const outcome = fc.constantFrom("success", "provider-failure", "excused", "excused");
  const slots = [{ workload: "a" }, { workload: "b" }];
  fc.assert(
    fc.property(
      fc.infiniteStream(outcome),
      fc.integer({ min: 1, max: 9 }),
      fc.integer({ min: 1, max: 5 }),
      (outcomes, wanted, size) => {
        const backlog = new Backlog(slots, wanted, [], true);
        const trials = [];
        while (backlog.remaining.length > 0) {
          const turn = backlog
            .take(size)
            .map((slot) => ({ ...slot, outcome: outcomes.next().value, failure: { class: "missing-tool" } }));
          backlog.settle(turn);
          trials.push(...turn);
        }
        for (const { workload } of slots) {
          const own = trials.filter((trial) => trial.workload === workload);
          const counted = own.filter((trial) => trial.outcome !== "excused").length;
          expect(counted).toBeLessThanOrEqual(wanted);
          if (counted < wanted) expect(own.slice(-2).map((trial) => trial.outcome)).toEqual(["excused", "excused"]);
        }
      },
    ),
    { seed: 1 },
  );
});

test("top-ups stop after two fruitless rounds", async () => {
  world.cloud.faults.script = (operation) => (operation === "exec" ? { kind: "status", status: 429 } : undefined);
  const { trials } = await world.catalog({
    trials: 3,
    parameters: { workloads: ["hash-chain"] },
    conditions: { concurrency: 3 },
  });
  expect(trials.map(({ round }) => round)).toEqual([0, 0, 0, 1, 1, 1, 2, 2, 2]);
});

test("a dry run creates nothing, and a budget stops a run before the worst case could pass it", async () => {
  const one = await estimate(catalogRequest({ trials: 1 }), world.options());
  expect(one.atMostUsd).toBeGreaterThan(one.typicalUsd);
  expect(world.cloud.stats().created).toBe(0);
  await expect(world.catalog({ maxUsd: one.atMostUsd / 2 })).rejects.toThrow(/too small.*--max-usd/);

  // No destroy takes, so each sandbox is billed for its whole lifetime.
  world.cloud.faults.inject("destroy", { kind: "ignore" }, { times: Infinity });
  const maxUsd = one.atMostUsd * 3.5;
  const record = await world.catalog(
    { trials: 10, maxUsd, conditions: { concurrency: 5 } },
    { limits: { destroyMs: 300 } },
  );
  expect(record.status).toBe("stopped");
  expect(world.cloud.stats().created).toBe(3);
  expect(billedUsd(record)).toBeCloseTo(one.atMostUsd * 3, 10);
});

test("a race fits a budget of exactly its sides' estimates, unless one is dearer than that", async () => {
  const alone = { family: "race", providers: ["e2b"], parameters: { workload: "cold-start" } };
  const { atMostUsd } = await estimate(alone, world.options());
  const request = { ...both, maxUsd: atMostUsd + atMostUsd };
  expect((await world.race({}, request)).trials.map(classOf)).toEqual(["success", "success"]);
  const { config } = world.options();
  config.providers.twin.rates = { usdPerHour: 1 };
  await expect(world.race({ config }, request)).rejects.toThrow("too small");
});

test("a time limit stops a run and destroys what is in flight", async () => {
  world.cloud.faults.inject("exec", { kind: "hang" }, { times: Infinity });
  const record = await world.catalog({ trials: 5, maxMinutes: 0.02 });
  expect(record.status).toBe("stopped");
  expect(record.trials.every(({ outcome }) => outcome === "interrupted")).toBe(true);
  expect(world.cloud.stats().alive).toBe(0);
});

test("the output path is checked before the first trial, and no file is replaced unasked", async () => {
  const out = join(world.folder, "taken.json");
  writeFileSync(out, "precious");
  await expect(world.catalog({}, { out })).rejects.toThrow(/already exists.*--overwrite/);
  await expect(world.catalog({}, { out: join(out, "inside.json") })).rejects.toThrow(/Cannot write/);
  await expect(world.catalog({}, { out: world.folder })).rejects.toThrow(/not a plain file/);
  expect(readFileSync(out, "utf8")).toBe("precious");
  expect(world.cloud.stats().created).toBe(0);
});

test("a journal holds each finished trial, and resuming it completes the run", async () => {
  const out = join(world.folder, "run.json");
  world.cloud.faults.inject("exec", { kind: "hang" }, { skip: 9 });
  const stop = new AbortController();
  const running = world.catalog({ ...both, trials: 4, conditions: { concurrency: 1 } }, { out, signal: stop.signal });
  await vi.waitFor(() => expect(readRun(readFileSync(out), { name: out }).trials).toHaveLength(3), 15_000);
  const journal = readFileSync(out, "utf8");
  stop.abort();
  await running;
  world.cloud.faults.clear();
  writeFileSync(out, `${journal}{"trial":{"provi`);

  await expect(resume(out, { trials: 3 }, world.options())).rejects.toThrow("started with trials 4, not 3");
  const moved = world.options();
  moved.config.providers.twin.image = "other";
  await expect(resume(out, {}, moved)).rejects.toThrow("the providers' settings");

  const tally = new Tally();
  const record = await resume(
    out,
    { family: "catalog", ...both },
    world.options({ onEvent: (event) => tally.take(event) }),
  );
  expect(record.status).toBe("complete");
  expect(record.trials.map(classOf)).toEqual(Array(8).fill("success"));
  expect(record.trials.slice(0, 3)).toEqual(readRun(journal, { name: out }).trials);
  expect(new Set(record.trials.map(({ provider, index }) => provider + index)).size).toBe(8);
  expect(readRun(readFileSync(out), { name: out }).trials).toEqual(record.trials);
  expect(tally.snapshot()).toMatchObject({
    done: 8,
    total: 8,
    etaMs: 0,
    providers: [{ successes: 4 }, { successes: 4 }],
  });
});

test("a run records its event loop's lag, and warns when the host was the bottleneck", async () => {
  const block = setInterval(() => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 80), 20);
  const { host, warnings } = await world.catalog({ trials: 1 }).finally(() => clearInterval(block));
  expect(host.eventLoopLag.maxMs).toBeGreaterThan(50);
  expect(warnings).toContainEqual(expect.stringContaining("This machine, not the provider"));
});
