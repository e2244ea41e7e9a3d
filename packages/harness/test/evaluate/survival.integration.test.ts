import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyFile } from "@arena/results";
import { renderText } from "@arena/results/terminal";
import { expect, test } from "vitest";
import { estimateEvaluation, evaluate, evaluationView, resumeEvaluation } from "../../src/index.ts";
import { describePace } from "../../src/internal.ts";
import { onVirtualClock, plugIns, replay } from "./plug-ins.ts";

const MINUTE = 60_000;
const about = (ms) => (nth) => ({ ms: Math.round(ms * (1 + 0.02 * Math.sin(nth * ms))) });
const said = ({ recommendation }) => [recommendation.headline, ...recommendation.reasons].join(" ");
const openText = (evaluation) =>
  renderText(evaluationView(evaluation), { unfoldWith: "--details" }).replace(/\s+/g, " ");
const statuses = ({ checks }) =>
  Object.fromEntries(checks.map(({ check, sides }) => [check, sides.map(({ status }) => status).join()]));
const overlap = (a, b) => a.from < b.to && b.from < a.to;

/** `fast` takes half the time of `slow`, and has the faults. */
function worldOf(faults = {}, { workMs = 20_000, room = 2, config, ...both } = {}) {
  const shared = {
    ...both,
    config: { module: join(import.meta.dirname, "fragile.mjs"), limits: { concurrency: room }, ...config },
  };
  const world = plugIns({
    slow: { ...shared, work: about(workMs) },
    fast: { ...shared, work: about(workMs / 2), ...faults, config: { ...shared.config, ...faults.config } },
  });
  async function finished(work) {
    const evaluation = await onVirtualClock(work);
    expect([world.alive(), evaluation.leftovers]).toEqual([0, 0]);
    return evaluation;
  }
  return {
    ...world,
    fast: world.providers.get("fast"),
    evaluate: (request, options) =>
      finished(() => evaluate({ providers: world.names, replay, ...request }, { ...world.options, ...options })),
    resume: (request) => finished(() => resumeEvaluation(world.options.folder, request, world.options)),
    quote: (request) => estimateEvaluation({ providers: world.names, replay, ...request }, world.options),
    /** A Claude Code session. Each call is `[minutes of waiting before it, its own minutes, its input]`. */
    trace(...calls) {
      let ms = Date.parse("2026-01-01T00:00:00Z");
      const entry = (type, minutes, content) => {
        ms += minutes * MINUTE;
        return JSON.stringify({
          type,
          sessionId: "s",
          cwd: "/repo",
          timestamp: new Date(ms),
          message: { role: type, content },
        });
      };
      const lines = calls.flatMap(([waited, took, input = { command: "true" }], i) => [
        entry("assistant", waited, [{ type: "tool_use", id: `call${i}`, name: "Bash", input }]),
        entry("user", took, [{ type: "tool_result", tool_use_id: `call${i}`, content: "done" }]),
      ]);
      const trace = join(world.options.folder, "session.jsonl");
      writeFileSync(trace, lines.join("\n"));
      return { trace };
    },
  };
}

const WORK = [0, 0.1, { command: "private-work" }];
const SERVER = [0, 0.01, { command: "serve", run_in_background: true }];

test.each([
  ["silent-command", { cutsAtMs: 4 * MINUTE }, [0, 5], /a silent command of 5 min 00 s.*The call failed after 4 min/],
  ["idle", { endsAtMs: 3 * MINUTE }, [4, 0.01], /a gap of 4 min 00 s.*it did not answer/],
  ["background", { killsServers: true }, SERVER, /a process in the background.*but not in the next/],
])(
  "a faster provider that fails the %s check at the trace's length is not recommended",
  async (check, fault, call, cause) => {
    const world = worldOf(fault);
    const found = await world.evaluate({ replay: world.trace(WORK, call) });
    expect(statuses(found)).toEqual({ [check]: "passed,failed" });
    expect(found.recommendation.provider).toBe("slow");
    expect(said(found)).toMatch(cause);
    expect([world.fast.most, found.elapsedMs <= 20 * MINUTE]).toEqual([2, true]);
    const lives = (kind) => world.fast.log.filter((life) => life.kind === kind);
    expect(lives("check").map((life) => lives("work").some((work) => overlap(life, work)))).toEqual([false, false]);
  },
);

test("limits beyond the work's own lengths rule nobody out, and with room to spare the checks run beside the timing", async () => {
  const world = worldOf({ cutsAtMs: 6 * MINUTE, endsAtMs: 5 * MINUTE }, { room: 9, workMs: 25_000 });
  // The absence of an hour ends the session, so it is no gap within one.
  const found = await world.evaluate({ replay: world.trace(WORK, [4, 5], [60, 0.01]) });
  expect(statuses(found)).toEqual({ idle: "passed,passed", "silent-command": "passed,passed" });
  expect(said(found)).toMatch(/^Use fast\..*Each survived a gap of 4 min 00 s and a silent command of 5 min 00 s\./);
  expect(openText(found)).toMatch("Silent for 5 min 00 s, once.");
  const [check] = world.fast.log.filter(({ kind }) => kind === "check");
  expect(world.fast.log.filter((life) => life.kind === "work" && overlap(life, check)).length).toBeGreaterThan(50);
  expect(world.fast.most).toBe(9);
  const { folder } = world.options;
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".json")))
    expect(verifyFile(readFileSync(join(folder, name))).discrepancies).toEqual([]);
});

test.each([
  [{}, "fast", "passed,passed"],
  [{ cutsAtMs: MINUTE }, "slow", "passed,failed"],
])("work of 3 minutes gets its verdict and its check on two entry accounts (%o)", async (fault, winner, status) => {
  const world = worldOf({ ...fault, work: about(2 * MINUTE) }, { workMs: 3 * MINUTE });
  const found = await world.evaluate();
  expect([found.recommendation.provider, statuses(found)]).toEqual([winner, { "silent-command": status }]);
  expect(found.checks[0].parameters.silentMs / (2 * MINUTE)).toBeCloseTo(1, 1);
  expect([world.fast.most, found.elapsedMs <= 20 * MINUTE]).toEqual([2, true]);
});

test("a check that does not fit is listed as not tested, and a resume adds it", async () => {
  const world = worldOf({ endsAtMs: 10 * MINUTE }, { workMs: 28_000 });
  const request = { replay: world.trace(WORK, [25, 0.01]) };
  expect(describePace(await world.quote(request)).join(" ")).toMatch(/Not tested.* a gap of 25 min 00 s/);
  const first = await world.evaluate(request);
  expect(said(first)).toMatch(/^Use fast\..*Not tested, though your work needs it: a gap of 25 min 00 s/);
  expect(openText(first)).toMatch("Whether a sandbox survives a gap of 25 min 00 s. There was not enough time.");

  // One failed try is no verdict, and no recommendation either.
  const second = await world.resume({ ...request, maxMinutes: 27 });
  expect(second.finding).toMatchObject({ kind: "too-close", code: "check", leader: "fast" });
  const third = await world.resume({ ...request, maxMinutes: 27 });
  expect([third.recommendation.provider, statuses(third)]).toEqual(["slow", { idle: "passed,failed" }]);
  expect(third.checks[0].sides.map(({ tries }) => tries)).toEqual([1, 2]);
});

test("an interrupt destroys the checks' sandboxes too, counts against nobody, and can be resumed", async () => {
  const stop = new AbortController();
  const work = (nth) => {
    if (nth === 30) stop.abort();
    return { ms: 10_000 };
  };
  const world = worldOf({ work }, { room: 10 });
  const request = { replay: world.trace(WORK, [0, 5]) };
  const first = await world.evaluate(request, { signal: stop.signal });
  expect(first.checks).toMatchObject([{ ended: { code: "interrupted" }, sides: [{ tries: 0 }, { tries: 0 }] }]);
  expect(first.elapsedMs).toBeLessThan(2 * MINUTE);
  expect(statuses(await world.resume(request))).toEqual({ "silent-command": "passed,passed" });
});

test("all checks can be asked for, and one that the work does not need rules nobody out", async () => {
  const found = await worldOf({ cutsAtMs: MINUTE }).evaluate({ also: ["endurance"] });
  expect(statuses(found)).toEqual({
    background: "passed,passed",
    "large-output": "passed,passed",
    memory: "not-run,not-run",
    "pause-cycles": "not-offered,not-offered",
    idle: "passed,passed",
    "silent-command": "passed,failed",
  });
  expect(said(found)).toMatch(
    "fast failed 2 of 2 tries with a silent command of 7 min 00 s, which your work does not need.",
  );
  expect([found.recommendation.provider, found.repeat.command]).toEqual([
    "fast",
    expect.stringContaining("--also endurance"),
  ]);
});

test.each([
  [undefined, "passed", "paused"],
  [3, "failed", "running"],
])("a saving from pausing counts only if no write is lost (in cycle %s)", async (losesCycle, status, policy) => {
  const pausing = { pause: { pauseMs: 1, resumeMs: 1, keeps: "memory" }, losesCycle };
  const rates = { usdPerHour: 2, pauseKeeps: "memory" };
  const world = worldOf({ ...pausing, config: { rates } }, { config: { rates: { usdPerHour: 1 } } });
  const found = await world.evaluate({ replay: world.trace(WORK, [3, 0.01]), maxUsd: 20 });
  expect(statuses(found)["pause-cycles"]).toBe(`not-offered,${status}`);
  expect(found.providers[1]).toMatchObject({ leftOut: undefined, bill: { policy } });
  expect(found.recommendation.kind).toBe(policy === "paused" ? "recommended" : "trade-off");
});

test("the checks keep to the money, with the timing beside them", async () => {
  const world = worldOf({}, { room: 10, config: { rates: { usdPerHour: 1 } } });
  const found = await world.evaluate({ replay: world.trace(WORK, [9, 9]), maxUsd: 3 });
  expect(statuses(found)).toEqual({ idle: "passed,passed", "silent-command": "passed,passed" });
  const heldMs = [...world.providers.values()]
    .flatMap(({ log }) => log)
    .reduce((sum, { from, to }) => sum + to - from, 0);
  expect(found.spentUsd).toBeCloseTo(heldMs / (60 * MINUTE), 1);
  expect(found.spentUsd).toBeLessThan(3);
});

const CROWD = { crowd: true, usage: { concurrency: 12 } };

test("a crowd's failures, our own quota and its slowness are kept apart, and it is run once", async () => {
  const failing = [1, 1];
  const workIn = (crowd) => (crowd > 2 ? { ms: 30_000, exitCode: failing.pop() ?? 0 } : { ms: 10_000 });
  const world = worldOf({ workIn, quota: 9, config: { limits: { concurrency: 9 } } }, { room: 20 });
  const request = { ...CROWD, replay, conditions: { concurrency: 2 } };
  // The virtual clock stands still while no sandbox is alive, so the wait after a refusal is left out.
  const found = await world.evaluate(request, { limits: { quotaPauseMs: 0 } });
  expect(found.crowd.sides).toMatchObject([
    { provider: "slow", finished: 12, failed: 0, overQuota: 0, other: 0, mostAtOnce: 12 },
    { provider: "fast", finished: 7, failed: 2, overQuota: 3, other: 0, mostAtOnce: 9, runsAlone: 3 },
  ]);
  expect(said(found)).toMatch(/fast finished 7 \(2 failed, 3 over your quota, 3\.0+× the time alone\)/);
  expect(openText(found)).toMatch(/slow:? Allowed: your account allows 20 fast:? Not allowed: your account allows 9/);
  expect(found.repeat.command).toMatch(/--crowd.*--peak-concurrency 12/s);
  expect(found.providers.map(({ failures }) => failures)).toEqual([0, 0]);
  expect((await world.resume({ replay, maxMinutes: 1 })).crowd).toEqual(found.crowd);
});

test("a crowd is quoted, and refused before anything is spent if it cannot fit", async () => {
  const world = worldOf({}, { room: 20, config: { rates: { usdPerHour: 1 } } });
  const [without, quote] = [await world.quote({}), await world.quote(CROWD)];
  expect(quote.trials - without.trials).toBe(2 * (12 + 3));
  expect(quote.budgetTooSmall).toMatch(/too small for a crowd of 12 sessions.*--max-usd 25/);
  const refusal = (request) => evaluate({ providers: world.names, replay, ...request }, world.options);
  await expect(refusal(CROWD)).rejects.toThrow(quote.budgetTooSmall);
  await expect(refusal({ crowd: true })).rejects.toThrow("--peak-concurrency");
  await expect(refusal({ ...CROWD, replay: undefined })).rejects.toThrow("--command");
  expect(world.fast.log).toEqual([]);
  const found = await world.evaluate({ ...CROWD, maxUsd: 25 });
  expect(found.crowd.sides.map(({ finished }) => finished)).toEqual([12, 12]);
});

test("the page says which plan allows the usage's concurrency", async () => {
  const request = { providers: ["e2b", "modal"], workloads: [], usage: { concurrency: 50 } };
  const { concurrency } = await evaluate(request, { env: {} });
  expect(concurrency.providers[0]).toEqual({ provider: "e2b", allows: true, detail: "on Pro" });
});

test("a peak that cannot hold the volume is checked at what the volume takes", async () => {
  const usage = { concurrency: 6, sessionsPerDay: 36_000, sessionSeconds: 120 };
  const evaluation = await evaluate({ providers: ["e2b", "modal"], workloads: [], usage }, { env: {} });
  expect(evaluation.concurrency).toMatchObject({ sessions: 6, needed: 50, providers: [{ detail: "on Pro" }, {}] });
  expect(JSON.stringify(evaluationView(evaluation))).toContain("You gave 6, but your volume takes 50");
});
