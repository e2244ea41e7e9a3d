import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll, expect, test } from "vitest";
import { loadTrace, loadTraces } from "../../src/own-work/traces.ts";

const sample = (name) => readFileSync(new URL(`../../../traces/test/fixtures/${name}`, import.meta.url), "utf8");
const idOf = (text) => /"(?:sessionId|id)": ?"([\w-]+)"/.exec(text)[1];
const [session, rollout] = [sample("claude-search.jsonl"), sample("codex-rejected.jsonl")];
const asHelper = (text) =>
  text
    .replace(/"isSidechain": ?false/g, '"isSidechain":true')
    .replace(/"sessionId": ?"[^"]+"/g, `"sessionId":"${idOf(session)}"`);
const source = JSON.stringify({ subagent: { thread_spawn: { parent_thread_id: idOf(rollout) } } });

const folder = mkdtempSync(join(tmpdir(), "arena-traces-"));
afterAll(() => rmSync(folder, { recursive: true }));
for (const [path, text] of Object.entries({
  "a.jsonl": session,
  "a/subagents/agent-1.jsonl": asHelper(sample("claude-interrupted.jsonl")),
  "a/subagents/agent-1.meta.json": "{}",
  "a/tool-results/1.txt": "ls",
  "agent-2.jsonl": asHelper(sample("claude-thinking-gaps.jsonl")),
  "b.jsonl": sample("claude-rewind.jsonl"),
  "broken.json": "{",
  "day/rollout-1.jsonl": rollout,
  "day/rollout-2.jsonl": sample("codex-code-mode.jsonl").replace(/"source": ?"cli"/, `"source":${source}`),
})) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

test("a folder gives its sessions, with their sub-agents, and names what it could not read", async () => {
  const { traces, unread } = await loadTraces(folder);
  expect(traces.map(({ name, steps }) => `${relative(folder, name)} ${steps.length}`)).toEqual([
    "a.jsonl 9",
    "b.jsonl 3",
    "day/rollout-1.jsonl 2",
  ]);
  expect(unread).toEqual([{ name: join(folder, "broken.json"), reason: expect.stringContaining("broken.json") }]);
});

test.each([
  ["a.jsonl", 9],
  ["b.jsonl", 3],
  ["agent-2.jsonl", 5],
  ["day/rollout-1.jsonl", 2],
])("%s alone has %i steps", async (name, steps) => {
  expect((await loadTrace(join(folder, name))).steps).toHaveLength(steps);
});

test.each([
  [".", /is a folder.*typical ones:\n {2}--trace \S+b\.jsonl {2}\(3 steps\)/],
  ["a/tool-results/none", /no such file/],
  ["broken.json", /broken\.json/],
])("a replay of %s is refused", (name, message) => expect(loadTrace(join(folder, name))).rejects.toThrow(message));
