import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AdapterError } from "@arena/adapters";
import { report, verifyFile } from "@arena/results";
import { afterAll, expect, test } from "vitest";
import { run } from "../src/index.ts";
import { configSchema, enduranceMs } from "../src/internal.ts";

const folder = mkdtempSync(join(tmpdir(), "arena-endurance-"));
afterAll(() => rmSync(folder, { recursive: true, force: true }));
const SHORT = { silentMs: 150, idleMs: 50, backgroundMs: 10, outputBytes: "2MiB", pauseCycles: 3 };

async function endure(faults, { checks, pause, ...request } = {}, options = {}) {
  globalThis.faults = faults;
  const module = join(import.meta.dirname, "support/faulty.ts");
  const names = Object.keys(faults);
  const providers = Object.fromEntries(names.map((name) => [name, { module, options: { name, pause } }]));
  const record = await run(
    { family: "endurance", providers: names, parameters: { ...SHORT, ...(checks && { checks }) }, ...request },
    {
      env: { ...process.env, ARENA_LOCAL_EXEC: "1" },
      config: configSchema.parse({ providers }),
      dataDir: folder,
      ...options,
    },
  );
  const { standings } = report(record);
  return { record, ...standings.find(({ provider }) => provider === names[0]) };
}

/** Changes what the calls do whose script holds `text`. */
const onCall = (text, instead) => (sound, shell) => ({
  exec: (script, options) =>
    script.includes(text) ? instead(() => sound.exec(script, options), shell) : sound.exec(script, options),
});
const cut = () => Promise.reject(new AdapterError("error", "The stream was reset."));
const first = (script) => (call, shell) => shell(script).then(call);
const onResume = (script) => (_, shell) => ({ resume: () => shell(script) });
// A zombie would be waited for, so its id goes too.
const KILL_HOLDER = 'kill -9 -- "-$(cat arena-holder)"; echo 99999999 >arena-holder';
const [THREE_QUARTERS, TOO_MUCH] = [`tail -c ${6 * 2 ** 20}`, `tail -c ${10 * 2 ** 20}`];

function endsAtTooMuch(sound) {
  let isGone = false;
  return {
    exec(script, options) {
      isGone ||= script.includes(TOO_MUCH);
      return isGone ? cut() : sound.exec(script, options);
    },
  };
}

test("a sound provider passes all six in three sandboxes, and its file verifies", async () => {
  const out = join(folder, "sound.json");
  const { record, checks, rank } = await endure({ sound: undefined }, {}, { out });
  expect(Object.values(checks)).toEqual(Array(6).fill("passed"));
  expect([record.trials.length, record.status, rank]).toEqual([3, "complete", null]);
  expect(verifyFile(readFileSync(out, "utf8")).discrepancies).toEqual([]);
});

test.each([
  ["silent-command", /The call failed after .*: The stream was reset/, onCall("sleep 0.15", cut)],
  ["silent-command", /exit code 0, not 3/, onCall("sleep 0.15", async (call) => ({ ...(await call()), exitCode: 0 }))],
  ["idle", /without a call, it did not answer/, onCall("<arena-idle", cut)],
  ["idle", /lost its file\.$/, onCall("<arena-idle", first("rm arena-idle"))],
  ["idle", /lost its running process\.$/, onCall("<arena-idle", first(KILL_HOLDER))],
  ["background", /but not in the next/, onCall("<arena-server", first('kill -9 "$(cat arena-server)"; sleep 0.2'))],
  ["large-output", /last line/, onCall("yes x", async (call) => ({ ...(await call()), stdout: "xxx" }))],
  ["pause-cycles", /In cycle 2 of 3: A write was lost/, onResume("printf 1, >arena-cycles")],
  ["pause-cycles", /In cycle 1 of 3: The running process was lost/, onResume(KILL_HOLDER)],
  ["memory", /75% of its memory: The process was killed/, onCall(THREE_QUARTERS, (_, shell) => shell("echo answer 0"))],
  ["memory", /125% of its memory, it did not answer/, endsAtTooMuch],
])("%s fails in three tries, and says what it saw: %s", async (check, seen, fault) => {
  const { checks, checkEvidence } = await endure({ faulty: fault }, { checks: [check] });
  expect(checks[check]).toBe("failed");
  expect(checkEvidence[check]).toMatchObject({ tries: 3, failures: 3, seen: expect.stringMatching(seen) });
});

test("a failure costs the checks that shared its sandbox nothing, and one in three is a pass", async () => {
  let calls = 0;
  const once = onCall("yes x", (call) => (calls++ === 0 ? cut() : call()));
  const { record, checks, checkEvidence } = await endure({ once }, { checks: "large-output,silent-command" });
  expect(record.trials.map(({ variant }) => variant).sort()).toEqual([
    ...["large-output", "large-output", "large-output+silent-command", "silent-command"],
  ]);
  expect(checks).toMatchObject({ "large-output": "passed", "silent-command": "passed", idle: "not-run" });
  expect(checkEvidence["large-output"]).toMatchObject({ tries: 3, failures: 1 });
});

test("our own fault fails no check, and is not tried for ever", async () => {
  const ours = onCall("yes x", () => Promise.reject(new AdapterError("own-fault", "Our client gave up.")));
  const { checks, outcomes } = await endure({ ours }, { checks: "large-output,silent-command" });
  expect(checks).toMatchObject({ "large-output": "not-run", "silent-command": "passed" });
  expect(outcomes).toMatchObject({ excused: 3, "provider-failure": 0 });
});

test.each([false, undefined])("no memory is filled where sizeEnforced is %s", async (sizeEnforced) => {
  const scripts = [];
  const loose = (sound) => ({
    describe: async () => ({ memoryGiB: 1 / 128, sizeEnforced }),
    exec: (script, options) => scripts.push(script) && sound.exec(script, options),
  });
  const { checks, checkEvidence } = await endure({ loose }, { checks: "memory" });
  expect([checks.memory, checkEvidence.memory.whyNotRun]).toEqual(["not-run", "size-unenforced"]);
  expect(scripts.join()).not.toContain("/dev/zero");
});

test("pausing is held to what the provider promises", async () => {
  const filesOnly = await endure({ a: onResume(KILL_HOLDER) }, { checks: "pause-cycles", pause: { supported: true } });
  expect([filesOnly.checks["pause-cycles"], filesOnly.checkEvidence["pause-cycles"].filesOnly]).toEqual([
    "passed",
    true,
  ]);
  const none = await endure({ a: undefined }, { checks: "pause-cycles", pause: { supported: false, reason: "No." } });
  expect([none.checks["pause-cycles"], none.record.trials]).toEqual(["not-offered", []]);
});

test("providers wait side by side", async () => {
  const arrived = [];
  const meet = onCall("sleep 0.15", async (call) => {
    await new Promise((go) => arrived.push(go) === 2 && arrived.map((each) => each()));
    return call();
  });
  const { record } = await endure({ a: meet, b: meet }, { checks: "silent-command" });
  expect(record.trials.map(({ outcome }) => outcome)).toEqual(["success", "success"]);
});

test("the length is known beforehand", () => {
  const minutes = (...args) => Math.floor(enduranceMs(...args) / 60_000);
  expect([minutes({}, 1), minutes({}, 2), minutes({ checks: ["idle"], idleMs: 120_000 }, 2)]).toEqual([15, 8, 2]);
  expect(() => enduranceMs({ checks: "idel" }, 1)).toThrow("give some of silent-command, idle");
});
