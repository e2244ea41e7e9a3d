import "../../adapters/test/stand-ins/base/guard.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { families, report } from "@arena/results";
import { afterAll, beforeEach, expect, test, vi } from "vitest";
import { KEY, startGateway } from "../../adapters/test/stand-ins/gateway.ts";
import { conformance, run } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";
import { classOf } from "./support/cloud.ts";

const server = await startGateway();
const dataDir = mkdtempSync(join(tmpdir(), "arena gateway-"));
beforeEach(server.reset);
afterAll(async () => {
  await server.close();
  rmSync(dataDir, { recursive: true, force: true });
});

const trusting = { kind: "gateway", options: { caFile: server.caFile } };
const providers = Object.fromEntries(
  ["openrouter", "vercel", "cloudflare", "anthropic", "openai"].map((id) => [id, trusting]),
);
const options = {
  env: { ...server.env, ARENA_LIVE: "1" },
  config: configSchema.parse({ providers }),
  dataDir,
  limits: { quotaPauseMs: 1 },
};
const bench = (request, more) =>
  run({ family: "gateway", providers: ["openrouter"], trials: 1, ...request }, { ...options, ...more });

test("a cold trial has a socket of its own, and a warm one times the second request on another", async () => {
  server.options = { firstTokenMs: 30, tokens: 4 };
  const { trials } = await bench();
  const [cold, warm] = trials.map(({ metrics }) => metrics);
  expect(server.seen.map(({ connection }) => connection)).toEqual([0, 1, 1]);
  expect(cold.dnsMs + cold.tcpMs + cold.tlsMs + cold.coldTtftMs).toBeCloseTo(cold.coldE2eMs, 1);
  expect(Math.min(cold.coldTtftMs, warm.warmTtftMs)).toBeGreaterThanOrEqual(30);
  expect(cold.outputTokensPerSec).toBeCloseTo(4000 / cold.coldTotalMs, 1);
  expect(warm.outputTokensPerSec).toBeCloseTo(4000 / warm.warmTotalMs, 1);
  expect(Object.keys({ ...cold, ...warm }).sort()).toEqual(families.gateway.metrics.map(({ name }) => name).sort());
  await vi.waitFor(() => expect(server.openSockets()).toBe(0), 10_000);
});

test("all runs the gateways beside the model's own control, which gets no rank", async () => {
  const record = await bench({ providers: ["all"], trials: 5 });
  expect(record.providers.filter(({ skipped }) => skipped).map(({ id }) => id)).toEqual(["openai"]);
  const ranked = report(record).standings.filter(({ rank }) => rank !== null);
  expect(ranked.map(({ provider }) => provider).sort()).toEqual(["cloudflare", "openrouter", "vercel"]);
  expect(record.warnings.join()).not.toMatch(/control/);
  expect(JSON.stringify(record)).not.toContain(KEY);
});

test("a run says when it had no control, or one that gave nothing", async () => {
  expect((await bench()).warnings.join()).toContain("No direct control ran");
  const env = { ...options.env, ANTHROPIC_API_KEY: "wrong-key" };
  expect((await bench({ providers: ["openrouter", "anthropic"] }, { env })).warnings.join()).toContain(
    "(anthropic) gave no timings",
  );
});

test("a control for another maker's model is refused before any request", async () => {
  await expect(bench({ providers: ["openai"] })).rejects.toThrow(/claude-haiku-4-5 is not one of OpenAI's models/);
  expect(server.seen).toEqual([]);
});

test.each([{ warmth: "warm" }, { region: "eu" }, { vcpu: 2 }])(
  "%j is refused, not recorded as if it had applied",
  async (conditions) => {
    await expect(bench({ conditions })).rejects.toThrow(/does not apply to gateway/);
  },
);

test("it is never simulated", async () => {
  await expect(bench({}, { env: server.env })).rejects.toThrow(/ARENA_LIVE=1/);
});

test("a second request on a new socket gives no warm timing", async () => {
  server.options.keepAlive = false;
  expect((await bench()).trials.map(classOf)).toEqual(["success", "provider-failure error at request"]);
});

test("estimated token counts are marked in the trial and in the report", async () => {
  server.options.usage = false;
  const record = await bench();
  expect(record.trials.map(({ details }) => details.tokensEstimated)).toEqual([true, true]);
  expect(JSON.stringify(report(record).warnings)).toContain("2 trials had an estimated count");
});

test("a 429 is excused and replaced", async () => {
  server.script.push((response) => response.writeHead(429).end());
  expect((await bench()).trials.map(classOf).sort()).toEqual(["excused quota at request", "success", "success"]);
});

test("a stream that stalls times out, and its socket is closed", async () => {
  const stall = (response, wire) => response.write(wire.token("a"));
  server.script.push(stall, stall);
  const { trials } = await bench({ parameters: { timeoutMs: 200 } });
  expect(trials.map(classOf)).toEqual(["provider-failure timeout at request", "provider-failure timeout at warm-up"]);
  await vi.waitFor(() => expect(server.openSockets()).toBe(0), 10_000);
});

test("conformance runs the gateway's own suite", async () => {
  const { kind, cases } = await conformance("openai", options);
  expect([kind, ...new Set(cases.map(({ outcome }) => outcome))]).toEqual(["gateway", "passed"]);
});
