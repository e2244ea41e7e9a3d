// What any installed `arena` must be able to do. `command` is the program and its first arguments.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { LOCAL_PAIR } from "../../../apps/api/test/support/local-pair.ts";
import { startArena } from "../../../apps/api/test/support/process.ts";
import { visitor } from "../../../apps/api/test/support/visitor.ts";

const TOKEN = "a-token-for-this-test-and-nothing-else";

/** A folder to work in, whose local matches need no container engine. */
export function workFolder(parent) {
  const cwd = mkdtempSync(join(parent, "work "));
  writeFileSync(join(cwd, "arena.config.json"), JSON.stringify({ providers: LOCAL_PAIR.providers }));
  return cwd;
}

export function start(command, cwd, args, env = {}) {
  const started = startArena(args, { command, cwd, env: { ...LOCAL_PAIR.env, ...env, ARENA_OPERATOR_TOKEN: TOKEN } });
  onTestFinished(() => started.kill().then(() => {}));
  return started;
}

export async function json(command, cwd, args, env = {}) {
  const { code, stdout, stderr } = await start(command, cwd, [...args, "--json"], env).ended;
  expect(code, stderr).toBe(0);
  return JSON.parse(stdout);
}

export async function expectToMeasure(command, cwd) {
  const race = await json(command, cwd, ["race", "hash-chain", "--providers", "local"]);
  expect(race).toMatchObject({ mode: "local", sides: [{ provider: "local", outcome: "success" }] });
  expect(race.sides[0].execMs).toBeGreaterThan(0);

  const report = await json(command, cwd, ["bench", "tti", "--providers", "local", "--trials", "3", "--out", "r.json"]);
  expect(report).toMatchObject({ mode: "local", standings: [{ successRate: 1, metrics: { ttiMs: { n: 3 } } }] });
}

/** The dashboard with its files; a match, which needs the measuring child; an upload, which needs the scoring child. */
export async function expectToHost(url) {
  const you = visitor(url);
  const page = await you.get("/");
  const files = [...page.text.matchAll(/"(\/assets\/[^"]+\.(?:js|css))"/g)].map(([, path]) => path);
  expect(files.length, page.text).toBeGreaterThan(1);
  for (const file of files) expect((await you.get(file)).headers["content-type"]).toMatch(/javascript|css/);

  await expect
    .poll(async () => (await you.get("/api/meta")).body.modes, { timeout: 60_000 })
    .toContainEqual(expect.objectContaining({ mode: "local", available: true }));
  const { id } = await you.match({ workload: "cold-start", mode: "local" });
  expect((await you.events(id)).at(-1)).toMatchObject({
    status: "finished",
    verdict: { sides: [{ outcome: "success" }, { outcome: "success" }] },
  });
  const { counted, replayToken } = (await you.vote(id)).body;
  expect(counted).toBe(true);

  const file = (await you.get(`/api/replays/${replayToken}/raw`)).text;
  const upload = await you.post("/api/runs", file, { authorization: `Bearer ${TOKEN}` });
  expect(upload.status, upload.text).toBe(201);
}

export async function expectToServe(command, cwd) {
  const server = start(command, cwd, ["serve"]);
  await expectToHost(await server.url());
  expect((await server.stop()).code).toBe(0);
}
