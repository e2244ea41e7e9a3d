import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { run } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";

const dataDir = mkdtempSync(join(tmpdir(), "arena-confinement-"));
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));
const env = { ...process.env, ARENA_LOCAL_EXEC: "1" };

function replayOf(command, providers, configured = {}) {
  const trace = join(dataDir, "trace.jsonl");
  const line = (role, part) => JSON.stringify({ type: role, cwd: "/app", message: { role, content: [part] } });
  const call = line("assistant", { type: "tool_use", id: "1", name: "Bash", input: { command } });
  const result = line("user", { type: "tool_result", tool_use_id: "1", content: "", is_error: false });
  writeFileSync(trace, `${call}\n${result}\n`);
  const config = configSchema.parse({ providers: configured });
  return run({ family: "replay", providers, trials: 1, replay: { trace } }, { env, dataDir, config });
}

test("by default, a trace does not reach a service on this machine's loopback", async () => {
  let requests = 0;
  const server = createServer((_, response) => response.end(String(++requests)));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  // curl exits 7 when it cannot connect.
  const command = `curl -X DELETE http://127.0.0.1:${server.address().port}/; test $? = 7`;
  const { trials, warnings } = await replayOf(command, ["bubblewrap", "gvisor"]);
  expect([trials.map(({ outcome }) => outcome), requests]).toEqual([["success", "success"], 0]);
  expect(warnings.join()).not.toMatch(/offline|failed alike/);
});

test("a local plug-in runs no trace unless it says that it isolates", async () => {
  const example = join(import.meta.dirname, "../../../examples/adapter/my-adapter.mjs");
  const silent = join(dataDir, "silent.mjs");
  writeFileSync(
    silent,
    `import create from ${JSON.stringify(example)};
    export default (options) => { const adapter = create(options); delete adapter.info.isolation; return adapter; };`,
  );
  for (const module of [example, silent]) {
    const mine = { module, options: { root: dataDir } };
    await expect(replayOf("true", ["mine"], { mine })).rejects.toThrow(/unconfined.*info\.isolation/);
  }
});
