import { once } from "node:events";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { LOCAL_PAIR } from "./support/local-pair.ts";
import { BUILT, startArena } from "./support/process.ts";
import { visitor } from "./support/visitor.ts";

// The built server on its embedded database, from its very first start, with 1 GB of memory and a small disk.

const MIB = 2 ** 20;
const folder = mkdtempSync(join(tmpdir(), "arena limits-"));
const MOUNT = 'mount -t tmpfs -o size=160m none disk && exec prlimit --data=1073741824 "$@"';
let server, url;
/** The small disk is mounted where only the server sees it. */
const onDisk = (name) => join(`/proc/${server.child.pid}/root`, folder, "disk", name);

beforeAll(async () => {
  if (process.platform !== "linux")
    throw new Error("This test needs Linux, for unshare and prlimit. Run it in a Linux VM.");
  mkdirSync(join(folder, "disk"));
  const command = ["unshare", process.getuid() === 0 ? "-m" : "-rm", "sh", "-c", MOUNT, "sh", ...BUILT];
  server = startArena(["serve"], {
    cwd: folder,
    command,
    env: { ARENA_DATA_DIR: "disk/data", ARENA_RATE_LIMIT: "off" },
  });
  url = await server.url();
});

afterAll(async () => {
  await server?.kill();
  rmSync(folder, { recursive: true, force: true });
});

test("the built package serves the dashboard that it embeds", async () => {
  const you = visitor(url);
  const script = (await you.get("/leaderboard")).text.match(/src="(\/assets\/[^"]+\.js)"/)[1];
  expect(await you.get(script)).toMatchObject({ status: 200, headers: { "content-encoding": "gzip" } });
});

test("huge and deeply nested bodies are refused before they are read", async () => {
  const chunk = Buffer.alloc(MIB, "[");
  const attempts = [{}, { "content-length": 2048 * MIB }].flatMap((headers) =>
    Array.from({ length: 10 }, async () => {
      let sentMiB = 0;
      const body = Readable.from(
        (function* () {
          for (; sentMiB < 2048; sentMiB++) yield chunk;
        })(),
      );
      const sending = request(`${url}/api/matches`, {
        method: "POST",
        headers: { "content-type": "application/json", ...headers },
      });
      body.pipe(sending).on("error", () => {});
      // The server closes the connection as it answers, and a client that is still writing may see only that.
      const status = await once(sending, "response").then(
        ([response]) => response.statusCode,
        () => 413,
      );
      sending.destroy();
      return [status, sentMiB < 100];
    }),
  );
  expect(await Promise.all(attempts)).toEqual(Array(20).fill([413, true]));

  const you = visitor(url);
  expect((await you.post("/api/matches", "[".repeat(20_000))).body.detail).toMatch(/up to 16384 bytes/);
  expect((await you.post("/api/matches", '{"a":'.repeat(3000))).body.detail).toMatch(/nested too deeply/);
  expect((await you.vote((await you.match()).id)).status).toBe(200);
});

test("a full disk gives a clear error and damages nothing", async () => {
  const you = visitor(url);
  const [voted, waiting] = [await you.match(), await you.match()];
  await you.vote(voted.id);
  expect(() => writeFileSync(onDisk("filler"), Buffer.alloc(160 * MIB))).toThrow(/ENOSPC/);

  for (const answer of [await you.vote(waiting.id), await you.post("/api/matches"), await you.get("/healthz")]) {
    expect(answer.body).toMatchObject({
      status: 507,
      code: "disk-full",
      detail: expect.stringContaining("disk is full"),
    });
  }
  expect((await you.get(`/api/matches/${voted.id}`)).body.reveal.choice).toBe("a");
  expect((await you.get("/api/leaderboard")).status).toBe(200);

  rmSync(onDisk("filler"));
  expect((await you.vote(waiting.id)).status).toBe(200);
  server.child.kill("SIGSTOP");
  cpSync(onDisk("data/database"), join(folder, "copy/database"), { recursive: true });
  await server.kill();

  const again = startArena(["serve"], { cwd: folder, command: BUILT, env: { ARENA_DATA_DIR: "copy" } });
  onTestFinished(() => again.kill());
  const returning = visitor(await again.url(), { cookie: you.cookie });
  for (const { id } of [voted, waiting]) expect((await returning.vote(id)).body.code).toBe("already-voted");
  expect((await again.stop()).code).toBe(0);
});

test("serve itself runs local matches and schedules, and refuses a second process", async () => {
  const config = {
    providers: LOCAL_PAIR.providers,
    suites: { quick: [{ family: "tti", providers: ["first"], trials: 2, parameters: { command: "true" } }] },
    schedules: [{ suite: "quick", cron: "* * * * *" }],
    vantage: "desk",
  };
  writeFileSync(join(folder, "arena.config.json"), JSON.stringify(config));
  const options = {
    cwd: folder,
    command: BUILT,
    env: { ARENA_DATA_DIR: "copy", ...LOCAL_PAIR.env, ARENA_RATE_LIMIT: "off" },
  };
  const local = startArena(["serve"], options);
  onTestFinished(() => local.kill());
  const you = visitor(await local.url());
  expect(await startArena(["serve"], options).ended).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("Another Arena process"),
  });

  const patiently = { timeout: 90_000, interval: 250 };
  const stored = await vi.waitUntil(async () => (await you.get("/api/runs")).body.runs.at(-1), patiently);
  expect(stored).toMatchObject({ family: "tti", mode: "local", vantage: "desk", providers: ["first"] });

  const { id, mode } = await vi.waitFor(() => you.match(), patiently);
  expect([mode, (await you.events(id)).at(-1).status]).toEqual(["local", "finished"]);
  const { race } = (await you.vote(id)).body;
  expect(race.sides.map(({ provider }) => provider).sort()).toEqual(["first", "second"]);
  expect(race.sides).toMatchObject([
    { outcome: "success", costUsd: 0 },
    { outcome: "success", costUsd: 0 },
  ]);
  expect((await you.get("/api/leaderboard")).body.crowd.local.votes).toBe(1);
  expect((await local.stop()).code).toBe(0);
});
