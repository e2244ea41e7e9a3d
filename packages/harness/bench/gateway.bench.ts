/** Whether the gateway family recovers known delays from a TLS server in another process. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type RunOptions, run } from "@arena/harness";
import { configSchema } from "@arena/harness/internal";
import { median, show } from "../../../scripts/bench/kit.ts";
import { spawnStandIn } from "../../adapters/test/stand-ins/base/spawn.ts";
import type { GatewayOptions } from "../../adapters/test/stand-ins/gateway.ts";

const dataDir = mkdtempSync(join(tmpdir(), "arena-gateway-bench-"));

/** Gives the values of any metric. */
async function measure(provider: string, delays: GatewayOptions, trials: number, onEvent?: RunOptions["onEvent"]) {
  const { env, close } = await spawnStandIn("gateway", delays as object);
  const config = configSchema.parse({ providers: { [provider]: { options: { caFile: env.NODE_EXTRA_CA_CERTS } } } });
  const options = { env: { ...env, ARENA_LIVE: "1" }, config, dataDir, onEvent };
  const record = await run({ family: "gateway", providers: [provider], trials }, options).finally(close);
  const figures = record.trials.map((trial) => {
    if (trial.outcome !== "success") throw new Error(`A trial failed: ${JSON.stringify(trial)}`);
    return trial.metrics;
  });
  return (metric: string) => figures.flatMap((metrics) => metrics[metric] ?? []);
}

const CASES = [
  { provider: "openrouter", protocol: "OpenAI", firstTokenMs: 50, tokens: 200, tokenGapMs: 1.5, trials: 11 },
  { provider: "anthropic", protocol: "Anthropic", firstTokenMs: 400, tokens: 200, tokenGapMs: 1, trials: 7 },
];

for (const { provider, protocol, trials, ...delays } of CASES) {
  const { firstTokenMs, tokens, tokenGapMs } = delays;
  const valuesOf = await measure(provider, delays, trials);
  const withinMs = Math.max(2, 0.02 * firstTokenMs);
  for (const variant of ["warm", "cold"]) {
    const times = valuesOf(`${variant}TtftMs`);
    const ms = median(times);
    const detail = `median ${ms.toFixed(2)} ms, least ${Math.min(...times).toFixed(2)} ms, ${firstTokenMs} ms injected`;
    show({
      name: `${protocol} stream: ${variant} first-token error`,
      value: ms - firstTokenMs,
      unit: "ms",
      atLeast: -withinMs,
      atMost: withinMs,
      detail,
    });
  }
  const [measured, injected] = [
    median(valuesOf("outputTokensPerSec")),
    (1000 * tokens) / (firstTokenMs + (tokens - 1) * tokenGapMs),
  ];
  const detail = `${measured.toFixed(1)} tokens/s measured, ${injected.toFixed(1)} injected`;
  show({
    name: `${protocol} stream: token rate`,
    value: measured / injected,
    unit: "x",
    atLeast: 0.97,
    atMost: 1.03,
    detail,
  });
}

const [EARLY, LATE] = [300, 900];
const heapBytes: number[] = [];
let done = 0;
await measure("anthropic", { tokens: 50 }, LATE / 2, ({ type }) => {
  if (type !== "trial" || ![EARLY, LATE].includes(++done)) return;
  // The first collection only frees the native sockets that hold the rest.
  globalThis.gc?.();
  globalThis.gc?.();
  const { heapUsed, external } = process.memoryUsage();
  heapBytes.push(heapUsed + external);
});
const [early = Number.NaN, late = Number.NaN] = heapBytes;
const mib = (bytes: number) => (bytes / 2 ** 20).toFixed(1);
show({
  name: `Gateway memory, ${LATE} trials over ${EARLY}`,
  value: late / early,
  unit: "x",
  atMost: 1.1,
  detail: `${mib(late)} MiB against ${mib(early)} MiB, the trials' own records included`,
});
rmSync(dataDir, { recursive: true, force: true });
