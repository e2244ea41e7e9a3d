import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { readTrace, readTraces } from "../src/index.ts";
import { at, lines, read, sample, shown } from "./support.ts";

const file = (name, text) => new File([text], name);
const gapsOf = ({ timeline }) => timeline.gaps.map((gap) => `${gap.waitingFor} ${(gap.endMs - gap.startMs) / 1000}`);

let next = 0;
/** A call of Claude Code's, from one second to another. */
function claude(name, input, [from, to], { about, toolUseResult, ...result } = {}) {
  const [id, line] = [`toolu_${next++}`, { cwd: "/home/me/app", sessionId: "s", ...about }];
  const answer = { type: "tool_result", tool_use_id: id, content: "", ...result };
  return [
    { ...line, type: "assistant", timestamp: at(from), message: { content: [{ type: "tool_use", id, name, input }] } },
    { ...line, type: "user", timestamp: at(to), message: { content: [answer] }, toolUseResult },
  ];
}
const prompt = (second, about) => ({
  type: "user",
  sessionId: "s",
  timestamp: at(second),
  message: { content: "Go on." },
  ...about,
});

describe("Claude Code", () => {
  test("a wait for an answer, a refusal or an approval is the person's", () => {
    const trace = read(
      lines(
        prompt(0),
        ...claude("AskUserQuestion", {}, [1, 61]),
        ...claude("Bash", { command: "rm -r a" }, [62, 72], { is_error: true, content: "The user doesn't want to" }),
        ...claude("Write", { file_path: "a", content: "" }, [73, 673]),
        ...claude("Bash", { command: "never answered" }, [674, 0]).slice(0, 1),
      ),
    );
    expect(gapsOf(trace)).toEqual(["model 1", "person 60", "model 1", "person 10", "model 1", "person 600", "model 1"]);
    expect([trace.brief, trace.skipped.at(-1)]).toEqual([[["write @/a", 0]], "Bash (no result)"]);
  });

  test.each([
    [{}, [], { recorded: 2 }],
    [{}, ["ls"], { recorded: 2 }],
    [{}, ["pkill make"], { background: true }],
    [{ run_in_background: true }, [], { recorded: 2 }],
    [{ run_in_background: true }, ["curl localhost"], { background: true }],
  ])("a command with %j that ends after %j is %j", (input, between, expected) => {
    const notice =
      "<task-notification><task-id>b1</task-id><status>failed</status><summary>failed with exit code 2</summary>";
    const { steps } = read(
      lines(
        ...claude("Bash", { command: "make", ...input }, [0, 1], { toolUseResult: { backgroundTaskId: "b1" } }),
        ...between.flatMap((command) => claude("Bash", { command }, [2, 3])),
        { type: "attachment", timestamp: at(9), attachment: { prompt: notice } },
      ),
    );
    expect(steps[0]).toEqual({ kind: "command", command: "make", folder: "@", recorded: 0, ...expected });
  });

  test("a sub-agent's file is joined in order of time, and a resumed session counts its own calls only", async () => {
    const own = claude("Bash", { command: "first" }, [1, 2]);
    const about = { isSidechain: true };
    const helper = lines(prompt(3, about), ...claude("Bash", { command: "helper" }, [4, 5], { about }));
    const later = { sessionId: "t" };
    const { traces, unread } = await readTraces([
      file("s/subagents/agent-1.jsonl", helper),
      file(
        "s.jsonl",
        lines(prompt(0), ...own, ...claude("Agent", {}, [3, 6]), ...claude("Bash", { command: "last" }, [7, 8])),
      ),
      file(
        "t.jsonl",
        lines(
          prompt(0),
          ...own,
          prompt(100, later),
          ...claude("Bash", { command: "new" }, [103, 104], { about: later }),
        ),
      ),
      file("agent-2.jsonl", helper.replaceAll('"s"', '"gone"')),
      file("notes.txt", "Remember the milk."),
    ]);
    expect(traces.map(({ steps }) => steps.map(({ command }) => command))).toEqual([
      ["first", "helper", "last"],
      ["new"],
    ]);
    expect([gapsOf(traces[0]), gapsOf(traces[1])]).toEqual([["model 1", "model 2", "model 2"], ["model 3"]]);
    expect(unread.map(({ name }) => name)).toEqual(["notes.txt", "agent-2.jsonl"]);
  });

  test.each([
    ["/home/me/app.worktrees/fix/src", "@/../app.worktrees/fix/src", ["../app.worktrees/fix"]],
    ["/home/me/app/.claude/worktrees/fix", "@/../worktrees/fix", ["../worktrees/fix"]],
    ["/home/me/app-fix", "@/../app-fix", []],
    ["/home/me/.cache/fix", "@/../.cache/fix", []],
    ["/home/me/other", undefined, []],
  ])("a command in %s runs in %s", (cwd, folder, worktrees) => {
    const command = "git worktree add -b fix ../app-fix main && git worktree add /home/me/.cache/fix";
    const trace = read(
      lines(...claude("Bash", { command }, [0, 1]), ...claude("Bash", { command: "ls" }, [2, 3], { about: { cwd } })),
    );
    expect([trace.steps[1]?.folder, trace.worktrees.map((path) => path.replace(/^.*?\//, ""))]).toEqual([
      folder,
      worktrees,
    ]);
  });
});

describe("a search", () => {
  const folder = mkdtempSync(join(tmpdir(), "arena-search-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  for (const [path, text] of Object.entries({
    "a.ts": "it's 42",
    "src/b.tsx": "Tax(x)",
    "src/c.py": "tax-]",
    "node_modules/d.js": "42",
  })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), `${text}\n`);
  }

  test.each([
    ["Grep", { pattern: "'s \\d+?$|^\\d\\d$" }, "./a.ts"],
    ["Grep", { pattern: "(?:tax)", "-i": true, glob: "**/*.{ts,tsx}" }, "./src/b.tsx"],
    ["Grep", { pattern: "x[\\-\\]]+", path: "src", output_mode: "content" }, "src/c.py:1:tax-]"],
    ["Grep", { pattern: "$(touch x)" }, ""],
    ["Glob", { pattern: "**/*.{ts,tsx}" }, "./a.ts ./src/b.tsx"],
    ["Glob", { pattern: "src/?.py" }, "./src/c.py"],
    ["Glob", { pattern: "*.rs" }, ""],
  ])("%s %j finds %j", (name, input, found) => {
    const [{ command }] = read(lines(...claude(name, input, [0, 1]))).steps;
    const printed = execFileSync("bash", ["-c", command], { cwd: folder, encoding: "utf8" });
    expect(printed.trim().split("\n").sort().join(" ")).toBe(found);
  });
});

describe("Codex", () => {
  const line = (second, type, payload) => ({ timestamp: at(second), type, payload });
  const meta = line(0, "session_meta", { id: "p", cwd: "/w" });
  const script = (call_id, second, input) =>
    line(second, "response_item", { type: "custom_tool_call", name: "exec", call_id, input });
  const output = (call_id, second, text) =>
    line(second, "response_item", { type: "custom_tool_call_output", call_id, output: text });
  const ended = (second, command, exit_code) =>
    line(second, "event_msg", {
      type: "item_completed",
      item: {
        type: "CommandExecution",
        id: `exec-${second}`,
        command: ["/bin/zsh", "-lc", command],
        cwd: "file:///w/src",
        exit_code,
        duration: { secs: 1 },
      },
    });

  test("a script's calls are read from its text, and one that is computed is skipped", () => {
    const source = [
      'const test = `npm test`; const patch = "*** Begin Patch\\n*** Add File: a\\n+x\\n*** End Patch";',
      '// tools.exec_command({ cmd: "a comment" })',
      "await tools.apply_patch(patch); text((await tools.exec_command({ cmd: test + ' -- a' })).output);",
      "if (load('x')) await tools.exec_command({ cmd: 'rm -rf build' });",
    ].join("\n");
    const trace = read(lines(meta, script("a", 1, source), output("a", 2, "Script completed\n")));
    expect(trace.brief).toEqual([
      ["write @/a", 0],
      ["npm test -- a", undefined],
    ]);
    expect(trace.skipped).toEqual(["exec_command (computed by a script)"]);
  });

  test("the commands that Codex logs as they end give a script's exit codes, and those of its loops", () => {
    const trace = read(
      lines(
        meta,
        ...[
          script("a", 1, "for (const cmd of ['pwd', 'rg x']) await tools.exec_command({ cmd })"),
          ended(2, "pwd", 0),
          ended(3, "rg x", 1),
          output("a", 3, "Script completed\n"),
        ],
        ...[script("b", 4, "await tools.exec_command({ cmd: 'npm start' })"), output("b", 5, "Script completed\n")],
        ...[
          script("c", 6, "await tools.exec_command({ cmd: 'cargo test' })"),
          output("c", 7, "Script completed\n"),
          ended(30, "cargo test", 101),
        ],
      ),
    );
    expect(trace.brief).toEqual([
      ["pwd", 0],
      ["rg x", 1],
      ["npm start", 0],
      ["cargo test", 101],
    ]);
    expect(trace.steps.map(({ folder, background }) => background ?? folder)).toEqual(["@/src", "@/src", true, "@"]);
    expect([trace.skipped, trace.timeline.calls.at(-1)]).toEqual([[], { startMs: 5000, endMs: 29_000, step: 3 }]);
  });

  test("a script that outlasts its call ends in a wait", () => {
    const wait = line(3, "response_item", {
      type: "function_call",
      name: "wait",
      call_id: "w",
      arguments: '{"cell_id": 3}',
    });
    const result = 'Script completed\n{"wall_time_seconds": 8, "exit_code": 4}';
    const records = [
      meta,
      script("a", 1, "text(await tools.exec_command({ cmd: 'make' }))"),
      output("a", 2, "Script running with cell ID 3\n"),
    ];
    expect(read(lines(...records, wait, output("w", 9, result))).brief).toEqual([["make", 4]]);
  });

  test("a turn that was rolled back is not replayed", () => {
    const back = line(1e8, "event_msg", { type: "thread_rolled_back", num_turns: 1 });
    expect(read(sample("codex-glued-lines.jsonl") + lines(back, back)).brief).toEqual([["ls src", 0]]);
  });

  test("`codex exec --json` gives each command once", () => {
    const item = { id: "item_1", type: "command_execution", command: "/bin/bash -lc 'ls \"a b\"'" };
    const records = [
      { type: "thread.started" },
      { type: "item.started", item },
      { type: "item.completed", item: { ...item, exit_code: 2 } },
    ];
    expect(read(lines(...records)).brief).toEqual([['ls "a b"', 2]]);
  });
});

test("Gemini CLI's lines replace and rewind messages, and leave out an exit code of 0", () => {
  const message = (id, command, status, output) => ({
    id,
    type: "gemini",
    toolCalls: [
      {
        id,
        name: "run_shell_command",
        args: { command },
        status,
        result: [{ functionResponse: { response: { output } } }],
      },
    ],
  });
  const trace = read(
    lines(
      { sessionId: "s", projectHash: "p" },
      message("1", "a", "executing"),
      message("1", "a", "success", "Output: Exit Code: 3\nfine\nProcess Group PGID: 7"),
      message("2", "b", "success", "Output: x"),
      { $rewindTo: "2" },
      message("3", "c", "success", "Command was automatically cancelled because it exceeded the timeout"),
      message("4", "d", "success", "Output: no\nExit Code: 2\nProcess Group PGID: 7"),
    ),
  );
  expect(trace.brief).toEqual([
    ["a", 0],
    ["d", 2],
  ]);
});

test("a slow command of Copilot CLI's ends in a notice", () => {
  const text = sample("copilot-cli.jsonl").replaceAll(
    "shellId: 0 completed with exit code 1",
    "command with shellId: 0 is still running after 30 seconds.",
  );
  const notice = {
    type: "system.notification",
    data: { kind: { type: "shell_completed", shellId: "0", exitCode: 3 } },
  };
  expect([read(text).steps[0].background, read(text + lines(notice)).brief[0][1]]).toEqual([true, 3]);
});

test("only the last branch of a pi session counts", () => {
  const branch = {
    type: "message",
    id: "b",
    parentId: "9403fff3",
    message: { role: "bashExecution", command: "ls", exitCode: 0 },
  };
  expect(read(sample("pi-session.jsonl") + lines(branch))).toMatchObject({
    brief: [["ls", 0]],
    skipped: ["bash (rewound)"],
  });
});

test("an OpenCode command that was killed is skipped", () => {
  expect(read(sample("opencode-export.json").replace(/"exit": ?1/, '"exit": null')).skipped).toEqual([
    "bash (cut short)",
  ]);
});

test("OpenHands' older edits, and its agent SDK's events", () => {
  const call = { id: "t", function: { arguments: '{"command": "create", "path": "/w/a", "file_text": "x"}' } };
  const tool_call_metadata = { tool_call_id: "t", model_response: { choices: [{ message: { tool_calls: [call] } }] } };
  const edit = { id: 1, source: "agent", action: "edit", args: { path: "/w/a", content: "" }, tool_call_metadata };
  expect(read([edit, { cause: 1, observation: "edit", content: "Created" }]).brief).toEqual([["write @/a", 0]]);
  const action = (id) => ({ kind: "ActionEvent", tool_name: "terminal", tool_call_id: id, action: { command: id } });
  const results = [
    { kind: "ObservationEvent", tool_call_id: "a", observation: { exit_code: 2 } },
    { kind: "UserRejectObservation", tool_call_id: "b" },
  ];
  expect(read([action("a"), action("b"), ...results]).brief).toEqual([["a", 2]]);
});

test("SWE-agent edits by lines, between cursors and in its window", () => {
  const entry = (action, observation = "") => ({
    action,
    observation,
    state: { open_file: "/r/a.py", working_dir: "/r/src" },
  });
  const { steps, root, skipped } = read({
    trajectory: [
      entry("cd /r/src"),
      entry("edit 3:4\nit's\nend_of_edit\n"),
      entry("set_cursors 7 7"),
      entry("edit\nx\nend_of_edit\n", "[File: /r/a.py (99 lines total)]\n(40 more lines above)\n41:y"),
      entry("edit 1:1\n(\nend_of_edit", "Your proposed edit has introduced new syntax error(s)."),
      entry(`edit 'it'"'"'s' b`, "Text replaced."),
    ],
  });
  expect([root, skipped, ...steps.slice(1).flatMap(({ edits }) => edits)]).toEqual([
    "/r",
    ["set_cursors", "edit (not run)"],
    { afterLine: 2, replacing: 2, text: "it's" },
    { afterLine: 6, replacing: 1, text: "x" },
    { old: "it's", new: "b", all: false, fromLine: 41 },
  ]);
});

test("each sample of an Inspect log is a session, with its attachments", async () => {
  const log = JSON.parse(sample("inspect-log.json"));
  const event = { event: "tool", id: "a", function: "python", arguments: { code: "attachment://h" } };
  log.samples.push({ id: 2, events: [event], attachments: { h: "print(1)" } });
  const { traces } = await readTraces([file("log.json", JSON.stringify(log))]);
  expect(traces.map(({ name, steps }) => [name, steps[0].command])).toEqual([
    ["log.json#1", "node --test test/tax.mjs"],
    ["log.json#2", "printf %s 'print(1)' | python3 -"],
  ]);
  expect(read(log).warnings).toEqual(["The file holds 2 sessions, and this is the first."]);
});

test("Python's NaN is read, and the same word in a command is kept", () => {
  const text = sample("inspect-log.json")
    .replace(/"scores": ?\{\}/, '"scores": [NaN, -Infinity]')
    .replaceAll("tax.mjs", "NaN");
  expect([text.includes("[NaN"), read(text).steps[0].command]).toEqual([true, "node --test test/NaN"]);
});

test("ATIF's embedded sub-agents are read, and its copied context is not", () => {
  const step = (command, more) => ({
    step_id: 1,
    source: "agent",
    tool_calls: [{ function_name: "bash", arguments: { command } }],
    ...more,
  });
  const observation = { results: [{ subagent_trajectory_ref: [{ trajectory_id: "h" }] }] };
  const steps = [step("old", { is_copied_context: true }), step("a", { observation }), step("c")];
  const trace = read({
    schema_version: "ATIF-v1.7",
    steps,
    subagent_trajectories: [{ trajectory_id: "h", steps: [step("a")] }],
  });
  expect(trace.steps.map(({ command }) => command)).toEqual(["a", "a", "c"]);
});

test("the AI SDK's UI messages hold a call and its result in one part", () => {
  const part = (id, state, output) => ({ type: "tool-bash", toolCallId: id, input: { command: id }, state, output });
  const parts = [
    part("a", "output-available", { exitCode: 3 }),
    part("b", "output-denied"),
    part("c", "approval-requested"),
  ];
  expect(read([{ role: "assistant", parts }]).brief).toEqual([["a", 3]]);
});

test("a log of Anthropic's requests is timed, and leaves out a reply that was thrown away", () => {
  const use = (id) => ({
    role: "assistant",
    content: [{ type: "tool_use", id, name: "bash", input: { command: id } }],
  });
  const exchange = (from, to, messages, body) => ({
    request: { timestamp: at(from), body: { messages } },
    response: { timestamp: at(to), body },
  });
  const [ask, result] = [
    { role: "user", content: "Go" },
    { role: "user", content: [{ type: "tool_result", tool_use_id: "b", is_error: true }] },
  ];
  const trace = read(
    lines(
      exchange(0, 1, [ask], use("a")),
      exchange(1, 3, [ask], use("b")),
      exchange(8, 9, [ask, use("b"), result], { role: "assistant" }),
    ),
  );
  expect([trace.brief, trace.timeline.calls]).toEqual([[["b", "failure"]], [{ startMs: 3000, endMs: 8000, step: 0 }]]);
});

test("OpenAI's own shell and patch tools", () => {
  const trace = read([
    { type: "shell_call", call_id: "a", action: { commands: ["make"] } },
    { type: "shell_call_output", call_id: "a", output: [{ outcome: { type: "exit", exit_code: 2 } }] },
    { type: "apply_patch_call", call_id: "b", operation: { type: "update_file", path: "a", diff: "@@\n-x\n+y\n" } },
    { type: "apply_patch_call_output", call_id: "b", status: "completed" },
  ]);
  expect(trace.brief).toEqual([
    ["make", 2],
    ["edit @/a", 0],
  ]);
});

test.each([
  "make one small change and the totals will agree:",
  "npm test\nthen look at the output",
  "run the tests\nls",
  "hello world",
  "ls\nrun it with the -v flag",
  "```sh\nls\n```",
  "$ ls -l\ntotal 0",
  "name,age\nann,3",
  "steps:\n  - run: ls -l",
  "import os\nx = 1",
  "ls\ndon't do -that",
  "<html><body>rm -rf x</body></html>",
])("%j is not a list of commands", (text) => expect(() => readTrace(text)).toThrow(/does not look like a command/));

test.each([
  "make all\nninja all\ncat <<< x",
  "echo the work is done.",
  "CI=1 ./run\ncd ..\ngit add .\nmytool build",
  "git commit -m 'Fix the tax.' # and it's done",
  "for f in a b; do wc $f; done",
  "#!/bin/sh\nMyTool build",
])("%j is a list of commands", (text) => expect(shown(readTrace(text)).format).toBe("list of commands"));

test.each(["#!/bin/sh\ncat <<'E'\nSome prose.\nE", "if true; then\nls\nfi"])("%j is a script", (text) =>
  expect(() => readTrace(text)).toThrow(/is a script/),
);

test.each(["claude-interrupted.jsonl", "codex-rejected.jsonl"])(
  "%s reads the same with a result before its call",
  (name) => {
    const all = sample(name).split("\n");
    const place = all.findLastIndex((line) => /"(tool_result|function_call_output)"/.test(line));
    all.splice(place - 1, 0, ...all.splice(place, 1));
    expect(read(all.join("\n")).steps).toEqual(read(sample(name)).steps);
  },
);

test.each(["echo café", "echo café\n"])("bytes that are not UTF-8 need their encoding: %j", (text) => {
  const bytes = Buffer.from(text, "latin1");
  expect(() => readTrace(bytes)).toThrow(/not UTF-8.*--encoding NAME/);
  expect(readTrace(bytes, { encoding: "windows-1252" }).steps[0].command).toBe("echo café");
});
