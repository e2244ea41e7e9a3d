// Samples of the formats that Arena keeps in files, each written by the code that writes it for users.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { calibrate, encodeReplay, simulateRace, simulateRun } from "../../../packages/engine/src/index.ts";
import { SIMULATED_FAMILIES } from "../../../packages/engine/src/internal.ts";
import { evaluate, FileLedger, run } from "../../../packages/harness/src/index.ts";
import { readRun, serializeRun } from "../../../packages/results/src/index.ts";
import { jsonOf } from "./reports.ts";
import { filesUnder } from "./samples.ts";

/** Every key that a configuration can hold. */
const CONFIG = {
  $schema: "./arena.config.schema.json",
  vantage: "sample",
  providers: {
    large: { adapter: "e2b", kind: "sandbox", image: "base", region: "us", vcpu: 4, memoryGiB: 8 },
    mine: { module: "my-adapter", options: { pool: 2 }, limits: { concurrency: 100 }, rates: { usdPerHour: 0.2 } },
  },
  workloads: ["./my-workload"],
  suites: {
    nightly: [
      {
        family: "tti",
        providers: ["large", "mine"],
        mode: "live",
        trials: 20,
        parameters: { launch: "sequential" },
        conditions: { vcpu: 2, memoryGiB: 4, warmth: "cold" },
        seed: "sample",
        maxUsd: 2,
        maxMinutes: 30,
      },
      { family: "replay", providers: ["large"], replay: { setup: "npm ci", commands: ["npm test"], env: ["CI"] } },
    ],
  },
  schedules: [{ suite: "nightly", cron: "0 3 * * *", timezone: "UTC", vantage: "sample" }],
  sync: { defaults: false, cron: "0 6 * * *", sources: [{ url: "https://example.com/results.git", name: "Sample" }] },
};

/** A made-up file in StarSling's format. */
const REAL_TASKS = {
  schemaVersion: "4",
  runId: "sample",
  generatedAt: "2026-08-01T00:00:00Z",
  targetSpec: { vcpus: 4, memoryGb: 8 },
  providers: [
    {
      providerId: "sample",
      metrics: ["git_clone", "cold_install", "build", "lint_biome", "typecheck"].map((task) => ({
        metricId: `realworld_better_auth_task_${task}`,
        samples: [1],
        replicates: [{ index: 0, samples: [1] }],
      })),
    },
  ],
};

/** Keeps its entries, as the ledger of a run that could not confirm its clean-up does. */
class KeepingLedger extends FileLedger {
  async remove() {}
}

function takeLedger(from, to) {
  mkdirSync(to);
  for (const [name, text] of Object.entries(filesUnder(from))) {
    writeFileSync(join(to, name), text.replace(/"machine":"[^"]*"/, '"machine":"sample"'));
  }
}

async function takeMeasured(folder, dataDir) {
  const options = { env: { PATH: process.env.PATH, ARENA_LOCAL_EXEC: "1" }, dataDir };
  const local = { providers: ["local"], vantage: "sample", seed: "sample" };
  await run(
    { ...local, family: "race", parameters: { workload: "cold-start" } },
    { ...options, out: join(folder, "runs/local-race.json"), ledger: new KeepingLedger(dataDir) },
  );
  takeLedger(join(dataDir, "ledger"), join(folder, "ledger"));

  // Until a run ends, its file is a journal.
  const out = join(folder, "runs/local-tti.json");
  const onEvent = ({ type }) => type === "trial" && cpSync(out, join(folder, "journal.jsonl"));
  const tti = await run(
    { ...local, family: "tti", trials: 10, parameters: { launch: "sequential" } },
    { ...options, out, onEvent },
  );
  const replay = { commands: ["true"] };
  await run(
    { ...local, family: "replay", trials: 1, replay },
    { ...options, out: join(folder, "runs/local-replay.json") },
  );
  const parameters = { calls: 2, listedFiles: 2, largeBytes: 10_000 };
  await run(
    { ...local, family: "files", trials: 1, parameters },
    { ...options, out: join(folder, "runs/local-files.json") },
  );
  await run(
    { ...local, family: "endurance", parameters: { checks: ["idle", "pause-cycles", "memory"], idleMs: 1 } },
    { ...options, out: join(folder, "runs/local-endurance.json") },
  );
  // The bare executor is never fitted, so it stands in for a sandbox here: only the file's form matters.
  const { profiles } = calibrate([{ ...tti, providers: [{ id: "local", name: "Sample" }] }]);
  writeFileSync(join(folder, "profiles.json"), jsonOf(profiles));
}

export async function takeFiles(folder, dataDir) {
  mkdirSync(join(folder, "runs"), { recursive: true });
  await takeMeasured(folder, dataDir);
  for (const family of SIMULATED_FAMILIES) {
    const simulated = simulateRun({ family, providers: ["e2b"], trials: 1, seed: "sample" });
    writeFileSync(join(folder, `runs/simulated-${family}.json`), serializeRun(simulated));
  }
  const timings = readRun("provider,time_ms,error\nsample,120,\nsample,,refused\n");
  writeFileSync(join(folder, "runs/imported-timings.json"), serializeRun(timings));
  writeFileSync(join(folder, "runs/imported-real-tasks.json"), serializeRun(readRun(JSON.stringify(REAL_TASKS))));
  await evaluate(
    { providers: ["e2b", "daytona"], workloads: [], seed: "sample" },
    { env: {}, folder: join(dataDir, "evaluation") },
  );
  cpSync(join(dataDir, "evaluation/evaluation.request"), join(folder, "evaluation/evaluation.request"));
  const request = { workload: "hash-chain", providers: ["e2b", "daytona"], seed: "sample" };
  const race = simulateRace({ ...request, conditions: { vcpu: 4, memoryGiB: 8 } });
  writeFileSync(join(folder, "replay.json"), jsonOf({ token: encodeReplay(race), run: race }));
  writeFileSync(join(folder, "arena.config.json"), jsonOf(CONFIG));
}
