/** Made-up sessions in the shape of Claude Code's and Codex's. Most outputs are short, and a few are long. */

const SOURCE = Array.from({ length: 400 }, (_, i) => `export const price${i} = (cents) => tax(cents, "net") + ${i};`);
const LINES_OF_OUTPUT = [0, 1, 3, 8, 20, 2, 5, 40, 12, 1, 150, 4, 0, 30, 6, 400];
const cwd = "/home/dev/shop";
const noise = "EqYCCkYIChgCKkB7J8Pii6Bul3e6aQSJMgjnxthMZVbaoSmoGEHMyankqnygHs70".repeat(12);

const output = (call: number, mark = "") =>
  SOURCE.slice(0, LINES_OF_OUTPUT[call % LINES_OF_OUTPUT.length])
    .map((line, i) => (mark ? `${i + 1}${mark}${line}` : line))
    .join("\n");
const time = (call: number, seconds: number) => new Date(Date.UTC(2026, 2, 2) + (call * 10 + seconds) * 1000);

function claudeCall(session: string, call: number): object[] {
  const uuid = (place: number) => `${session}-0000-4000-8000-${String(place).padStart(12, "0")}`;
  const about = {
    isSidechain: false,
    userType: "external",
    cwd,
    sessionId: uuid(0),
    version: "2.1.80",
    gitBranch: "main",
  };
  const line = (place: number, type: string, message: object, more = {}) => ({
    parentUuid: uuid(call * 3 + place - 1),
    ...about,
    type,
    message,
    uuid: uuid(call * 3 + place),
    timestamp: time(call, place * 2),
    ...more,
  });
  const usage = {
    input_tokens: 10,
    cache_creation_input_tokens: 333,
    cache_read_input_tokens: 16028,
    output_tokens: 123,
  };
  const reply = (block: object) => ({
    model: "example",
    id: `msg_${call}`,
    role: "assistant",
    content: [block],
    usage,
  });
  const [id, path] = [`toolu_${session}${call}`, `${cwd}/src/price${call % 50}.mjs`];
  const [name, input, content, toolUseResult] = [
    ["Bash", { command: `node --test test/price${call}.mjs` }, output(call), { stdout: output(call), stderr: "" }],
    ["Read", { file_path: path }, output(call, "→"), { file: { filePath: path, content: output(call) } }],
    [
      "Edit",
      { file_path: path, old_string: output(2), new_string: output(6) },
      "Updated.",
      { originalFile: output(call) },
    ],
    ["Grep", { pattern: "price\\d+", path: `${cwd}/src` }, output(call), { numFiles: 3 }],
    ["Bash", { command: `cd ${cwd} && git status --short` }, output(call), { stdout: output(call), stderr: "" }],
  ][call % 5] as unknown[];
  return [
    call % 20 === 0
      ? line(0, "user", { role: "user", content: "Fix the next price." })
      : line(0, "assistant", reply({ type: "thinking", thinking: "The test comes next.", signature: noise })),
    line(1, "assistant", reply({ type: "tool_use", id, name, input })),
    line(2, "user", { role: "user", content: [{ type: "tool_result", tool_use_id: id, content }] }, { toolUseResult }),
  ];
}

function codexCall(session: string, call: number): object[] {
  const line = (seconds: number, type: string, payload: object) => ({ timestamp: time(call, seconds), type, payload });
  const tokens = { input_tokens: 7216, cached_input_tokens: 6144, output_tokens: 141, total_tokens: 7357 };
  const call_id = `call_${session}${call}`;
  const input = JSON.stringify({ cmd: `node --test test/price${call}.mjs`, workdir: cwd, yield_time_ms: 1000 });
  const header = "Chunk ID: cafa35\nWall time: 0.9500 seconds\nProcess exited with code 0\nOutput:\n";
  return [
    line(0, call === 0 ? "session_meta" : "turn_context", { id: session, cwd, approval_policy: "on-request" }),
    line(1, "response_item", { type: "reasoning", summary: [], encrypted_content: noise }),
    line(2, "response_item", { type: "function_call", name: "exec_command", arguments: input, call_id }),
    line(2, "event_msg", { type: "token_count", info: { total_token_usage: tokens, last_token_usage: tokens } }),
    line(3, "response_item", { type: "function_call_output", call_id, output: header + output(call) }),
  ];
}

/** The lines of one session, a call at a time. Even numbers are Claude Code's, and odd ones Codex's. */
export function* sessionText(number: number): Generator<string> {
  const session = String(number).padStart(8, "0");
  for (let call = 0; ; call++)
    yield (number % 2 === 0 ? claudeCall : codexCall)(session, call)
      .map((record) => `${JSON.stringify(record)}\n`)
      .join("");
}
