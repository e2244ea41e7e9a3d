import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { raceResult, report, verifyFile } from "@arena/results";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { startPodman } from "../../adapters/test/support/podman.ts";
import { estimate, readiness, run } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";

const dataDir = mkdtempSync(join(tmpdir(), "arena-isolators-"));
const options = { dataDir, env: { ...process.env, ARENA_LOCAL_EXEC: "1" } };
const providers = ["bubblewrap", "gvisor"];
afterAll(() => rmSync(dataDir, { recursive: true, force: true }));

test("bubblewrap and gVisor race each other for real", async () => {
  const race = raceResult(await run({ family: "race", providers, parameters: { workload: "hash-chain" } }, options));
  expect(race.sides.map(({ outcome }) => outcome)).toEqual(["success", "success"]);
  expect(providers).toContain(race.winner);
});

test.each([
  ["exec", { parameters: { calls: 5 }, conditions: { concurrency: 1 } }],
  ["tti", {}],
  ["catalog", { parameters: { workloads: ["cold-start"] } }],
])("%s ranks them, in a file that verifies", async (family, request) => {
  const out = join(dataDir, `${family}.json`);
  const { mode, standings } = report(await run({ family, providers, trials: 5, ...request }, { ...options, out }));
  expect(mode).toBe("local");
  expect(standings.map(({ rank, successRate }) => [rank, successRate])).toEqual([
    [1, 1],
    [2, 1],
  ]);
  expect(verifyFile(readFileSync(out), { name: out })).toMatchObject({ ok: true });
});

test("the example trace replays on both, with its failing test and its edit", async () => {
  const example = (name) => fileURLToPath(new URL(`../../../examples/replay/${name}`, import.meta.url));
  const replay = { repo: example("repo"), trace: example("trace.jsonl"), keepCommands: true };
  const record = await run({ family: "replay", providers, trials: 1, replay }, options);
  expect(record.trials.map(({ outcome }) => outcome)).toEqual(["success", "success"]);
  expect(record.replay.steps.at(-2).outputTail).toMatch(/pass 3/);
});

test("files, pause and snapshots run on the isolators that have them, and show what survived", async () => {
  const podman = startPodman();
  onTestFinished(() => podman.stop());
  const config = configSchema.parse({ providers: { container: { options: podman.options } } });
  const seen = async (family, parameters) => {
    const request = { family, providers: [...providers, "container"], trials: 1, parameters };
    const { standings } = report(await run(request, { ...options, config }));
    const said = standings.map((row) => [
      row.provider,
      row.class ?? row.successRate ?? row.about.skipped.split(" (")[0],
    ]);
    return Object.fromEntries(said);
  };
  expect(await seen("files", { calls: 1, largeBytes: "1MiB" })).toEqual({ bubblewrap: 1, gvisor: 1, container: 1 });
  const small = { dataBytes: "1MiB" };
  expect(await seen("pause", small)).toEqual({ bubblewrap: "lacks pause", gvisor: "memory", container: "memory" });
  expect(await seen("snapshot", small)).toEqual({
    bubblewrap: "lacks snapshots",
    gvisor: "memory",
    container: "files",
  });
  expect(podman.podman("images", "--all", "--format={{.Repository}}").trim()).toBe("localhost/arena-test");
});

test("a container with no image is not ready, so all lists it as a skip", async () => {
  const podman = startPodman();
  onTestFinished(() => podman.stop());
  const configured = {
    container: { options: { ...podman.options, image: undefined } },
    imaged: { adapter: "container", image: podman.image, options: podman.options },
  };
  const withConfig = { ...options, config: configSchema.parse({ providers: configured }) };
  const rows = await readiness("sandbox", withConfig);
  expect(rows.find(({ id }) => id === "container").problems[0].remedy).toContain("arena prepare container");
  const bill = await estimate({ family: "tti", providers: ["all"] }, withConfig);
  expect(bill.providers.map(({ provider }) => provider)).toEqual([...providers, "imaged"]);
  expect(bill.skipped).toMatchObject([{ provider: "container" }]);
});
