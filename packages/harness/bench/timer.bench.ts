/** What the harness adds to a measurement: E2B's SDK in a bare loop against the same SDK through `run`. */
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { type RunRequest, run } from "@arena/harness";
import { configSchema } from "@arena/harness/internal";
import { interleave, median, show, wallMs } from "../../../scripts/bench/kit.ts";
import type { CloudOptions } from "../../adapters/test/stand-ins/base/cloud.ts";
import { spawnStandIn } from "../../adapters/test/stand-ins/base/spawn.ts";
import { clocked } from "../src/families/clock.ts";

const { Sandbox } = createRequire(new URL("../../adapters/package.json", import.meta.url))("e2b");
const answer = { stdout: "v20.0.0\nclocks yes\nreused no\n", stderr: "__SANDBOX_CLOCK 1.00 1.000000 1.00 1.000100\n" };
const dataDir = mkdtempSync(join(tmpdir(), "arena-timer-"));
// As in the bare loop, nothing is built or paced.
const config = configSchema.parse({ providers: { e2b: { image: "base", limits: "none" } } });
writeFileSync(join(dataDir, "arena.config.json"), JSON.stringify(config));

type Env = Record<string, string>;
const sdkOptions = (env: Env) => ({
  apiKey: env.E2B_API_KEY,
  apiUrl: env.E2B_API_URL,
  sandboxUrl: env.E2B_SANDBOX_URL,
  retries: 0,
});

async function measured(env: Env, request: Omit<RunRequest, "providers">, metric: string): Promise<number> {
  const { trials } = await run(
    { ...request, providers: ["e2b"] },
    { env: { ...env, ARENA_LIVE: "1" }, config, dataDir },
  );
  return median(
    trials.flatMap((trial) => {
      if (trial.outcome !== "success") throw new Error(`A trial failed: ${JSON.stringify(trial)}`);
      return trial.series?.[metric] ?? trial.metrics[metric] ?? [];
    }),
  );
}

async function against(options: CloudOptions, work: (env: Env) => Promise<void>): Promise<void> {
  const standIn = await spawnStandIn("e2b", { ...options, account: "unlimited" });
  await work(standIn.env).finally(standIn.close);
}

function showRatio(name: string, { harness, bare }: { harness: number; bare: number }, within: number): void {
  const detail = `${harness.toFixed(2)} ms through the harness, ${bare.toFixed(2)} ms bare`;
  show({ name, value: harness / bare, unit: "x", atLeast: 1 - within, atMost: 1 + within, detail });
}

// The commands are really run, so that a process which the adapter adds is timed.
await against({ delays: { exec: 20 } }, async (env) => {
  // An `exit` would run the login shell's ~/.bash_logout, which the adapter avoids, and so flatter the harness.
  const script = clocked("true").replace(/\nexit .*$/, "");
  const contenders = {
    harness: () => measured(env, { family: "exec", trials: 1 }, "callMs"),
    async bare() {
      const sandbox = await Sandbox.create(sdkOptions(env));
      const times: number[] = [];
      while (times.length <= 100) times.push(await wallMs(() => sandbox.commands.run(script)));
      await sandbox.kill();
      return median(times.slice(1));
    },
  };
  // On a shared host, five rounds differ by more than the target.
  const medians = await interleave(contenders, 15);
  showRatio("median call, really run, 20 ms injected", medians, 0.01);
});

// A hundred programs at once would time this machine, so these commands are only answered.
await against({ delays: { create: 300 }, answer }, async (env) => {
  const contenders = {
    harness: () => measured(env, { family: "tti", trials: 100 }, "ttiMs"),
    async bare() {
      const sandboxes: { kill(): Promise<unknown> }[] = [];
      const start = async () => {
        const sandbox = await Sandbox.create(sdkOptions(env));
        sandboxes.push(sandbox);
        await sandbox.commands.run("node -v");
      };
      const times = await Promise.all(Array.from({ length: 100 }, () => wallMs(start)));
      await Promise.all(sandboxes.map((sandbox) => sandbox.kill()));
      return median(times);
    },
  };
  showRatio("median start-up, burst of 100, 300 ms injected", await interleave(contenders, 15), 0.05);
});

await against({ answer }, async (env) => {
  const cli = fileURLToPath(new URL("../../../apps/cli/dist/arena.js", import.meta.url));
  const peak = 'data:text/javascript,process.on("exit", () => console.error("peak", process.resourceUsage().maxRSS))';
  const bench = async (trials: number) => {
    const args = ["--import", peak, cli, "bench", "exec", "--providers", "e2b", "--trials", String(trials), "--json"];
    const start = performance.now();
    const { stderr } = await promisify(execFile)(process.execPath, args, {
      cwd: dataDir,
      env: { ...env, ARENA_LIVE: "1" },
    });
    return {
      seconds: (performance.now() - start) / 1000,
      megabytes: (Number(/peak (\d+)/.exec(stderr)?.[1]) * 1024) / 1e6,
    };
  };
  const [some, many] = [await bench(100), await bench(1000)];
  const detail = `${many.megabytes.toFixed(0)} MB for 1,000 trials`;
  show({ name: "peak memory, 100 trials of 100 calls", value: some.megabytes, unit: "MB", atMost: 200, detail });
  const times = `${many.seconds.toFixed(1)} s against ${some.seconds.toFixed(1)} s`;
  show({
    name: "time for ten times the trials",
    value: many.seconds / some.seconds,
    unit: "x",
    atMost: 12,
    detail: times,
  });
});

rmSync(dataDir, { recursive: true, force: true });
process.exit();
