import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { verifyFile } from "@arena/results";
import { conditionsKey } from "@arena/results/internal";
import { describe, expect, test } from "vitest";
import { replayBreakdown } from "../../../results/src/report/replay.ts";
import { estimate, previewReplay, resume, run } from "../../src/index.ts";
import { configSchema } from "../../src/internal.ts";
import { COMMIT, folderWith } from "./folders.ts";

const module = join(import.meta.dirname, "folder-adapter.ts");
const outcomes = ({ trials }) =>
  trials
    .map(({ provider, outcome, failure }) => [provider, outcome, failure?.class, failure?.step].join(" ").trim())
    .sort();

/** Replays on two providers that run here: `a` has a file API, and `b`, like an adapter of the last release, has none. */
async function replay(work, { trace, env, a, b, options: more, ...request } = {}) {
  const { path } = folderWith({
    trace: Array.isArray(trace)
      ? trace
          .flat()
          .map((line) => JSON.stringify(line))
          .join("\n")
      : (trace ?? ""),
  });
  const providers = {
    a: { module, options: { name: "a", ...a } },
    b: { module, options: { name: "b", old: true, ...b } },
  };
  const told = [];
  const options = {
    env: { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1", ...env },
    config: configSchema.parse({ providers }),
    dataDir: path,
    out: join(path, "run.json"),
    onEvent: (event) => event.type === "warning" && told.push(event.message),
    ...more,
  };
  const asked = { ...work, ...(trace && { trace: join(path, "trace") }) };
  const record = await run({ family: "replay", providers: ["a", "b"], trials: 1, replay: asked, ...request }, options);
  return { record, told: told.join("\n"), file: readFileSync(options.out, "utf8"), options, asked };
}

let calls = 0;
const call = (name, input, result = {}) => [
  { cwd: "/agent/app", message: { content: [{ type: "tool_use", id: ++calls, name, input }] } },
  { message: { content: [{ type: "tool_result", tool_use_id: calls, ...result }] } },
];

test("replays a trace in a repository, through a file API or through exec, into a file that can be shared", async () => {
  const repo = folderWith({ "src/private-name": "one\n" }, COMMIT).path;
  const trace = [
    call("Edit", { file_path: "/agent/app/src/private-name", old_string: "one", new_string: "two" }),
    call("Write", { file_path: "/agent/app/new/check.sh", content: "grep -q two '/agent/app/src/private-name'" }),
    call("Read", { file_path: "/agent/app/absent" }, { is_error: true, content: "File does not exist." }),
    call("Bash", { command: 'sh new/check.sh && [ "$READY $PASS" = "yes open sesame" ] && sleep 0.2' }),
    call("Bash", { command: "git diff --exit-code" }, { is_error: true, content: "Exit code 1" }),
    call("WebSearch", { query: "anything" }),
  ];
  const work = { repo, setup: "cd src && export READY=yes", env: ["PASS"] };
  const { record, file } = await replay(work, { trace, env: { PASS: "open sesame" } });
  expect(outcomes(record)).toEqual(["a success", "b success"]);
  expect(record.trials.map(({ provider, details }) => `${provider} ${details.files}`).sort()).toEqual([
    "a api",
    "b exec",
  ]);
  expect(record.providers[1].notes.join()).toMatch(/through exec/);
  expect(file).not.toMatch(/private-name|sesame|check\.sh|READY|agent\/app/);
  expect(file).not.toContain(repo);
  expect(record.replay.repository).toEqual({
    name: basename(repo),
    commit: expect.stringMatching(/^\w{40}$/),
    dirty: false,
  });
  expect(verifyFile(file, { name: "run.json" }).ok).toBe(true);

  const { times, work: about } = replayBreakdown(record);
  expect(about).toMatchObject({ files: 1, steps: 5, skipped: [{ tool: "WebSearch", calls: 1 }] });
  for (const { startUpMs, uploadMs, setupMs, commandsMs, overheadMs, totalMs } of times) {
    expect(commandsMs).toBeGreaterThanOrEqual(200);
    expect(startUpMs + uploadMs + setupMs + commandsMs + overheadMs).toBeCloseTo(totalMs);
  }
});

test("--workdir is where the set-up and the steps run, with the whole repository above it", async () => {
  const repo = folderWith({ "yarn.lock": "", "packages/api/a": "" }).path;
  const work = { repo, workdir: "packages/api", setup: "mv a b", commands: ["[ -e b ] && [ -e ../../yarn.lock ]"] };
  expect(outcomes((await replay(work)).record)).toEqual(["a success", "b success"]);
  expect((await previewReplay(work)).steps).toMatchObject([{ folder: "packages/api", background: false }]);
});

test("a worktree is a copy beside the root, searches run, and the trace's timing is in the record", async () => {
  const repo = folderWith({ tax: "one\n" }).path;
  const beside = "/agent/app.worktrees/fix";
  const trace = [
    call("Grep", { pattern: "one" }),
    call("Glob", { pattern: "**/*.absent" }),
    call("Edit", { file_path: `${beside}/tax`, old_string: "one", new_string: "two" }),
    call("Bash", { command: `cd ${beside} && grep two tax && grep one /agent/app/tax && [ -e installed ]` }),
  ]
    .flat()
    .map((line, second) => ({ ...line, timestamp: new Date(Date.UTC(2026, 0, 1, 0, 0, second)).toISOString() }));
  const { record } = await replay({ repo, setup: ": >installed" }, { trace });
  expect(outcomes(record)).toEqual(["a success", "b success"]);
  expect(record.replay.coverage).toEqual({ calls: 4, replayed: 4, toolMs: 4000, replayedMs: 4000 });
  expect(record.replay.timeline.gaps).toContainEqual({ startMs: 1000, endMs: 2000, waitingFor: "model" });
});

describe("a step that goes wrong", () => {
  test("on one provider is its failure, shown once in the terminal and not in the record", async () => {
    const commands = ["true", 'echo "printed $PASS"; [ $WHERE = a ]'];
    const { record, told, file } = await replay({ commands, env: ["PASS"] }, { trials: 2, env: { PASS: "sesame" } });
    expect(outcomes(record)).toEqual([
      "a success",
      "a success",
      ...Array(2).fill("b provider-failure wrong-output step 2"),
    ]);
    expect(told).toBe(`b: Step 2 exited 1, not 0.\n  $ ${commands[1]}\n  printed [redacted]`);
    expect(file).not.toMatch(/printed/);
  });

  test("is in the record when asked, less the variables' values", async () => {
    const work = { commands: ['echo "printed $PASS"; [ $WHERE = a ]'], env: ["PASS"], keepCommands: true };
    const { record, file } = await replay(work, { env: { PASS: "sesame" } });
    expect(record.replay.steps).toMatchObject([{ text: work.commands[0], outputTail: "printed [redacted]" }]);
    expect(record.trials.find(({ failure }) => failure).failure.outputTail).toBe("printed [redacted]");
    expect(file).not.toContain("sesame");
  });

  test.each([
    ["a command that passes where it failed", call("Bash", { command: "true" }, { is_error: true }), {}],
    ["a file that is not there", call("Read", { file_path: "/agent/app/absent" }), {}],
    ["a hang", call("Bash", { command: "sleep 100" }), { stepTimeoutMs: 300 }],
  ])("on every provider is excused, and stops the run after three rounds: %s", async (_, step, parameters) => {
    const { record } = await replay({}, { trace: [step], trials: 5, parameters });
    expect(outcomes(record)).toEqual(["a", "b"].flatMap((id) => Array(3).fill(`${id} excused own-fault step 1`)));
    expect(record.replay.failedEverywhere).toEqual({ step: 1 });
    expect([record.status, record.warnings.join()]).toEqual([
      "stopped",
      expect.stringMatching(/Step 1 .* does not fit/),
    ]);
  });

  test("at different steps counts against both", async () => {
    const { record } = await replay({ commands: ["[ $WHERE = a ]", "false"] });
    expect(outcomes(record)).toEqual([
      "a provider-failure wrong-output step 2",
      "b provider-failure wrong-output step 1",
    ]);
  });

  test("because a file API is down is the provider's, even where the step was to fail", async () => {
    const trace = [
      call("Bash", { command: ": >private-name" }),
      call("Read", { file_path: "private-name" }, { is_error: true, content: "ENOENT" }),
    ];
    const { record, file, told } = await replay({}, { trace, providers: ["a"], a: { failingReads: true } });
    expect(outcomes(record)).toEqual(["a provider-failure error step 2"]);
    expect(file).not.toMatch(/502 for|private-name/);
    expect(told).toMatch(/502 for .*private-name/);
  });
});

describe("steps with no recorded exit code", () => {
  test("may fail if they fail alike, and share a folder after a lone cd", async () => {
    const { record } = await replay({}, { trace: "mkdir d && : >d/f\ncd d\n[ -e f ]\nexit 3\nsleep 100 &\n" });
    expect(outcomes(record)).toEqual(["a success", "b success"]);
    expect(record.warnings.join()).toMatch(/1 step of 5 failed alike on every provider \(4\)/);
  });

  test.each([
    ["false", "b provider-failure wrong-output step 1"],
    ["no-such-program", "b excused missing-tool step 1"],
  ])("give no time to a provider that got through by %s", async (command, outcome) => {
    const { record, told } = await replay({}, { trace: `[ $WHERE = a ] || ${command}` });
    expect([...new Set(outcomes(record))]).toEqual(["a success", outcome]);
    expect(told).toContain(`$ [ $WHERE = a ] || ${command}`);
  });
});

test("--trace-root wins over the trace's own folder, and may be a Windows one", async () => {
  const trace = call("Read", { file_path: "D:\\work\\app\\src\\a.ts" }).map((line) => JSON.stringify(line));
  const { path } = folderWith({ trace: trace.join("\n") });
  const request = { trace: join(path, "trace") };
  await expect(previewReplay(request)).rejects.toThrow(/no command and no file step.*Read \(outside the repository\)/);
  expect((await previewReplay({ ...request, traceRoot: "D:\\work\\app\\" })).steps).toMatchObject([
    { text: "./src/a.ts" },
  ]);
});

test("runs compare, and resume, only if the work is the same", async () => {
  const { path: repo, sh } = folderWith({ a: "1" });
  const keyOf = async (work) =>
    conditionsKey((await replay({ repo, commands: ["true"], ...work }, { providers: ["a"] })).record);
  const keys = [
    await keyOf({}),
    await keyOf({ keepCommands: true }),
    await keyOf({ setup: ":" }),
    await keyOf({ commands: [":"] }),
  ];
  expect([keys[0] === keys[1], new Set(keys).size]).toEqual([true, 3]);

  const { options, asked } = await replay(
    { repo, commands: ["true"] },
    { providers: ["a"], trials: 2, options: { afterRound: () => "stop" } },
  );
  const again = (given) => resume(options.out, { replay: given }, { ...options, afterRound: undefined });
  await expect(again(undefined)).rejects.toThrow(/--command/);
  sh("printf 2 >a");
  await expect(again(asked)).rejects.toThrow(/cannot be resumed/);
  sh("printf 1 >a");
  expect(outcomes(await again(asked))).toEqual(["a success", "a success"]);
});

test.each([
  ["a trace on the bare executor", { providers: ["local"] }, {}, /unconfined/],
  ["a simulation", { providers: ["e2b"] }, {}, /ARENA_LIVE/],
  ["a variable that is not set", { providers: ["local"] }, { env: ["ABSENT"] }, /ABSENT: it is not set/],
  [
    "a variable with its value",
    { providers: ["local"] },
    { env: ["A=secret"] },
    /^Give --env a variable's name alone[^=]*$/,
  ],
])("refuses %s", async (_, request, work, message) => {
  const { path } = folderWith({ trace: "ls" });
  const asked = { family: "replay", replay: { trace: join(path, "trace"), ...work }, ...request };
  await expect(estimate(asked, { env: { ARENA_LOCAL_EXEC: "1" }, dataDir: path })).rejects.toThrow(message);
});
