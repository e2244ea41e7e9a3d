import { describe, expect, test } from "vitest";
import { readTrace } from "../src/index.ts";
import { lines, read } from "./support.ts";

describe("Claude Code", () => {
  let next = 0;
  const call = (name, input, result = {}, about = {}) => {
    const id = `toolu_${next++}`;
    return [
      { type: "assistant", cwd: "/Users/me/app", message: { content: [{ type: "tool_use", id, name, input }] } },
      {
        type: "user",
        message: { content: [{ type: "tool_result", tool_use_id: id, content: "", ...result }] },
        ...about,
      },
    ];
  };
  const failed = (content) => ({ is_error: true, content });

  test("takes commands and file steps with their endings, and names the rest", () => {
    const trace = read(
      lines(
        { type: "summary", summary: "Fix" },
        ...call("Bash", { command: "cd /Users/me/app && ls /Users/me/application" }, { content: "Exit code: 3" }),
        ...call("Bash", { command: "npm test" }, failed([{ type: "text", text: "Exit code 2\nFAIL" }])),
        ...call("Bash", { command: "make" }, failed("make: *** No rule")),
        ...call("Bash", { command: "rg x" }, {}, { toolUseResult: { returnCodeInterpretation: "No matches found" } }),
        ...call("Bash", { command: "rm -rf src" }, failed("The user doesn't want to proceed with this tool use.")),
        ...call("Bash", { command: "npm run watch" }, failed("Exit code 143\nCommand timed out after 2m 0s")),
        ...call("Read", { file_path: "/Users/me/app/gone.js" }, failed("<tool_use_error>File does not exist.")),
        ...call("Read", { file_path: "/Users/me/.claude/plan.md" }),
        ...call("Write", { file_path: "/tmp/try.js", content: "require('/Users/me/app/a.js')" }),
        ...call(
          "Edit",
          { file_path: "/Users/me/app/a.js", old_string: "a", new_string: "b" },
          failed("File has not been read yet."),
        ),
        ...call("MultiEdit", {
          file_path: "/Users/me/app/a.js",
          edits: [{ old_string: "a", new_string: "b", replace_all: true }],
        }),
        ...call("Bash", { command: "npm start", run_in_background: true }),
        ...call("SlashCommand", { command: "/review" }),
      ),
    );
    expect(trace.brief).toEqual([
      ["cd @ && ls /Users/me/application", 0],
      ["npm test", 2],
      ["make", "failure"],
      ["rg x", "failure"],
      ["read @/gone.js", 1],
      ["write /tmp/try.js", 0],
      ["edit @/a.js", 0],
      ["npm start", 0],
    ]);
    expect(trace.steps.slice(5)).toMatchObject([
      { content: "require('@/a.js')" },
      { edits: [{ old: "a", new: "b", all: true }] },
      { background: true, folder: "@" },
    ]);
    expect(trace.skipped).toEqual([
      ...["Bash (not run)", "Bash (cut short)", "Read (outside the repository)", "Edit (not run)", "SlashCommand"],
    ]);
  });

  test("takes a repeated block once, and leaves out a last line that is cut short", () => {
    const pair = call("Bash", { command: "ls" });
    const trace = read(`${lines(...pair, ...pair)}\n{"type":"assis`);
    expect([trace.brief, trace.warnings.length]).toEqual([[["ls", 0]], 1]);
  });
});

describe("OpenAI", () => {
  const item = (payload) => ({ type: "response_item", payload });
  const call = (call_id, name, input, output) => [
    item({ type: "function_call", call_id, name, arguments: JSON.stringify(input) }),
    item({ type: "function_call_output", call_id, output }),
  ];
  const patch = [
    ...["*** Begin Patch", "*** Add File: new.txt", "+one", "*** Update File: a.py", "*** Move to: lib/b.py"],
    ...["@@ def g():", "-    return 1", "+    return 2", "*** Delete File: old.txt", "*** End Patch"],
  ].join("\n");

  test("reads Codex's sessions: argument lists, folders, waits and patches", () => {
    const running = (id) => `Chunk ID: 1\nWall time: 10 seconds\nProcess running with session ID ${id}\nOutput:\n`;
    const trace = read(
      lines(
        { type: "session_meta", payload: { cwd: "/w" } },
        ...call(
          "a",
          "shell",
          { command: ["bash", "-lc", "ls"], workdir: "/w/src" },
          '{"output":"","metadata":{"exit_code":2}}',
        ),
        ...call(
          "b",
          "shell",
          { command: ["rg", "two words"] },
          "Exit code: 1\nWall time: 0 seconds\nOutput:\nExit code: 0",
        ),
        ...call("c", "exec_command", { cmd: "pytest" }, running(7)),
        ...call("d", "exec_command", { cmd: "npm start" }, running(8)),
        ...call(
          "e",
          "write_stdin",
          { session_id: 7, chars: "" },
          "Wall time: 1 seconds\nProcess exited with code 1\nOutput:\n",
        ),
        item({ type: "custom_tool_call", call_id: "f", name: "apply_patch", input: patch }),
        ...call("g", "update_plan", { plan: [] }, "Plan updated"),
      ),
    );
    expect(trace.brief).toEqual([
      ["ls", 2],
      ["'rg' 'two words'", 1],
      ["pytest", 1],
      ["npm start", 0],
      ["write @/new.txt", undefined],
      ["edit @/a.py", undefined],
      ["mkdir -p -- '@/lib' && mv -- '@/a.py' '@/lib/b.py'", undefined],
      ["rm -- '@/old.txt'", undefined],
    ]);
    expect(trace.steps.slice(0, 4).map(({ folder, background }) => background ?? folder)).toEqual([
      "@/src",
      "@",
      "@",
      true,
    ]);
    expect(trace.steps[5].edits).toEqual([
      { under: ["def g():"], oldLines: ["    return 1"], newLines: ["    return 2"], atEnd: false },
    ]);
    expect(trace.skipped).toEqual(["write_stdin (waiting, or keys)", "update_plan"]);
  });

  test.each([{ command: ["apply_patch", patch] }, { command: ["bash", "-lc", `apply_patch <<'EOF'\n${patch}\nEOF`] }])(
    "finds a patch that was given to the shell",
    (input) => expect(read(lines(...call("a", "shell", input, "Success."))).steps).toHaveLength(4),
  );

  test("reads chat completions, with ids that repeat, and finds the folder from the repository's files", () => {
    const turn = (name, input, content) => [
      {
        role: "assistant",
        content: null,
        tool_calls: [{ id: "call_0", function: { name, arguments: JSON.stringify(input) } }],
      },
      { role: "tool", tool_call_id: "call_0", content },
    ];
    const messages = [
      ...turn("str_replace_editor", { command: "view", path: "/workspace/lib__1.0" }, "Here are the files"),
      ...turn("execute_bash", { command: "pytest" }, "1 failed\n[Command finished with exit code 1]"),
      ...turn(
        "str_replace_editor",
        { command: "insert", path: "/workspace/lib__1.0/src/a.py", insert_line: 1, new_str: "b" },
        "Edited",
      ),
      ...turn(
        "str_replace_editor",
        { command: "str_replace", path: "src/a.py", old_str: "z" },
        "ERROR:\nold_str did not appear",
      ),
      ...turn("execute_bash", { command: "pytest" }, "passed\n[Command finished with exit code 0]"),
      ...turn("execute_bash", { command: "sleep 999" }, "[The command completed with exit code -1.]"),
      ...turn("execute_bash", { command: "C-c", is_input: "true" }, "[Command finished with exit code 130]"),
    ];
    const trace = read({ messages }, ["src/a.py"]);
    expect(trace.brief).toEqual([
      ["read @", 0],
      ["pytest", 1],
      ["edit @/src/a.py", 0],
      ["edit @/src/a.py", 1],
      ["pytest", 0],
    ]);
    expect([trace.steps[1].keepsShell, trace.steps[2].edits]).toEqual([true, [{ afterLine: 1, text: "b" }]]);
    expect(read(messages, ["src/a.py"]).steps).toEqual(trace.steps);
  });
});

test.each([
  ["bash", { command: "make" }, "no rule\nexit code: 2", 2],
  ["bash", { command: 'make; echo "exit code: $?"' }, "no rule\nexit code: 2", undefined],
  ["bash", { command: "make" }, "Error: Command failed with exit code 2", 2],
  ["read_file", { path: "a" }, '{"error": "No such file"}', 1],
])("%s %j that gave %j is recorded as %s", (name, input, content, recorded) => {
  const calls = [{ id: "a", function: { name, arguments: input } }];
  const { steps } = read([{ tool_calls: calls }, { role: "tool", tool_call_id: "a", content }]);
  expect(steps.map((step) => step.recorded)).toEqual([recorded]);
});

describe("mini-swe-agent", () => {
  const say = (content) => ({ role: "assistant", content });
  const reply = (content) => ({ role: "user", content });

  test("reads fenced commands, and runs none that the agent did not", () => {
    const trace = read({
      trajectory_format: "mini-swe-agent-1",
      info: { config: { environment: { cwd: "/testbed" } } },
      messages: [
        { role: "system", content: "```bash\nyour_command_here\n```" },
        ...[say("THOUGHT\n```bash\ncd /testbed/src\n```"), reply("<returncode>0</returncode>\n<output>\n</output>")],
        ...[say("```bash\na\n```\n```bash\nb\n```"), reply("Please always provide EXACTLY ONE action")],
        ...[
          say("```bash\nserve\n```"),
          reply("The last command <command>serve</command> timed out and has been killed."),
        ],
        ...[
          say([{ type: "text", text: "```bash\ncat <<E\nx\nE\n```" }]),
          reply([{ text: "<returncode>2</returncode>" }]),
        ],
        ...[say("```bash\necho MINI_SWE_AGENT_FINAL_OUTPUT && git diff\n```"), reply("<returncode>5</returncode>")],
      ],
    });
    expect(trace.format).toBe("mini-swe-agent");
    expect(trace.brief).toEqual([
      ["cd @/src", 0],
      ["cat <<E\nx\nE", 2],
      ["echo MINI_SWE_AGENT_FINAL_OUTPUT && git diff", undefined],
    ]);
    expect([trace.steps[0].keepsShell, trace.skipped.length]).toEqual([undefined, 2]);
  });

  test("reads extra.actions, several to a message", () => {
    const actions = ["a", "b", "c"].map((command) => ({ command, tool_call_id: command }));
    const trace = read({
      messages: [
        { ...say("```bash\nan example\n```"), tool_calls: [{}], extra: { actions } },
        { role: "tool", tool_call_id: "a", content: '{"returncode": 1, "output": ""}' },
        { type: "function_call_output", call_id: "b", output: "", extra: { returncode: 0 } },
        { role: "tool", tool_call_id: "c", content: "", extra: { returncode: -1, exception_info: "timed out" } },
      ],
    });
    expect([trace.brief, trace.skipped]).toEqual([
      [
        ["a", 1],
        ["b", 0],
      ],
      ["bash (cut short)"],
    ]);
  });
});

describe("ATIF", () => {
  const step = (calls, results, extra) => ({
    step_id: 1,
    source: "agent",
    tool_calls: calls.map(([function_name, input], id) => ({
      tool_call_id: `c${id}`,
      function_name,
      arguments: input,
    })),
    observation: { results },
    extra,
  });
  const keys = (keystrokes) => ["bash_command", { keystrokes, duration: 1 }];

  test("reads a terminal's keystrokes, which have no exit codes", () => {
    const steps = [
      { step_id: 0, source: "user", message: "Do it" },
      step(
        [keys("cd /app\n"), keys("top\n"), keys(""), keys("C-c"), keys("ls /app/x\n")],
        [{ content: "exit code: 1" }],
      ),
      step([["mark_task_complete", {}]], []),
    ];
    const trace = read({ schema_version: "ATIF-v1.5", agent: { name: "terminus-2" }, steps });
    expect([trace.format, trace.brief]).toEqual([
      "ATIF",
      [
        ["cd @", undefined],
        ["ls @/x", undefined],
      ],
    ]);
    expect(trace.skipped).toContain("mark_task_complete");
    expect(read(lines(...steps)).steps).toEqual(trace.steps);
  });

  test("gives each call the result that names it", () => {
    const results = [
      { source_call_id: "c1", content: "", extra: { exit_code: 4 } },
      { source_call_id: "c0", content: [{ type: "text", text: "<returncode>0</returncode>" }] },
    ];
    const steps = [
      step(
        [
          ["bash", { command: "a" }],
          ["shell", '{"command":"b"}'],
        ],
        results,
      ),
      step([["Bash", { command: "c" }]], [{ source_call_id: "c0", content: "no" }], { tool_result_is_error: true }),
      step([["Bash", { command: "d" }]], [{ content: "no\n\n[error] tool reported failure" }]),
      step([["write_file", { path: "x", content: "" }]], []),
    ];
    expect(read({ steps }).brief).toEqual([
      ["a", 0],
      ["b", 4],
      ["c", "failure"],
      ["d", "failure"],
      ["write @/x", undefined],
    ]);
  });
});

describe("a list of commands", () => {
  const text = "# Set up\n[ -f a ] || touch a\n\ncd src\n{ make; } \\\n  && ls é\n";

  test("keeps a lone cd, and joins a continued line", () => {
    expect(read(text).steps.map(({ command, keepsShell }) => [command, keepsShell])).toEqual([
      ["[ -f a ] || touch a", undefined],
      ["cd src", true],
      ["{ make; } \\\n  && ls é", undefined],
    ]);
  });

  test.each([
    ["CRLF and a byte order mark", Buffer.from(`\uFEFF${text.replaceAll("\n", "\r\n")}`)],
    ["UTF-16", Buffer.from(`\uFEFF${text}`, "utf16le")],
  ])("reads the same in %s", (_, bytes) => expect(read(bytes).steps).toEqual(read(text).steps));
});

test.each([
  ['{"results": []}', /holds no tool call/],
  ['{"steps": [\n{"a": 1},\n', /ends too soon/],
  ['{"a": 1}\n{oops}\n{"a": 1}', /line 2/],
  ['{"a": 1}\n{"a": 1,}\n', /line 2/],
  ['// exported\n{\n  "steps": []\n}', /not valid JSON/],
])("JSON that is no trace is never run as commands: %j", (text, message) => {
  expect(() => readTrace(text)).toThrow(message);
});
