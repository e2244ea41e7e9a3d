import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { plan } from "@arena/engine";
import { renderText } from "@arena/results/terminal";
import { expect, test } from "vitest";
import { estimateEvaluation, evaluate, evaluationView, resumeEvaluation } from "../../src/index.ts";
import { describeMonth } from "../../src/internal.ts";
import { onVirtualClock, plugIns, replay } from "./plug-ins.ts";

const said = ({ recommendation }) => [recommendation.headline, ...recommendation.reasons].join(" ");
const openText = (evaluation) =>
  renderText(evaluationView(evaluation), { unfoldWith: "--details" }).replace(/\s+/g, " ");
const takes =
  (ms, used = {}) =>
  () => ({ ms, ...used });
/** At 3.6 dollars an hour and 1,000 sessions a month, a month costs a dollar for each second of a session. */
const rates = (more = {}) => ({ rates: { usdPerHour: 3.6, ...more } });
const usage = { sessionsPerMonth: 1000 };

/** Three commands of 10 s, each after 200 s of waiting for the model. */
function traceIn({ options: { folder } }) {
  const line = (type, seconds, content) => ({
    type,
    timestamp: new Date(Date.UTC(2026, 2, 20, 9, 0, seconds)).toISOString(),
    sessionId: "s",
    cwd: "/work",
    message: { role: type, content },
  });
  const calls = [0, 1, 2].flatMap((i) => [
    line("assistant", 210 * i + 200, [
      { type: "tool_use", id: `t${i}`, name: "Bash", input: { command: "private-work" } },
    ]),
    line("user", 210 * i + 210, [{ type: "tool_result", tool_use_id: `t${i}`, content: "", is_error: false }]),
  ]);
  const trace = join(folder, "session.jsonl");
  writeFileSync(trace, [line("user", 0, "Go."), ...calls].map((each) => JSON.stringify(each)).join("\n"));
  return { trace };
}

async function evaluateOn(behaviours, { traced = false, ...asked } = {}) {
  const world = plugIns(behaviours);
  const request = {
    providers: world.names,
    replay: traced ? traceIn(world) : replay,
    usage,
    maxMinutes: traced ? 5 : 2,
    maxUsd: 500,
    ...asked,
  };
  const found = await onVirtualClock(() => evaluate(request, world.options));
  expect(world.alive()).toBe(0);
  return { ...found, world, request, of: (name) => found.providers.find(({ provider }) => provider === name) };
}

test("each provider is billed its own times and CPU, the trace's gaps and its plan", async () => {
  const byUse = { rates: { usdPerVcpuHour: 3.6, activeCpuFloor: 0, planUsdPerMonth: 100 } };
  const found = await evaluateOn(
    {
      fast: { work: takes(2000), config: rates() },
      slow: { work: takes(6000), config: rates() },
      metered: { work: takes(6000, { cpuMs: 4000 }), config: byUse },
    },
    { traced: true },
  );
  expect(found.providers.map(({ monthlyUsd }) => monthlyUsd)).toEqual(
    [606, 618, 112].map((usd) => expect.closeTo(usd)),
  );
  expect(found.of("metered").bill.basis).toMatchObject({ gaps: "trace", cpuUse: "measured", sessionsPerDay: "typed" });
  expect(found.of("fast").bill.basis.cpuUse).toBe("assumed");
  expect(found.recommendation.headline).toBe(
    "A trade-off: fast saves 12.0 s a run, and costs $494.00 a month more than metered.",
  );
  const { blocks } = evaluationView(found).sections.find(({ title }) => title === "What it costs");
  expect(blocks.at(-1).facts).toContainEqual({ label: "Idle", value: "10 min 00 s", hint: "from the trace" });

  const quote = await estimateEvaluation(found.request, found.world.options);
  expect(quote.month.providers[0].monthlyUsd).toBeCloseTo(630);
  expect(describeMonth(quote).join("\n")).toMatch(/each 10 min 30 s \(from the trace\).*fast: \$630/s);
  expect(
    (await estimateEvaluation({ providers: ["fast", "slow"], usage }, found.world.options)).month.providers[0]
      .monthlyUsd,
  ).toBe(plan({ ...usage, providers: ["fast"], configured: { fast: rates() } }).rows[0].monthlyUsd);
});

test("finished sessions pay for failed attempts, and a typed length is the quickest provider's", async () => {
  const flaky = (nth) => (nth % 4 === 3 ? { ms: 3000, exitCode: 1 } : { ms: 6000 });
  const found = await evaluateOn({ a: { work: flaky, config: rates() }, b: { work: takes(10_000), config: rates() } });
  const { successes, failures, monthlyUsd, bill } = found.of("a");
  expect([failures > 0, monthlyUsd, bill.basis.gaps]).toEqual([
    true,
    expect.closeTo(6 + (3 * failures) / successes, 1),
    "none",
  ]);

  const { folder, ...options } = found.world.options;
  const asked = { replay, usage: { sessionSeconds: 100 }, maxMinutes: 0.001 };
  const typed = await onVirtualClock(() => resumeEvaluation(folder, asked, options));
  expect(typed.providers.map(({ bill }) => bill.usage.sessionSeconds)).toEqual([
    expect.closeTo(100),
    expect.closeTo(104),
  ]);
  expect(typed.providers[0].bill.basis).toMatchObject({ gaps: "typed", callsPerSession: "assumed" });
});

test("a flat fee at an assumed volume puts no figure in the headline", async () => {
  const server = { rates: { usdPerMonth: 400, sandboxesPerMachine: 8 } };
  const found = await evaluateOn(
    { own: { work: takes(5000), config: server }, cloud: { work: takes(9000), config: rates() } },
    { usage: {} },
  );
  expect(found.of("own")).toMatchObject({ monthlyUsd: expect.closeTo(400), bill: { running: { machines: 1 } } });
  expect(said(found)).toMatch(
    /^A trade-off: own saves 4.00 s a run, and costs more than cloud\..*another volume could change/,
  );
});

/** `sleeper` is faster, and dearer unless it is paused. */
const pausing = (pause, rivalRates = { usdPerHour: 2.7 }) =>
  evaluateOn(
    {
      sleeper: { work: takes(3000), pause, config: rates({ pauseKeeps: "memory" }) },
      rival: { work: takes(6000), config: { rates: rivalRates } },
    },
    { traced: true },
  );

test("where pausing decides, the resume is timed, and what a pause loses is as observed", async () => {
  const found = await pausing({ pauseMs: 2000, resumeMs: 999, keeps: "files" });
  expect(found.recommendation.headline).toBe("Use sleeper, and pause it when idle.");
  expect(found.of("sleeper")).toMatchObject({
    monthlyUsd: expect.closeTo(3 * (60 + 2 + 1 + 3), 1),
    bill: { policy: "paused", paused: { proof: "worked", addedWaitMs: 3000, resume: { basis: "measured" } } },
  });
  expect(said(found)).toMatch(/kept running, it is \$609.00\. Resumes add 3.00 s.*keeps only files/);
});

test("slow resumes turn the saving into a trade-off", async () => {
  const found = await pausing({ pauseMs: 1, resumeMs: 4999, keeps: "memory" });
  expect(found.recommendation.headline).toMatch(/^A trade-off: rival saves 6.00 s a run, and costs more than sleeper/);
});

test.each([
  ["loses its files", { pauseMs: 1, resumeMs: 1, keeps: "nothing" }, /not counted: a pause or a resume failed/],
  ["has no pause", undefined, /not counted: /],
])("the saving is not counted if the provider %s", async (_, pause, words) => {
  const found = await pausing(pause);
  expect(found.of("sleeper")).toMatchObject({ monthlyUsd: expect.closeTo(609), bill: { policy: "running" } });
  expect([found.recommendation.kind, said(found)]).toEqual(["trade-off", expect.stringMatching(words)]);
});

test("a pause that would end the work's own server saves nothing", async () => {
  const sleeper = { work: takes(3000), pause: { pauseMs: 1, resumeMs: 1 }, config: rates({ pauseKeeps: "files" }) };
  const found = await evaluateOn(
    { sleeper, rival: { work: takes(6000), config: { rates: { usdPerHour: 2.7 } } } },
    { replay: { commands: ["private-work &"] }, usage: { ...usage, sessionSeconds: 600, callsPerSession: 3 } },
  );
  expect(found.of("sleeper").bill).toMatchObject({ policy: "running", paused: { proof: "ends-processes" } });
});

test("a failure on one that is slower and dearer holds no trade-off back", async () => {
  const found = await evaluateOn({
    fast: { work: takes(2000), config: rates({ usdPerHour: 10 }) },
    cheap: { work: takes(3000), config: rates() },
    beaten: { work: (nth) => ({ ms: 4000, exitCode: Number(nth === 3) }), config: rates({ usdPerHour: 10 }) },
  });
  expect([found.of("beaten").failures, found.finding.code]).toEqual([1, "time-or-money"]);
});

test("no resume is timed for a provider that wins without pausing", async () => {
  const found = await pausing({ pauseMs: 1, resumeMs: 1, keeps: "memory" }, { usdPerHour: 7.2 });
  expect([found.recommendation.headline, found.measures.map(({ id }) => id)]).toEqual([
    "Use sleeper.",
    ["replay", "tti", "exec"],
  ]);
  expect(openText(found)).toMatch("The paused bill is not counted: pausing was not tested");
});

const bySize = { rates: { usdPerVcpuHour: 3.6, usdPerGiBHour: 3.6 } };
const rarely = (odd) => (nth) => ({ ms: 10_000, cpuMs: 2000, peakMiB: 300, ...(nth === 3 && odd) });

test("size advice comes from the worst run, and claims no time", async () => {
  const found = await evaluateOn({
    roomy: { work: rarely({}), config: bySize },
    tight: { work: rarely({ peakMiB: 3700, cpuMs: 19_000 }), config: bySize },
  });
  expect(found.providers.map(({ size }) => size.advice)).toEqual([
    { kind: "too-large", vcpu: 1, memoryGiB: 1, monthlyUsd: expect.closeTo(20, 1) },
    { kind: "nearly-too-small", vcpu: 2, memoryGiB: 8, monthlyUsd: expect.closeTo(100, 1) },
  ]);
  expect(said(found)).toMatch(/far too large.*\$20.00 a month in place of \$60.0\d.*was not run.*--sizes 1x1,2x4/);
});

test("one run out of memory outweighs every small success, on its rivals too", async () => {
  const found = await evaluateOn({ killed: { work: rarely({ exitCode: 137 }) }, lucky: { work: rarely({}) } });
  expect(found.providers.map(({ size }) => size.advice)).toMatchObject([
    { kind: "too-small", memoryGiB: 8 },
    { vcpu: 1, memoryGiB: 4 },
  ]);
});

const sizes = (text) => text.split(",").map((size) => ({ vcpu: Number(size[0]), memoryGiB: Number(size.slice(2)) }));
const needsTwoGiB = (_, { memoryGiB }) => ({ ms: 3000, exitCode: memoryGiB < 2 ? 137 : 0 });

test("one provider's sizes are compared inside its account, and are kept by a resume and the repeat", async () => {
  const acme = { work: needsTwoGiB, config: { ...bySize, limits: { totalVcpu: 8 } } };
  const found = await evaluateOn({ acme }, { sizes: sizes("1x1,1x2,4x8") });
  expect([found.recommendation.headline, found.world.seen.mostAlive]).toEqual(["Use acme at 1 vCPU, 2 GiB.", 2]);
  expect(found.providers.map(({ monthlyUsd }) => monthlyUsd)).toEqual([
    null,
    expect.closeTo(9, 1),
    expect.closeTo(36, 1),
  ]);
  expect(found.repeat.command).toMatch(/--providers acme \\.*--sizes 1x1,1x2,4x8/s);

  const { folder, ...options } = found.world.options;
  const again = await onVirtualClock(() => resumeEvaluation(folder, { replay, maxMinutes: 0.2, maxUsd: 500 }, options));
  expect(again.recommendation.provider).toBe("acme-1x2");
  await expect(resumeEvaluation(folder, { replay, sizes: sizes("1x2,2x4") }, options)).rejects.toThrow(
    "compared 1x1,1x2,4x8",
  );
  const quote = await estimateEvaluation(found.request, options);
  expect([quote.pace.sideBySide, quote.providers.map(({ provider }) => provider)]).toEqual([
    false,
    ["acme-1x1", "acme-1x2", "acme-4x8"],
  ]);
});

test("of two sizes, the only one with enough memory wins", async () => {
  const found = await evaluateOn({ acme: { work: needsTwoGiB } }, { sizes: sizes("1x1,1x2") });
  expect(found.recommendation.provider).toBe("acme-1x2");
});

test("sizes share one budget", async () => {
  const cheap = { rates: { usdPerVcpuHour: 0.36 } };
  const found = await evaluateOn(
    { acme: { work: takes(60_000), config: cheap } },
    { sizes: sizes("1x2,2x4"), maxUsd: 0.75, maxMinutes: 600 },
  );
  expect([found.spentUsd > 0, found.spentUsd <= 0.75, found.measures[0].rounds < 20]).toEqual([true, true, true]);
});

test("a size that turns out not to be enforced gets no verdict", async () => {
  const found = await evaluateOn(
    { acme: { work: takes(3000), describe: () => ({ sizeEnforced: false }), config: bySize } },
    { sizes: sizes("1x2,2x4") },
  );
  expect([found.recommendation.kind, said(found)]).toEqual(["none", expect.stringMatching(/was not held to its size/)]);
});

test("sizes that cannot be given are refused before anything is created", async () => {
  const { options, seen } = plugIns({ acme: { config: { limits: { maxVcpu: 2 } } } });
  const refusal = (request, env = options.env) =>
    expect(evaluate({ providers: ["acme"], sizes: sizes("1x2,2x4"), ...request }, { ...options, env })).rejects;
  await refusal({ sizes: sizes("1x2,4x8") }).toThrow(/cannot hold 4x8.*providers.acme.limits/);
  await refusal({ sizes: sizes("1x2") }).toThrow("two --sizes");
  await refusal({ sizes: sizes("1x2,1x2") }).toThrow("twice");
  await refusal({ sizes: sizes("0x2,1x2") }).toThrow("vCPUs must be from");
  await refusal({ conditions: { vcpu: 2 } }).toThrow("Leave --vcpu and --memory out");
  await refusal({ providers: ["acmee"] }).toThrow(/"acmee"/);
  await refusal({ providers: ["local"] }, { ARENA_LOCAL_EXEC: "1", PATH: process.env.PATH }).toThrow(
    /cannot hold a sandbox to a size.*container/,
  );
  expect(seen.mostAlive).toBe(0);
});
