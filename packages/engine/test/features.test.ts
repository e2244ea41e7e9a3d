import fc from "fast-check";
import { expect, test } from "vitest";
import { featureRows, featuresOf, fitOf, leaderboard, parseRequire, plan, providerProfiles } from "../src/index.ts";
import { REQUIRABLE } from "../src/internal.ts";

const ids = providerProfiles().map(({ id }) => id);

test.each(ids)("every cell of %s has a source and a date, and its plans rise", (id) => {
  const cells = Object.values(featuresOf(id));
  expect(cells.length).toBeGreaterThan(0);
  for (const { source, date, value } of cells) {
    expect(new URL(source).protocol).toBe("https:");
    expect(date).toMatch(/^\d{4}-\d\d-\d\d$/);
    if (!Array.isArray(value) || typeof value[0] === "string") continue;
    const limits = value.map(({ max, pool }) => pool?.vcpu ?? max ?? Infinity);
    expect(limits).toEqual([...new Set(limits)].sort((a, b) => a - b));
  }
});

test("unknown is never no", () => {
  expect(fitOf("e2b", { features: ["gpu"] })).toMatchObject({ status: "lacks", reason: "no GPUs" });
  for (const provider of ["hopx", "acme", "constructor"]) {
    expect(fitOf(provider, { features: ["gpu"] })).toMatchObject({ status: "unknown", reason: "GPUs unknown" });
    expect(featureRows(provider).find(({ feature }) => feature === "gpu")).toMatchObject({ text: "Unknown" });
  }
  expect(fitOf("vercel", { features: ["pause-memory"] }).status).toBe("lacks");
  expect(fitOf("namespace", { features: ["pause-memory"] }).status).toBe("unknown");
  expect(fitOf("namespace", { features: ["pause"] }).status).toBe("fits");
});

test("a need names the lowest plan that allows it, and one past the highest plan is refused", () => {
  expect(fitOf("e2b", { sessionSeconds: 3600, concurrency: 20 })).toMatchObject({ status: "fits", plans: [] });
  expect(fitOf("e2b", { sessionSeconds: 7200, concurrency: 21 }).plans).toEqual(["Pro for 2 h a session, 21 at once"]);
  expect(fitOf("e2b", { vcpu: 9, sessionSeconds: 86_401 }).reason).toBe("at most 8 vCPU; at most 24 h a session");
  expect(fitOf("daytona", { features: ["pause"] }).plans).toEqual([]);
  expect(fitOf("daytona", { features: ["pause-memory"] }).plans[0]).toMatch(/^the Linux VM class/);
});

test("two features that no one sandbox has do not fit", () => {
  expect(fitOf("daytona", { features: ["gpu"] }).status).toBe("fits");
  expect(fitOf("daytona", { features: ["pause", "gpu"] }).reason).toBe("no GPUs together with pause and resume");
});

test("a pool allows fewer sandboxes as they grow", () => {
  expect(fitOf("daytona", { concurrency: 2 }).plans).toEqual([]);
  expect(fitOf("daytona", { concurrency: 3 }).plans).toEqual(["Tier 2 for 3 at once"]);
  expect(fitOf("daytona", { concurrency: 250, vcpu: 64 }).reason).toBe("at most 4 vCPU");
  expect(fitOf("daytona", { concurrency: 250 }).status).toBe("fits");
  expect(fitOf("daytona", { concurrency: 250, vcpu: 4, memoryGiB: 8 }).reason).toBe("at most 125 at once at this size");
});

test("features are read whatever their case or plural, and a wrong one gets the list", () => {
  expect(parseRequire(" Pause, GPUs,,self_hosting,Docker inside,gpu")).toEqual([
    "pause",
    "gpu",
    "self-hosting",
    "docker",
  ]);
  expect(() => parseRequire("pause,gpo")).toThrow(/Did you mean "gpu".*self-hosting/);
});

test("the leaderboard drops rows, says why, and moves no rank", () => {
  const whole = leaderboard();
  const { standings, leftOut } = leaderboard({ require: ["gpu"] });
  expect(standings.map(({ provider }) => provider).sort()).toEqual([
    "beam",
    "daytona",
    "modal",
    "northflank",
    "tensorlake",
  ]);
  expect(whole.standings).toEqual(expect.arrayContaining(standings));
  expect(leftOut).toHaveLength(ids.length - 5);
  expect(
    leftOut
      .filter(({ status }) => status === "unknown")
      .map(({ provider }) => provider)
      .sort(),
  ).toEqual(["dedalus", "hopx", "upstash"]);
});

test("nobody is recommended for 256 vCPU, and those with no published limit are unconfirmed", () => {
  const { picks, rows, warnings } = plan({ vcpu: 256, sessionSeconds: 720 * 3600, sessionsPerDay: 1 });
  expect(picks).toEqual([]);
  expect(warnings[0]).toMatch(/^No provider is known/);
  expect(rows.map(({ provider }) => provider).sort()).toEqual(["beam", "blaxel"]);
  for (const row of rows) expect(row.unconfirmed).toBe("not known to allow 256 vCPU");
});

test("a plan accounts for everyone, and lists nobody past a known limit", () => {
  const request = fc.record({
    vcpu: fc.integer({ min: 1, max: 80 }),
    memoryGiB: fc.integer({ min: 1, max: 128 }),
    sessionSeconds: fc.integer({ min: 1, max: 400_000 }),
    concurrency: fc.integer({ min: 1, max: 3000 }),
    require: fc.subarray(Object.keys(REQUIRABLE), { maxLength: 2 }),
  });
  const holds = (asked) => {
    const { rows, leftOut } = plan(asked);
    expect([...rows, ...leftOut].map(({ provider }) => provider).sort()).toEqual([...ids].sort());
    for (const { provider } of rows) {
      const sheet = featuresOf(provider);
      for (const name of ["vcpu", "memoryGiB", "sessionSeconds", "concurrency"]) {
        expect(asked[name]).toBeLessThanOrEqual(sheet[name]?.value.at(-1).max ?? Infinity);
      }
      for (const name of asked.require) expect(sheet[REQUIRABLE[name].feature].value).toBeTruthy();
    }
  };
  fc.assert(fc.property(request, holds), { seed: 17, numRuns: 15 });
});
