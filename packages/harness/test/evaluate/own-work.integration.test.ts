import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyFile } from "@arena/results";
import { renderText } from "@arena/results/terminal";
import { expect, test } from "vitest";
import { estimateEvaluation, evaluate, evaluationView, resumeEvaluation } from "../../src/index.ts";
import { describePace } from "../../src/internal.ts";
import { describeHost } from "../../src/run/record/host.ts";
import { onVirtualClock, plugIns, replay } from "./plug-ins.ts";

const MINUTE = 60_000;
/** Within 2% of `ms`, and never twice alike. */
const about = (ms) => (nth) => ({ ms: Math.round(ms * (1 + 0.02 * Math.sin(nth * ms))) });
const every = (period, odd, usual) => (nth) => (nth % period === period - 1 ? odd : usual(nth));
const said = ({ recommendation }) => [recommendation.headline, ...recommendation.reasons].join(" ");
/** What a reader sees without opening a fold. */
const openText = (evaluation) => renderText(evaluationView(evaluation), { unfoldWith: "--details" });

async function evaluateOn(behaviours, request = {}) {
  const world = plugIns(behaviours);
  const evaluation = await onVirtualClock(() =>
    evaluate({ providers: world.names, replay, ...request }, world.options),
  );
  expect(world.alive()).toBe(0);
  return { ...evaluation, world, of: (name) => evaluation.providers.find(({ provider }) => provider === name) };
}

test("a settled time goes on to 100 runs each, and only the user's work is counted", async () => {
  const found = await evaluateOn({ slow: { work: about(3000) }, fast: { work: about(2000) } });
  expect(found.recommendation).toMatchObject({ provider: "fast", kind: "recommended", headline: "Use fast." });
  expect(found.of("fast")).toMatchObject({
    successes: 100,
    successRate: 1,
    failureRateAtMost: expect.closeTo(1 - 0.05 ** 0.01, 5),
  });
  expect(said(found)).toMatch("A failure rate of up to 3% on fast could have gone unseen.");
  expect(found.measures.map(({ id, rounds }) => [id, rounds])).toEqual([
    ["replay", 50],
    ["tti", 8],
    ["exec", 8],
  ]);
  for (const name of readdirSync(found.world.options.folder).filter((name) => name.endsWith(".json")))
    expect(verifyFile(readFileSync(join(found.world.options.folder, name))).discrepancies).toEqual([]);
});

test.each([
  ["hangs", { ms: Infinity }, /hung, and was cut after 30.0 s/],
  ["fails", { exitCode: 1 }, /exited 1, not 0/],
])("a faster provider that %s in one run of ten is not recommended", async (_, fault, cause) => {
  const found = await evaluateOn({ steady: { work: about(200) }, faulty: { work: every(10, fault, about(100)) } });
  expect(found.recommendation.provider).toBe("steady");
  expect(found.of("faulty")).toMatchObject({ leftOut: { kind: "unreliable" }, successRate: expect.closeTo(0.9, 1) });
  expect(said(found)).toMatch(cause);
});

test("a tail counts in the wait, and keeps the typically faster provider from winning", async () => {
  const found = await evaluateOn(
    { steady: { work: () => ({ ms: 200 }) }, spiky: { work: every(4, { ms: 5000 }, () => ({ ms: 100 })) } },
    { maxMinutes: 2, conditions: { concurrency: 1 } },
  );
  expect(found.recommendation).toMatchObject({
    provider: null,
    kind: "trade-off",
    headline: expect.stringMatching(/^No winner on speed: spiky/),
  });
  expect(found.of("steady").waitMs).toBeCloseTo(211);
  expect(found.of("spiky").waitMs / 1336).toBeCloseTo(1, 1);
  expect(said(found)).toMatch(
    /211 ms on steady, against 1\.\d+ s on spiky.*1.90 to 1.91 times as long on steady as on spiky/,
  );
});

test.each([
  ["setup", "Your set-up failed on every provider.", "On a and b: The set-up exited 1, not 0."],
  ["work", "Your work failed on every provider.", "On a and b: Step 1 exited 1, not 0."],
])("when the %s fails everywhere, it stops after three rounds and gives the cause", async (part, headline, cause) => {
  const output = `npm error code EUSAGE\nnpm error The command needs a package-lock.json\n${"npm error usage\n".repeat(40)}`;
  const failing = { [part]: () => ({ exitCode: 1, output }) };
  const found = await evaluateOn({ a: failing, b: failing }, { replay: { ...replay, setup: "private-setup" } });
  expect(found.recommendation).toMatchObject({
    provider: null,
    kind: "none",
    headline,
    reasons: [cause, expect.any(String)],
  });
  expect(found.providers).toMatchObject(Array(2).fill({ successes: 0, failures: 6, successRate: 0, waitMs: null }));
  expect(found.measures.map(({ rounds }) => rounds)).toEqual([3, 0, 0]);
  expect(found.world.seen.messages.map(({ message }) => message).join()).toMatch("needs a package-lock.json");
  expect(openText(found)).not.toMatch(/package-lock|100% \(/);
});

test("a provider that finishes none of its runs has 0 of 7, and gets no more", async () => {
  const found = await evaluateOn(
    { works: { work: about(20_000) }, broken: { work: () => ({ exitCode: 2 }) } },
    { conditions: { concurrency: 1 } },
  );
  expect([found.recommendation.provider, found.of("broken").successRate]).toEqual(["works", 0]);
  expect(said(found)).toMatch("broken is left out because it finished 0 of 7 runs");
});

test("exit 137 is probably memory, with the remedy, and is no win for the rival", async () => {
  const found = await evaluateOn({ large: { work: about(500) }, small: { work: () => ({ exitCode: 137 }) } });
  expect(found.recommendation).toMatchObject({ provider: null, kind: "none" });
  expect(said(found)).toMatch(/small is left out.*probably ran out of memory.*Raise --memory/);
});

test("with a tool missing on one of three, the other two are compared", async () => {
  const bare = { work: () => ({ exitCode: 127, output: "bash: make: command not found" }) };
  const found = await evaluateOn({ a: { work: about(30_000) }, bare, b: { work: about(20_000) } });
  expect([found.recommendation.provider, found.of("bare").leftOut.kind]).toEqual(["b", "cannot-run"]);
  expect(said(found)).toMatch("needs make, which is not in the image");
});

test("a flaky test that fails its first round on both goes on", async () => {
  const flaky = (ms) => ({ work: (nth) => (nth < 2 ? { exitCode: 1 } : about(ms)(nth)) });
  const found = await evaluateOn({ a: flaky(30_000), b: flaky(20_000) });
  expect([found.recommendation.provider, found.of("b").failures]).toEqual(["b", 2]);
});

test("one hang is cut early and counts in the wait, and the time said to settle it does", async () => {
  const once = { work: (nth) => (nth === 8 ? { ms: Infinity } : about(10_000)(nth)) };
  const found = await evaluateOn({ steady: { work: about(20_000) }, once }, { maxMinutes: 6 });
  const { tries } = found.measures[0].sides[1];
  expect(tries.filter(({ finished }) => !finished)).toEqual([{ finished: false, ms: expect.closeTo(200_000, -4) }]);
  expect(found.of("once").waitMs).toBeCloseTo(tries.reduce((sum, { ms }) => sum + ms, 0) / (tries.length - 1));
  expect(found.recommendation).toMatchObject({ provider: null, kind: "too-close" });
  const { folder, ...options } = found.world.options;
  const maxMinutes = found.recommendation.minutesToSettle;
  const resumed = await onVirtualClock(() => resumeEvaluation(folder, { replay, maxMinutes }, options));
  expect(resumed.recommendation.provider).toBe("once");
});

test("a settled evaluation is not resumed with other work, or at another size", async () => {
  const found = await evaluateOn({ a: { work: about(90_000) }, b: { work: about(60_000) } });
  const { folder, ...options } = found.world.options;
  const resume = (asked) => resumeEvaluation(folder, asked, options);
  await expect(resume({ replay: { commands: ["private-work --other"] } })).rejects.toThrow("a change in the steps");
  await expect(resume({ replay: { ...replay, setup: "true" } })).rejects.toThrow("a change in the set-up");
  await expect(resume({ replay, conditions: { vcpu: 4 } })).rejects.toThrow("had vcpu 2, not 4");
});

test.each([667, 20_000])("a trace of %d steps runs", async (steps) => {
  const commands = Array(steps).fill("private-work");
  const found = await evaluateOn(
    { a: { work: () => ({ ms: 2 }) }, b: {} },
    { replay: { commands }, maxMinutes: (steps * 2.5) / MINUTE, conditions: { concurrency: 1 } },
  );
  expect([found.work.steps, found.of("a").successes, found.of("a").waitMs]).toEqual([
    steps,
    1,
    expect.closeTo(2 * steps + 11),
  ]);
});

test("work of three minutes gets a verdict in twenty on two entry accounts, and the first round says when", async () => {
  const found = await evaluateOn({ a: { work: about(3 * MINUTE) }, b: { work: about(2 * MINUTE) } });
  expect([found.recommendation.provider, found.world.seen.mostAlive]).toEqual(["b", 4]);
  expect(found.elapsedMs).toBeLessThanOrEqual(20 * MINUTE);
  const [forecast] = found.world.seen.messages.filter(({ message }) => message.startsWith("A round"));
  expect(forecast).toMatchObject({
    atMs: expect.closeTo(3 * MINUTE, -4),
    message: expect.stringMatching(/shows in about (8 min 5|9 min [01])/),
  });
});

test("work that is too long for the budget is told so after one round, as the dry run warned", async () => {
  const found = await evaluateOn({ a: { work: about(9 * MINUTE) }, b: { work: about(6 * MINUTE) } });
  const [{ type, message, atMs }] = found.world.seen.messages.filter(({ message }) => message.startsWith("A round"));
  expect([type, atMs < 10 * MINUTE, found.finding.code]).toEqual(["warning", true, "too-few"]);
  expect(message).toMatch(/--max-minutes 4\d/);
  const quote = await estimateEvaluation({ providers: ["a", "b"], replay }, found.world.options);
  expect(describePace(quote).join(" ")).toMatch(/2 runs at a time on each provider, side by side.*under 5 min 00 s/);
});

test("providers at one endpoint take turns, with as many sandboxes as the smaller account allows", async () => {
  const account = (concurrency) => ({
    work: about(MINUTE),
    info: { endpoint: "server" },
    config: { limits: { concurrency } },
  });
  const found = await evaluateOn({ a: account(3), b: account(50) }, { maxMinutes: 5 });
  expect(found.world.seen.mostAlive).toBe(3);
});

test("a concurrency that was meant as the usage's is refused, and the usage's creates nothing", async () => {
  const { options, names: providers } = plugIns({ a: {}, b: {} });
  const quote = (more) => estimateEvaluation({ providers, replay, ...more }, options);
  await expect(quote({ conditions: { concurrency: 200 } })).rejects.toThrow("--peak-concurrency 200");
  expect((await quote({ usage: { concurrency: 200 } })).trials).toBe((await quote({})).trials);
});

test("the page's figures add up, say what a prebuilt set-up changes, and give nothing private away", async () => {
  const request = {
    replay: { commands: ["private-work npm_0123456789abcdef"], setup: "private-setup", env: ["NPM_TOKEN"] },
  };
  const rates = (usdPerHour) => ({ rates: { usdPerHour } });
  const found = await evaluateOn(
    {
      a: { setup: about(40_000), work: about(10_000), config: rates(0.1), info: { isolation: "Firecracker microVM" } },
      b: { setup: about(10_000), work: about(20_000), config: rates(0.2), info: { isolation: "container" } },
    },
    request,
  );
  expect(found.recommendation.headline).toMatch(/^A trade-off: b saves [\d.]+ s a run, and costs 20% more than a\.$/);
  for (const { waitMs, waitShares } of found.providers)
    expect(waitShares.reduce((sum, { ms }) => sum + ms, 0)).toBeCloseTo(waitMs);
  const text = openText(found);
  expect(text).toMatch('With the set-up built into the image, the answer changes to "use a"');
  expect(text).toMatch("100 sessions a day (assumed)");
  expect(text).toMatch("These do not protect you equally");
  expect(found.repeat.command).toMatch(/--setup "\$SETUP".*--command "\$COMMAND".*--env NPM_TOKEN/s);
  expect(JSON.stringify({ ...found, world: undefined })).not.toMatch(/private-|npm_0123/);

  const { folder, ...options } = found.world.options;
  const asked = {
    replay: { ...request.replay, keepCommands: true },
    usage: { sessionsPerDay: 1000, sessionSeconds: 360 },
    maxMinutes: 0.001,
  };
  const shown = await onVirtualClock(() => resumeEvaluation(folder, asked, options));
  // The typed 360 s are those of b, the quicker. A session on a is 20 s longer.
  expect(shown.recommendation.headline).toMatch(/costs \$283\.\d\d a month more/);
  expect(shown.repeat.command).toMatch(/--setup private-setup.*--command 'private-work \[redacted\]'/s);
});

test("a folder that 0.2.0 wrote opens, and is topped up", async () => {
  const {
    options: { folder, ...options },
  } = plugIns({ a: { work: about(3000) }, b: { work: about(2000) } });
  cpSync(join(import.meta.dirname, "fixtures/written-by-0.2.0"), folder, { recursive: true });
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".json"))) {
    // A run is resumed only on the machine that began it.
    const { vantage: _, ...host } = describeHost();
    const run = JSON.parse(readFileSync(join(folder, name), "utf8"));
    writeFileSync(join(folder, name), JSON.stringify({ ...run, host }));
  }
  const found = await onVirtualClock(() => resumeEvaluation(folder, { replay, maxMinutes: 2 }, options));
  expect([found.recommendation.provider, found.providers[0].failures]).toEqual(["b", 1]);
  expect(found.providers[0].successes).toBeGreaterThan(20);
  expect(found.measures[1].sides[0].successes).toBeGreaterThan(2);
});

test("a resume takes the same Dockerfile, and refuses another", async () => {
  const { options, names: providers } = plugIns({ a: { work: about(4 * MINUTE) }, b: { work: about(2 * MINUTE) } });
  const { folder, ...rest } = options;
  const dockerfile = join(folder, "Dockerfile");
  const asked = { replay: { ...replay, dockerfile }, maxMinutes: 5 };
  writeFileSync(dockerfile, "FROM debian:12\n");
  await onVirtualClock(() => evaluate({ providers, ...asked }, options));
  expect((await onVirtualClock(() => resumeEvaluation(folder, asked, rest))).measures[0].rounds).toBe(2);
  writeFileSync(dockerfile, "FROM debian:13\n");
  await expect(resumeEvaluation(folder, asked, rest)).rejects.toThrow("a change in the Dockerfile");
});
