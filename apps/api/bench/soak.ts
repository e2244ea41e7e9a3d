/**
 * Mixed load on a built server over loopback: `node --import tsx apps/api/bench/soak.ts SECONDS [postgres]`.
 * It fails on any 5xx, on heap growth of 10% after the warm-up, on a stream left open, or on a vote that is missing.
 * Simulated matches end at once, so the server also races local sandboxes, which needs bubblewrap: that gives the slow
 * and vanishing clients streams that stay open.
 */
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { show } from "../../../scripts/bench/kit.ts";
import { LOCAL_PAIR } from "../test/support/local-pair.ts";
import { startPostgres } from "../test/support/postgres.ts";
import { BUILT, startArena } from "../test/support/process.ts";
import { visitor } from "../test/support/visitor.ts";

const seconds = Number(process.argv[2]);
if (!(seconds >= 10 && seconds <= 86_400) || ![undefined, "postgres"].includes(process.argv[3])) {
  console.error(
    "Give a duration of 10 seconds or more, then postgres if it is wanted in place of the embedded database.",
  );
  process.exit(2);
}
const WARM_UP_SHARE = 0.3;
const CHOICES = ["a", "b", "tie", "both-bad"];
const READS = [
  "/api/leaderboard",
  "/api/providers",
  "/api/workloads",
  "/api/meta",
  "/api/runs",
  "/",
  "/metrics",
  "/healthz",
];
/** Loaded into the server, so that its heap can be read just after a full collection. */
const HEAP_PROBE =
  'process.on("SIGUSR2", () => { gc(); gc(); console.error("heap", process.memoryUsage().heapUsed); })';

const folder = mkdtempSync(join(tmpdir(), "arena-soak-"));
writeFileSync(join(folder, "arena.config.json"), JSON.stringify({ providers: LOCAL_PAIR.providers }));
const postgres = process.argv[3] ? await startPostgres() : undefined;
const server = startArena(["serve", "--worker"], {
  cwd: folder,
  command: [process.execPath, "--expose-gc", "--import", `data:text/javascript,${HEAP_PROBE}`, ...BUILT.slice(1)],
  env: { DATABASE_URL: postgres?.url, ...LOCAL_PAIR.env, ARENA_RATE_LIMIT: "off", ARENA_LOG_LEVEL: "warn" },
});
process.once("SIGINT", () => stop().then(() => process.exit(130)));

const totals = { requests: 0, failures: 0, votes: 0, localVotes: 0, rudeClients: 0 };
let racing: string | undefined;

async function stop(): Promise<void> {
  await server.stop();
  await postgres?.stop();
  rmSync(folder, { recursive: true, force: true });
}

async function heapBytes(): Promise<number> {
  server.output.stderr = "";
  server.child.kill("SIGUSR2");
  return Number((await server.printed("stderr", /^heap (\d+)\n/m))[1]);
}

/** Asks for a stream and then reads nothing, until it resets the connection or closes it. */
async function rudeClient(url: string, id: string, turn: number): Promise<void> {
  const socket = connect(Number(new URL(url).port), "127.0.0.1")
    .on("error", () => {})
    .pause();
  socket.write(`GET /api/matches/${id}/events HTTP/1.1\r\nhost: 127.0.0.1\r\n\r\n`);
  await sleep([1, 20, 300, 3000][turn % 4]);
  if (turn % 3 === 0) socket.destroy();
  else socket.resetAndDestroy();
  totals.rudeClients++;
}

async function simulatedVisit(you, turn: number): Promise<void> {
  const { id } = await you.match({ mode: "simulated" });
  await you.events(id);
  if (turn % 5 === 0) return;
  const answers = await Promise.all([you.vote(id, CHOICES[turn % 4]), you.vote(id)]);
  const accepted = answers.filter(({ status }) => status === 200);
  totals.votes += accepted.length;
  if (accepted.length === 1) await you.get(`/api/replays/${accepted[0].body.replayToken}`);
  else totals.failures++;
}

async function localVisit(you): Promise<void> {
  const { id } = await you.match({ mode: "local", workload: "cold-start" });
  racing = id;
  await you.events(id);
  if ((await you.vote(id)).status === 200) totals.localVotes++;
  else totals.failures++;
}

async function load(url: string, visitors, durationSeconds: number): Promise<void> {
  const end = performance.now() + durationSeconds * 1000;
  const rude = (_, turn: number) => (racing ? rudeClient(url, racing, turn) : sleep(100));
  const read = (you, turn: number) => you.get(READS[turn % READS.length]);
  const acts = [localVisit, ...Array(6).fill(simulatedVisit), read, read, ...Array(40).fill(rude)];
  await Promise.all(
    acts.map(async (act, index) => {
      visitors[index] ??= visitor(url);
      for (let turn = index; performance.now() < end; turn++) {
        await act(visitors[index], turn);
        const answers = visitors[index].received.splice(0);
        totals.requests += answers.length;
        totals.failures += answers.filter(({ status }) => status >= 500).length;
      }
    }),
  );
  await sleep(1500);
}

try {
  const url = await server.url();
  const visitors = [];
  await load(url, visitors, seconds * WARM_UP_SHARE);
  const warm = await heapBytes();
  await load(url, visitors, seconds * (1 - WARM_UP_SHARE));
  const last = await heapBytes();

  const { crowd } = (await visitor(url).get("/api/leaderboard")).body;
  const open = Number((await visitor(url).get("/metrics")).text.match(/^arena_open_streams (\S+)/m)[1]);
  const astray = Math.abs(crowd.simulated.votes - totals.votes) + Math.abs(crowd.local.votes - totals.localVotes);
  const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;
  const findings = [
    {
      name: "Failed requests",
      value: totals.failures,
      unit: "",
      atMost: 0,
      detail: `${totals.requests} requests in ${seconds} s`,
    },
    {
      name: "Heap growth after warm-up",
      value: (100 * (last - warm)) / warm,
      unit: "%",
      atMost: 10,
      detail: `${megabytes(warm)}, then ${megabytes(last)}`,
    },
    {
      name: "Votes not accounted for",
      value: astray,
      unit: "",
      atMost: 0,
      detail: `${totals.votes} simulated and ${totals.localVotes} local`,
    },
    {
      name: "Streams left open",
      value: open,
      unit: "",
      atMost: 0,
      detail: `${totals.rudeClients} slow or vanishing clients`,
    },
  ];
  for (const finding of findings) show(finding);
  if (findings.some(({ value, atMost }) => value > atMost)) process.exitCode = 1;
} finally {
  await stop();
}
