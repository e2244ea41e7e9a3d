import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { arena, scratch } from "./support/cli.ts";

async function planned(flags, cwd) {
  const { code, stdout, stderr } = await arena(["plan", ...flags.split(" "), "--json"], { cwd });
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

/** A Claude Code log with one command for each pair of times, in seconds. */
function claudeLog(...commands) {
  const at = (seconds) => new Date(Date.UTC(2026, 10, 1) + Math.round(seconds * 1000)).toISOString();
  const records = commands.flatMap(([start, end], i) => [
    ["assistant", start, { type: "tool_use", id: `t${i}`, name: "Bash", input: { command: "make" } }],
    ["user", end, { type: "tool_result", tool_use_id: `t${i}`, content: "ok" }],
  ]);
  const line = ([type, seconds, part]) => ({ type, timestamp: at(seconds), message: { role: type, content: [part] } });
  return records.map((record) => `${JSON.stringify(line(record))}\n`).join("");
}

const error = (usd, charged) => Math.abs(usd / charged - 1);

// What the providers charged, from github.com/boxrouter/sandbox-provider-pricing (Apache-2.0).
const BLAXEL_MEAN = (0.001383 + 0.001061 + 0.001245 + 0.001475) / 4;

test.each([
  ["daytona", "--vcpu 1 --memory 1 --session-length 600.112s", 0.01115608, 0.02],
  ["modal", "--vcpu 1 --memory 4 --session-length 60.4s", 0.00396579, 0.02],
  [
    "blaxel",
    "--memory 4 --session-length 0.3s --calls-per-session 1 --busy-share 100% --linger 180s",
    BLAXEL_MEAN,
    0.15,
  ],
])("plan reproduces a real bill of %s", async (provider, usage, charged, within) => {
  const { rows } = await planned(`--providers ${provider} ${usage}`);
  expect(error(rows[0].sessionUsd, charged)).toBeLessThan(within);
});

test("plan reproduces Daytona's real bill for a session that was stopped", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "log.jsonl"), claudeLog([0, 60.106], [361.494, 421.81]));
  const { rows } = await planned("--providers daytona --vcpu 1 --memory 1 --trace log.jsonl --pause-after 0", cwd);
  expect(error(rows[0].paused.sessionUsd, 0.00226577)).toBeLessThan(0.02);
  expect(rows[0].paused.keeps).toBe("files");
});

test("plan bills each log in a folder, for configured providers too, and names what it could not use", async () => {
  const cwd = scratch();
  mkdirSync(join(cwd, "logs"));
  writeFileSync(join(cwd, "logs/short.jsonl"), claudeLog([0, 10]));
  writeFileSync(join(cwd, "logs/long.jsonl"), claudeLog([0, 10], [100, 110]));
  writeFileSync(join(cwd, "logs/other.json"), "{}");
  const rates = { usdPerHour: 3.6, minimumSeconds: 60, planUsdPerMonth: 7 };
  writeFileSync(join(cwd, "arena.config.json"), JSON.stringify({ providers: { deal: { adapter: "e2b", rates } } }));
  const { rows, warnings, basis } = await planned("--providers deal --trace logs --sessions-per-month 1k", cwd);
  expect(rows).toMatchObject([{ provider: "deal", planFeeUsd: 7, monthlyUsd: expect.closeTo(85 + 7), paused: null }]);
  expect(basis).toMatchObject({ sessionSeconds: "trace", sessionsPerDay: "typed", cpuUse: "assumed" });
  expect(warnings).toEqual([expect.stringMatching(/leave out 1 file.*other\.json/)]);
});

test("a bill from a log with a damaged line says so", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "cut.jsonl"), claudeLog([0, 10], [100, 110]).slice(0, -20));
  const { warnings } = await planned("--providers e2b --trace cut.jsonl --sessions-per-month 1k", cwd);
  expect(warnings).toEqual([expect.stringMatching(/lack part of 1 trace\. cut\.jsonl: .*at line 4/)]);
});

test("a trace with no times is refused, with what to do instead", async () => {
  const cwd = scratch();
  writeFileSync(join(cwd, "commands.txt"), "make\n");
  expect(await arena(["plan", "--trace", "commands.txt"], { cwd })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/commands\.txt has no timestamps.*type the session's length/),
  });
});
