import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { AdapterError } from "@arena/adapters";
import { report } from "@arena/results";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { resume, run } from "../../src/index.ts";
import { configSchema } from "../../src/internal.ts";
import { hostsIn, shortageIn, tellingLines } from "../../src/own-work/diagnosis.ts";
import { StepLimits } from "../../src/own-work/step-limits.ts";
import { folderWith } from "./folders.ts";

const module = join(import.meta.dirname, "../support/scripted-cloud.mjs");
const WORK = "curl -H 'Authorization: Bearer hunter2' $URL";

/** Replays on clouds with no network. Each one's function gives the result of the work, or of a probe of hosts. */
async function replay(sides, { work = { commands: [WORK] }, adapter, write, ...request } = {}) {
  globalThis.scriptedClouds = new Map();
  for (const [name, side] of Object.entries(sides)) {
    const cloud = { calls: [], on: {}, alive: new Set() };
    const exec = async (script, options) => ({
      ...{ exitCode: 0, stdout: "ready 42\nanswer /home", stderr: "", truncated: false },
      ...(/arena_began|echo "reach/.test(script) && (await side(script, options))),
    });
    cloud.sandbox = { exec, files: { write } };
    cloud.adapter = { abilities: { files: { supported: true } }, ...adapter };
    globalThis.scriptedClouds.set(name, cloud);
  }
  const { path } = folderWith();
  const providers = Object.fromEntries(Object.keys(sides).map((name) => [name, { module, options: { name } }]));
  const told = [];
  const options = {
    env: { PATH: process.env.PATH, ARENA_LIVE: "1" },
    config: configSchema.parse({ providers }),
    dataDir: path,
    out: join(path, "run.json"),
    limits: { destroyMs: 30, outageMs: 1, quotaPauseMs: 1 },
    onEvent: (event) => event.type === "warning" && told.push(event.message),
  };
  const record = await run(
    { family: "replay", providers: Object.keys(sides), trials: 1, replay: work, ...request },
    options,
  );
  const stored = readdirSync(path, { recursive: true })
    .map((name) => join(path, name))
    .flatMap((file) => (statSync(file).isFile() ? readFileSync(file, "utf8") : []));
  const of = (id) => record.trials.filter(({ provider }) => provider === id);
  return { record, of, told: told.join("\n"), stored: stored.join(), options };
}

const fine = () => ({});
const fails = (exitCode, stderr) => () => ({ exitCode, stderr });

describe("the provider's words", () => {
  const quoted = JSON.stringify(WORK);
  const refuse = (error) => () => Promise.reject(error);
  test.each([
    ["a plain error in a step", { a: refuse(new Error(`cannot run ${quoted}`)) }, undefined],
    [
      "an adapter's error",
      { a: refuse(new AdapterError("error", `HTTP 502 for ${quoted}`, { output: WORK })) },
      undefined,
    ],
    ["a refusal that stops it", { a: refuse(new AdapterError("credentials", quoted)) }, undefined],
    ["the guest's output", { a: fails(1, WORK) }, undefined],
    ["a failed destroy", { a: fine }, { exists: refuse(new Error(quoted)) }],
  ])("in %s are stored only when commands are kept", async (_, sides, adapter) => {
    const asked = { adapter, trials: 3 };
    expect((await replay(sides, asked)).stored).not.toContain("hunter2");
    const { record } = await replay(sides, { ...asked, work: { commands: [WORK], keepCommands: true } });
    expect(JSON.stringify(record.trials)).toContain("hunter2");
  });

  test("reach the terminal, and leave their class and status in the record", async () => {
    const { of, told } = await replay({ a: refuse(new AdapterError("error", "HTTP 502 from the gateway")), b: fine });
    expect(of("a")[0].failure).toMatchObject({ class: "error", cause: { code: "provider-error", httpStatus: 502 } });
    expect(told).toContain("from the gateway");
  });
});

test.each([
  [137, "", "provider-failure", { code: "out-of-memory", memoryGiB: 4 }, 3],
  [1, "ENOSPC: no space left on device", "provider-failure", { code: "out-of-disk" }, 3],
  [127, "bash: line 1: pnpm: command not found", "excused", { code: "missing-tool", tool: "pnpm" }, 1],
  [127, "sh: 1: acme-deploy: not found", "excused", { code: "missing-tool" }, 1],
  [1, "gyp ERR! stack Error: not found: make", "excused", { code: "missing-tool", tool: "make" }, 1],
  [2, "1 test failed", "provider-failure", { code: "exit-status", status: 2, expected: 0 }, 5],
])(
  "exit %i with '%s' on one side has its cause, and the other goes on",
  async (status, said, outcome, cause, tries) => {
    const { of, record } = await replay({ a: fails(status, said), b: fine }, { trials: 5 });
    expect(of("a").map((trial) => [trial.outcome, trial.failure.status, trial.failure.cause])).toEqual(
      Array(tries).fill([outcome, status, cause]),
    );
    expect([of("b").length, record.replay.failedEverywhere]).toEqual([5, undefined]);
  },
);

test.each([
  ["an allow list", "0", "35", { code: "blocked-host", host: "binaries.prisma.sh" }, "excused"],
  ["no network at all", "6", "6", { code: "exit-status" }, "provider-failure"],
  ["a blip", "0", "0", { code: "exit-status" }, "provider-failure"],
])("a failed download is put down to %s by asking the guest", async (_, control, host, cause, outcome) => {
  const a = (script) =>
    script.includes("reach")
      ? { stdout: `reach github.com ${control}\nreach binaries.prisma.sh ${host}\n` }
      : { exitCode: 1, stderr: "Error: request to https://binaries.prisma.sh/x.gz failed, reason: read ECONNRESET" };
  expect((await replay({ a, b: fine })).of("a")[0]).toMatchObject({ outcome, failure: { cause } });
});

test("a flaky test that fails its first run everywhere goes on", async () => {
  const flaky = (runs) => () => ({ exitCode: runs++ === 0 ? 1 : 0 });
  const { record } = await replay({ a: flaky(0), b: flaky(0) }, { trials: 4 });
  expect([record.status, ...report(record).standings.map(({ successRate }) => successRate)]).toEqual([
    "complete",
    0.75,
    0.75,
  ]);
});

test("a hang is cut at ten times the slowest of five finishes, after a resume too", async () => {
  const realNow = performance.now.bind(performance);
  let skippedMs = 0;
  const clock = vi.spyOn(performance, "now").mockImplementation(() => realNow() + skippedMs);
  onTestFinished(() => clock.mockRestore());
  const limits = [];
  const a = (_, { timeoutMs }) => {
    const hangs = limits.push(timeoutMs) === 7;
    skippedMs += hangs ? timeoutMs : limits.length === 6 ? 25_000 : 0;
    return hangs ? Promise.reject(new AdapterError("timeout", "Timed out.")) : {};
  };
  const { options } = await replay({ a }, { trials: 6 });
  const { trials } = await resume(options.out, { trials: 7, replay: { commands: [WORK] } }, options);
  expect(limits.slice(0, 6)).toEqual([...Array(5).fill(600_000), 30_000]);
  const { class: kind, cause } = trials[6].failure;
  expect([kind, cause.code]).toEqual(["timeout", "hang"]);
  expect(cause.afterMs).toBeCloseTo(10 * trials[5].series.stepMs[0], -1);
});

test("a step that is already hanging is cut once five others have finished", () => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance"] });
  onTestFinished(() => vi.useRealTimers());
  const [limits, onHang] = [new StepLimits(), vi.fn()];
  limits.watch("step 1", onHang);
  limits.watch("step 2", onHang);
  for (let finishes = 0; finishes < 5; finishes++) {
    vi.advanceTimersByTime(4000);
    limits.finished("step 1", 4000);
  }
  vi.advanceTimersByTime(19_999);
  expect(onHang).not.toHaveBeenCalled();
  vi.advanceTimersByTime(1);
  expect(onHang.mock.calls).toEqual([[{ afterMs: 40_000, slowestMs: 4000 }]]);
});

test("uploads take turns", async () => {
  const uploads = { now: 0, most: 0, all: 0 };
  async function write() {
    uploads.most = Math.max(uploads.most, ++uploads.now);
    await new Promise((resolve) => setTimeout(resolve, 10));
    [uploads.now, uploads.all] = [uploads.now - 1, uploads.all + 1];
  }
  const work = { repo: folderWith({ a: "" }).path, commands: [WORK] };
  await replay({ a: fine, b: fine }, { work, write, trials: 3, conditions: { concurrency: 3 } });
  expect(uploads).toEqual({ now: 0, most: 1, all: 6 });
});

test("the lines that are shown hold a complaint that usage text has pushed up", () => {
  const usage = Array.from({ length: 30 }, (_, line) => `npm error [--option-${line}]`);
  const cause = "npm error The `npm ci` command can only install with an existing package-lock.json";
  const lines = tellingLines([...Array(40).fill("progress"), "npm error code EUSAGE", cause, ...usage].join("\n"));
  expect([lines.includes(cause), lines.at(-1), lines.length]).toEqual([true, usage.at(-1), 20]);
});

test("a full table of file watchers is no full disk, and only public names are probed", () => {
  expect(shortageIn(1, "ENOSPC: System limit for number of file watchers reached")).toBeUndefined();
  const output = "ECONNREFUSED http://127.0.0.1:80 http://localhost http://db.internal https://u:p@Files.example.com/a";
  expect(hostsIn(output)).toEqual(["files.example.com"]);
});

test("any output gives a short excerpt, and hosts that are safe in a script", () => {
  const output = fc.array(fc.oneof(fc.string(), fc.webUrl(), fc.constantFrom("ECONNRESET", "\n", "error")), {
    maxLength: 80,
  });
  fc.assert(
    fc.property(output, (parts) => {
      expect(tellingLines(parts.join(" ")).length).toBeLessThanOrEqual(30);
      expect(hostsIn(parts.join(" ")).join("")).toMatch(/^[a-z\d.-]*$/);
    }),
    { seed: 1 },
  );
});
