import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { peakConcurrency } from "../src/billing/usage.ts";
import {
  billUsd,
  doubtAbout,
  featuresOf,
  leaderboard,
  plan,
  planView,
  providerProfiles,
  ratesSchema,
  sessionStrip,
  usageBill,
} from "../src/index.ts";
import { entryLimits, providersTable } from "../src/internal.ts";
import { publishedTerms } from "../src/providers/prices/published-terms.ts";

const ids = providerProfiles().map(({ id }) => id);

/** A timeline from seconds idle, busy, idle and so on. */
function timeline(...stretches) {
  const [calls, gaps] = [[], []];
  let at = 0;
  stretches.forEach((seconds, i) => {
    const span = { startMs: at, endMs: at + seconds * 1000 };
    if (i % 2 === 1) calls.push({ ...span, step: calls.length });
    else if (seconds > 0) gaps.push({ ...span, waitingFor: seconds > 100 ? "person" : "model" });
    at = span.endMs;
  });
  return { lengthMs: at, calls, gaps };
}

/** A dollar for each second, so that a bill reads as the seconds billed. */
const bySecond = (more = {}) => ({ rates: { usdPerHour: 3600, ...more } });
const secondsBilled = (request, more) => usageBill("acme", request, bySecond(more));

describe("a timeline", () => {
  test("is billed session by session, never as an average", () => {
    const bill = secondsBilled({ timelines: [timeline(0, 10, 0), timeline(0, 110, 0)] }, { minimumSeconds: 60 });
    expect(bill.sessionUsd).toBeCloseTo((60 + 110) / 2);
    expect(bill.usageBasis).toMatchObject({ sessionSeconds: "trace", cpuUse: "assumed", sessionsPerDay: "assumed" });
  });

  test("ends at an absence of over 30 minutes, and a visit with no call needs no sandbox", () => {
    expect(secondsBilled({ timelines: [timeline(5, 10, 1800, 20, 5)] }).sessionUsd).toBeCloseTo(1840);
    const { rows, traced } = plan({
      timelines: [timeline(5, 10, 1801, 20, 4000)],
      configured: { e2b: bySecond() },
      providers: ["e2b"],
    });
    expect([traced.sessions, rows[0].sessionUsd]).toEqual([2, expect.closeTo((15 + 20) / 2)]);
  });

  test("counts overlapping calls once", () => {
    const calls = [0, 5000].map((startMs, step) => ({ startMs, endMs: startMs + 10_000, step }));
    expect(secondsBilled({ timelines: [{ lengthMs: 30_000, calls, gaps: [] }] }).usage.busyShare).toBe(0.5);
  });

  test("pays for the idle time, the pause and the resume, and a call waits out an unfinished pause", () => {
    const rules = {
      pauseKeeps: "files",
      pauseSeconds: 4,
      resumeSeconds: 2,
      usdPerStoredGiBMonth: 25_920,
      storedGiB: 1,
    };
    const { sessionUsd, paused } = secondsBilled({ timelines: [timeline(0, 10, 164, 10, 61, 10, 30)] }, rules);
    expect(sessionUsd).toBeCloseTo(285);
    expect(paused).toMatchObject({
      sessionUsd: expect.closeTo(30 + 2 * 66 + 30 + 100 * 0.01),
      addedWaitMs: 7000,
      keeps: "files",
    });
  });

  test("has an idle tail on request, which standby cuts short", () => {
    const usage = { sessionSeconds: 60, callsPerSession: 1, cpuUse: 1, lingerSeconds: 7200 };
    const seconds = ["e2b", "daytona", "cloudflare", "blaxel"].map(
      (id) => usageBill(id, usage, { bootSeconds: 0 }).reading.billedSeconds,
    );
    expect(seconds).toEqual([7260, 960, 660, 89]);
  });
});

describe("the invoice", () => {
  const idle = { sessionsPerMonth: 50_000, sessionSeconds: 600, callsPerSession: 2, cpuUse: 0.2, pauseAfterSeconds: 0 };

  test("names pausing where it beats everyone who is kept running", () => {
    const { rows, picks } = plan({ ...idle, providers: ["e2b", "vercel", "modal"], concurrency: 12 });
    const [vercel, e2b, modal] = rows;
    expect([vercel.monthlyUsd, e2b.monthlyUsd].map(Math.round)).toEqual([1133, 1380]);
    expect(e2b.paused.monthlyUsd).toBeCloseTo(280, -1.5);
    expect(modal.paused).toBeNull();
    expect(picks.find(({ label }) => label === "Cheapest with pausing").provider).toBe("e2b");
  });

  test.each([
    ["e2b", { concurrency: 20, sessionSeconds: 3600, sessionsPerDay: 1, callsPerSession: 77 }, "Hobby", 0],
    ["e2b", { concurrency: 21 }, "Pro", 150],
    ["e2b", { sessionSeconds: 3500, lingerSeconds: 101, sessionsPerDay: 1 }, "Pro", 150],
    ["e2b", { concurrency: 101 }, "Pro with one add-on", 650],
    ["modal", { concurrency: 101 }, "Team", 250],
    ["cloudflare", {}, "Workers Paid", 5],
    ["vercel", {}, "Pro", 0],
    ["vercel", { vcpu: 16, memoryGiB: 32 }, "Enterprise", null],
    ["tensorlake", {}, "Usage Credits", 0],
    ["tensorlake", { sessionsPerDay: 5000 }, "Pro", 0],
  ])("%s with %j is on %s, which adds %s", (id, usage, name, planFeeUsd) => {
    expect(usageBill(id, usage)).toMatchObject({ plan: { name }, planFeeUsd, estimated: planFeeUsd === null });
  });

  test("tops a month up to a minimum spend, and a fee can change who is cheapest", () => {
    expect(usageBill("vercel", { sessionsPerDay: 1 }).usd).toBeCloseTo(20);
    const cheapest = (concurrency) => plan({ providers: ["e2b", "daytona"], concurrency }).picks[0].provider;
    expect([20, 21].map(cheapest)).toEqual(["e2b", "daytona"]);
  });

  test("a pause can need a dearer plan, or allow a cheaper one", () => {
    const usage = { sessionSeconds: 7200, callsPerSession: 4, cpuUse: 0.01, sessionsPerDay: 10 };
    const fees = (id) => [usageBill(id, usage).planFeeUsd, usageBill(id, usage).paused.planFeeUsd];
    expect([fees("runloop"), fees("e2b")]).toEqual([
      [0, 250],
      [150, 0],
    ]);
  });

  test("every plan that a higher limit needs has a fee, or is known to be unpublished", () => {
    for (const [id, { plans }] of Object.entries(publishedTerms)) {
      const names = plans.flatMap(({ name, covers = [] }) => [name, ...covers]);
      const sheet = featuresOf(id);
      const tiers = ["vcpu", "memoryGiB", "sessionSeconds", "concurrency"].flatMap(
        (limit) => sheet[limit]?.value.slice(1) ?? [],
      );
      expect(
        tiers.filter(({ plan }) => !names.some((name) => plan.startsWith(name))),
        id,
      ).toEqual([]);
    }
  });

  test.each([
    ["modal", "eu", 1.15],
    ["modal", "us-east", 1.75],
    ["vercel", "fra1", 0.184 / 0.128],
    ["vercel", "constructor", 1],
    ["e2b", "eu", 1],
  ])("%s in %s costs %d times as much", (id, region, times) => {
    expect(usageBill(id, {}, { region }).sessionUsd / usageBill(id).sessionUsd).toBeCloseTo(times, 3);
    expect(billUsd(id, {}, 60_000, undefined, region) / billUsd(id, {}, 60_000)).toBeCloseTo(times, 3);
  });

  test.each([
    [1, 300, 1],
    [100, 300, 4],
    [50_000 / 30, 600, 38],
    [10, 2 * 86_400, 20],
  ])("%d sessions a day of %d s peak at %d", (sessionsPerDay, sessionSeconds, peak) => {
    expect(peakConcurrency({ sessionsPerDay, sessionSeconds })).toBe(peak);
  });
});

describe("configured providers", () => {
  const machine = { usdPerMonth: 60, machine: { vcpu: 16, memoryGiB: 64 } };
  const configured = {
    big: { adapter: "daytona", vcpu: 4, memoryGiB: 8 },
    deal: { adapter: "e2b", rates: { usdPerHour: 0.12 } },
    own: { adapter: "container", rates: machine },
    bare: {},
  };

  test("are planned as evaluate bills them, and one with no price has no bill", () => {
    const { rows, leftOut } = plan({ configured, providers: Object.keys(configured) });
    expect(Object.fromEntries(rows.map((row) => [row.provider, row.monthlyUsd]))).toEqual({
      big: usageBill("daytona", { vcpu: 4, memoryGiB: 8 }).usd,
      deal: expect.closeTo(30),
      own: expect.closeTo(60),
    });
    expect(leftOut).toMatchObject([{ provider: "bare", status: "unknown" }]);
    expect(plan({ configured }).rows).toHaveLength(ids.length + 3);
  });

  test("your own server needs whole machines for the peak, and competes on price", () => {
    const own = (usage) => plan({ ...usage, configured, providers: ["own", "e2b"] });
    expect([8, 9].map((concurrency) => usageBill("x", { concurrency }, { rates: machine }).machines)).toEqual([1, 2]);
    expect(own({ sessionsPerDay: 1000 }).picks[0].text).toMatch(/^\$120.00 a month on 2 machines/);
    expect(own({ vcpu: 32 }).leftOut[0].reason).toBe("its machine cannot hold 32 vCPU, 4 GiB");
    expect(billUsd("container", {}, 60_000, machine)).toBe(0);
    expect(ratesSchema.safeParse({ usdPerMonth: 60 }).success).toBe(false);
  });

  test("your account's limits replace the vendor's", () => {
    const kept = (limits) =>
      plan({ concurrency: 2000, providers: ["e2b"], configured: { e2b: { ...bySecond(), limits } } }).rows.length;
    expect([undefined, { concurrency: 1500 }, { concurrency: 2000 }, "none"].map(kept)).toEqual([0, 0, 1, 1]);
  });
});

describe("replays", () => {
  const timelines = [timeline(5, 10, 20, 10, 5)];

  test("put measured times in place of recorded ones, and keep the gaps", () => {
    const bill = secondsBilled({ timelines, attempts: [{ setUpMs: 7000, stepMs: [1000, null], cpuMs: 3000 }] });
    expect(bill.sessionUsd).toBeCloseTo(7 + 5 + 1 + 20 + 10 + 5);
    expect(bill.usageBasis).toMatchObject({ busyShare: "measured", cpuUse: "measured" });
  });

  test("charge failed attempts to the finished sessions, and give no bill when none finished", () => {
    const failed = [
      { stepMs: [3000], failed: true },
      { stepMs: [], setUpMs: 2000, failed: true },
    ];
    expect(secondsBilled({ timelines, attempts: [{ stepMs: [1000, 1000] }, ...failed] }).sessionUsd).toBeCloseTo(
      32 + 8 + 2,
    );
    expect(secondsBilled({ timelines, attempts: failed })).toBeUndefined();
  });

  test("without a trace take their gaps from the typed usage", () => {
    expect(
      secondsBilled({ sessionSeconds: 100, busyShare: 0.4, attempts: [{ stepMs: [1000, 2000] }] }).sessionUsd,
    ).toBeCloseTo(63);
  });

  test("bill measured CPU and memory where the provider does, at any size", () => {
    const attempts = [{ stepMs: [10_000, 10_000], cpuMs: 6000, peakMemoryMiB: 512 }];
    const usd = (id, size) => usageBill(id, { timelines, attempts, ...size }).charges.map((charge) => charge.usd);
    expect(usd("sprites")).toEqual([expect.closeTo(6 * 1.06944e-5, 9), expect.closeTo(0.5 * 50 * 6.07639e-6, 9)]);
    const [cpu, memory] = usd("vercel");
    expect(usd("vercel", { vcpu: 1, memoryGiB: 2 }).slice(0, 2)).toEqual([
      expect.closeTo(cpu, 9),
      expect.closeTo(memory / 2, 9),
    ]);
  });
});

describe("properties", () => {
  const seconds = fc.oneof(fc.nat(90), fc.nat(1500)).map((whole) => whole + 0.25);
  const stretches = fc
    .array(fc.tuple(seconds, seconds), { minLength: 1, maxLength: 6 })
    .map((pairs) => [...pairs.flat(), 0]);
  const usage = fc.record({
    sessionsPerDay: fc.integer({ min: 1, max: 40 }),
    vcpu: fc.constantFrom(1, 2),
    memoryGiB: fc.constantFrom(1, 2),
    cpuUse: fc.constantFrom(0, 0.1, 0.5),
    lingerSeconds: fc.nat(2000),
    diskGiB: fc.nat(10),
  });
  const options = { bootSeconds: 1.5 };

  test("more use never costs less", () => {
    const more = fc.constantFrom(
      "sessionsPerDay",
      "vcpu",
      "memoryGiB",
      "cpuUse",
      "lingerSeconds",
      "diskGiB",
      "stretch",
      "call",
    );
    const holds = (id, times, given, name, at, pauseAfterSeconds) => {
      const longer = times.map((length, i) => (i === at % times.length ? length + 45 : length));
      const grown = { stretch: longer, call: [...times, 3, 0] }[name];
      const request = { ...given, pauseAfterSeconds, timelines: [timeline(...times)] };
      const before = usageBill(id, request, options);
      const after = usageBill(
        id,
        { ...request, ...(grown ? { timelines: [timeline(...grown)] } : { [name]: given[name] * 2 }) },
        options,
      );
      // A fee that is not published is not in the total.
      fc.pre(after.plan?.usd !== null);
      expect(after.usd).toBeGreaterThanOrEqual(before.usd * (1 - 1e-8));
      expect(after.paused?.sessionUsd ?? 0).toBeGreaterThanOrEqual((before.paused?.sessionUsd ?? 0) * (1 - 1e-8));
    };
    fc.assert(fc.property(fc.constantFrom(...ids), stretches, usage, more, fc.nat(), fc.nat(120), holds), {
      seed: 27,
      numRuns: 250,
    });
  });

  test("pausing after an endless idle time is keeping it running, and the parts add up", () => {
    const holds = (id, times, given, pauseAfterSeconds) => {
      const bill = usageBill(id, { ...given, timelines: [timeline(...times)], pauseAfterSeconds }, options);
      if (bill.paused) expect(bill).toMatchObject({ ...bill.paused, sleepsAfterSeconds: bill.sleepsAfterSeconds });
      expect(Object.values(bill.parts).reduce((a, b) => a + b)).toBeCloseTo(bill.usd, 6);
      expect(bill.sessionUsd * given.sessionsPerDay * 30 + bill.planFeeUsd).toBeCloseTo(bill.usd, 6);
    };
    fc.assert(fc.property(fc.constantFrom(...ids), stretches, usage, fc.constantFrom(1e6, Infinity), holds), {
      seed: 27,
      numRuns: 80,
    });
  });
});

describe("views", () => {
  test("say where each figure comes from, and count in the singular", () => {
    const { title, facts } = planView(plan({ sessionsPerDay: 1, callsPerSession: 1 }));
    expect(title).toMatch(/^1 session a day of 5 min and 1 call each/);
    expect(facts.slice(0, 2).map(({ hint }) => hint)).toEqual(["typed", "assumed"]);
  });

  test("show the doubt about Runloop wherever it could be recommended", () => {
    const { text, date } = doubtAbout("runloop");
    const answer = plan({ providers: ["rl"], configured: { rl: { adapter: "runloop" } } });
    expect(text).toContain(date);
    for (const { cautions } of [...answer.picks, ...planView(answer).bills]) expect(cautions).toContain(text);
    expect(JSON.stringify(providersTable(providerProfiles()))).toContain(text);
    expect(leaderboard().standings.find(({ provider }) => provider === "runloop").doubt).toBe(text);
  });

  test("a strip shows when each provider stops billing", () => {
    const request = { timelines: [timeline(0, 10, 180, 10, 0)] };
    const { spans, lanes } = sessionStrip(request, { providers: ["e2b", "blaxel", "modal"], policy: "paused" });
    expect(spans.map(({ kind }) => kind)).toEqual(["command", "person", "command"]);
    const asleepFrom = lanes.map((lane) => lane.spans.find(({ kind }) => kind === "storage")?.from);
    expect(asleepFrom).toEqual([70 / 200, 39 / 200, undefined]);
  });
});

test("a new account's limits are each limit's lowest plan", () => {
  expect(entryLimits("runloop")).toEqual({ concurrency: 3, maxVcpu: 2, maxMemoryGiB: 4, maxLifetimeMs: 3_600_000 });
  expect(entryLimits("daytona")).toEqual({ totalVcpu: 10, totalMemoryGiB: 10, maxVcpu: 4, maxMemoryGiB: 8 });
  expect(entryLimits("constructor")).toEqual({});
});
