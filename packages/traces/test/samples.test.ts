import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { describeCoverage, folderOf, readTrace } from "../src/index.ts";
import { read, SAMPLES, sample } from "./support.ts";

const TEST = "node --test test/tax.mjs";
const fails = [[TEST, 1]];
const any = (pattern) => expect.stringMatching(pattern);
const untold = (...commands) => commands.map((command) => [command, undefined]);

/** For each sample: its format, its steps with their endings, and what is skipped. */
const READINGS = {
  "api-request-log.jsonl": ["log of API requests", untold("ls src", "wc -l src/cart.mjs", "wc -l src/tax.mjs")],
  "atif-raw-content.json": ["ATIF", untold(TEST)],
  "claude-interrupted.jsonl": ["Claude Code", [[TEST, 0]], ["Bash (cut short)"]],
  "claude-rewind.jsonl": [
    "Claude Code",
    [
      ["ls src", 0],
      ["write @/src/postage.mjs", 0],
      ["node --check src/postage.mjs", 0],
    ],
    ["Write (rewound)", "Bash (rewound)"],
  ],
  "claude-search.jsonl": [
    "Claude Code",
    [
      [any(/^find /), 0],
      [any(/^grep /), 0],
      [TEST, 0],
    ],
  ],
  "claude-subagent.jsonl": ["Claude Code", [["git status --short", 0], ["read @/src/tax.mjs", 0], ...fails], ["Agent"]],
  "claude-thinking-gaps.jsonl": [
    "Claude Code",
    [1, 2, 5, 1, 1].map((s, i) => [`sleep ${s} && echo check-${i + 1}`, 0]),
  ],
  "codex-code-mode.jsonl": ["Codex", fails],
  "codex-glued-lines.jsonl": [
    "Codex",
    [
      ["ls src", 0],
      [TEST, 0],
    ],
  ],
  "codex-long-command.jsonl": [
    "Codex",
    [
      [any(/^ls /), 2],
      [any(/^node /), 1],
    ],
    ["write_stdin (waiting, or keys)"],
  ],
  "codex-old-failed-patch.jsonl": [
    "Codex",
    [
      ["edit @/src/tax.mjs", 1],
      ["edit @/src/tax.mjs", 0],
      [TEST, 0],
    ],
  ],
  "codex-rejected.jsonl": ["Codex", [["ls build", 0]], ["exec_command (not run)"]],
  "codex-slow-command.jsonl": [
    "Codex",
    [
      ["node --test test/*.mjs", 1],
      ["git status --short", 0],
    ],
    ["write_stdin (waiting, or keys)"],
  ],
  "codex-worktree.jsonl": [
    "Codex",
    [
      [any(/^git worktree/), 0],
      ["edit @/../shop.worktrees/fix-tax/src/tax.mjs", 0],
      [TEST, 0],
      ["git status --short", 0],
    ],
  ],
  "copilot-cli.jsonl": ["Copilot CLI", fails],
  "gemini-session.json": ["Gemini CLI", fails],
  "inspect-log.json": ["Inspect", untold(TEST)],
  "opencode-export.json": ["OpenCode", fails],
  "openhands-events.json": ["OpenHands", fails],
  "pi-session.jsonl": ["pi", fails],
  "swe-agent-edits.traj": [
    "SWE-agent",
    [
      ...["tax", "cart", "cart"].map((name) => [`edit @/shop/${name}.py`, 0]),
      ...untold("cd @/tests && python test_tax.py"),
    ],
    ["submit"],
  ],
  "swe-agent-plain.traj": ["SWE-agent", untold("python -m unittest tests.test_tax"), ["submit"]],
  "swe-agent-repeats.traj": [
    "SWE-agent",
    untold("ls -F", 'grep -rn "def tax" shop', "python -m unittest tests.test_tax"),
  ],
  "swe-agent-window-edits.traj": [
    "SWE-agent",
    [
      ...["write @/check.py", "edit @/check.py", "read @/shop/tax.py", "edit @/shop/tax.py"].map((text) => [text, 0]),
      ...untold("python check.py"),
    ],
    ["submit"],
  ],
  "vercel-ai-messages.json": ["AI SDK messages", fails],
};

test.each(readdirSync(SAMPLES))("%s", (name) => {
  if (!READINGS[name]) return expect(() => read(sample(name))).toThrow(/no known format.*Claude Code, Codex/);
  const [format, brief, skipped = []] = READINGS[name];
  const trace = read(sample(name));
  expect(trace).toMatchObject({ format, brief, skipped, warnings: [] });
  expect(trace.steps.filter((step) => step.background)).toEqual([]);
});

test("a command in a worktree has its folder beside the root", () => {
  const { steps, worktrees } = readTrace(sample("codex-worktree.jsonl"));
  expect([steps.map(folderOf), worktrees]).toEqual([[".", undefined, "../shop.worktrees/fix-tax", "."], []]);
});

test("each gap is the model's or the person's", () => {
  const { calls, gaps, startedAt } = read(sample("claude-thinking-gaps.jsonl")).timeline;
  const seconds = ({ startMs, endMs }) => (endMs - startMs) / 1000;
  expect([startedAt, calls.map(seconds), calls.map(({ step }) => step)]).toEqual([
    "2026-03-20T09:00:00.000Z",
    [1, 2, 5, 1, 1],
    [0, 1, 2, 3, 4],
  ]);
  expect(gaps.map((gap) => `${gap.waitingFor} ${seconds(gap)}`).join()).toBe(
    "model 4,model 10,model 20,model 30,model 2,person 7200,model 3,model 2",
  );
});

test.each([
  ["claude-rewind.jsonl", "3 of 5 calls, and 60% of the tool time, are replayed.", true],
  ["codex-slow-command.jsonl", "2 of 3 calls, and 100% of the tool time, are replayed.", true],
  ["swe-agent-edits.traj", "4 of 5 calls, and 93% of the tool time, are replayed.", false],
  ["api-request-log.jsonl", "3 of 3 calls are replayed. The trace does not time its calls.", false],
])("of %s, %s", (name, sentence, hasTimeline) => {
  const { coverage, timeline } = read(sample(name));
  expect([describeCoverage(coverage), timeline !== undefined]).toEqual([sentence, hasTimeline]);
});
