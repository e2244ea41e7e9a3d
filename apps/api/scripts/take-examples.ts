/**
 * Takes the examples that an empty benchmark page shows: small real runs on this machine, with nothing but loopback.
 * It needs Linux with bubblewrap, runsc, minio and Chromium, and an idle machine. From the repository's root:
 *
 *     node --conditions=@arena/source --import tsx apps/api/scripts/take-examples.ts [FAMILY...]
 */
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism, loadavg, tmpdir } from "node:os";
import { join } from "node:path";
import { type RunRequest, run } from "@arena/harness";
import { configSchema } from "@arena/harness/internal";
import { serializeRun } from "@arena/results";
import { OFFLINE } from "../../../packages/adapters/test/stand-ins/browser-fleet.ts";
import { startWiki } from "../../../packages/adapters/test/stand-ins/wiki.ts";
import { startMinio } from "../../../packages/adapters/test/support/minio.ts";

const FILE = new URL("../examples/runs.generated.json", import.meta.url);
const dataDir = mkdtempSync(join(tmpdir(), "arena-examples-"));
const [minio, wiki] = await Promise.all([startMinio(), startWiki()]);
const config = configSchema.parse({
  providers: { chromium: { options: { args: OFFLINE } }, minio: { adapter: "s3" } },
});

const isolators = { providers: ["bubblewrap", "gvisor"] };
const store = { providers: ["minio"], note: "The store is a MinIO server on the same machine, reached over loopback." };
const browser = { providers: ["chromium"], parameters: { url: wiki.article() }, note: "The pages come from loopback." };
const wanted: (RunRequest & { note?: string })[] = [
  { family: "tti", ...isolators, parameters: { launch: "sequential" } },
  { family: "exec", ...isolators, parameters: { calls: 10 } },
  { family: "storage", ...store },
  { family: "fork", ...store },
  { family: "browser-start", ...browser },
  { family: "browser-actions", ...browser },
  { family: "catalog", ...isolators, parameters: { workloads: ["cold-start", "hash-chain"] } },
  { family: "replay", ...isolators, replay: { repo: "examples/replay/repo", trace: "examples/replay/trace.jsonl" } },
  { family: "pause", providers: ["gvisor"] },
  { family: "snapshot", providers: ["gvisor"] },
  { family: "files", ...isolators },
];

const stopping = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => stopping.abort());
const only = process.argv.slice(2);
const examples = new Map<string, object>(JSON.parse(readFileSync(FILE, "utf8")).map((one) => [one.family, one]));

async function take({ note, ...request }: (typeof wanted)[number]): Promise<void> {
  const keys = request.providers === store.providers ? { ...minio.env, ARENA_LIVE: "1" } : { ARENA_LOCAL_EXEC: "1" };
  const options = { dataDir, config, env: { PATH: process.env.PATH, ...keys }, signal: stopping.signal };
  const taken = await run({ ...request, trials: 5, conditions: { concurrency: 1 }, vantage: "arena-example" }, options);
  const failed = taken.trials.find(({ outcome }) => outcome === "provider-failure");
  if (failed || taken.status !== "complete") throw new Error(`The run is ${taken.status}: ${JSON.stringify(failed)}`);
  const machine = `${availableParallelism()} cores at a load average of ${loadavg()[0]?.toFixed(1)}`;
  taken.warnings.push([`This example was measured on one machine, with ${machine}.`, note ?? []].flat().join(" "));
  examples.set(request.family, JSON.parse(serializeRun(taken)));
  writeFileSync(FILE, `[\n${[...examples.values()].map((one) => JSON.stringify(one)).join(",\n")}\n]\n`);
  console.error(`${request.family}: ${machine}`);
}

for (const example of wanted.filter(({ family }) => only.length === 0 || only.includes(family))) {
  if (stopping.signal.aborted) break;
  await take(example).catch((error) => {
    console.error(`${example.family} keeps its earlier example. ${error.message}`);
    process.exitCode = 1;
  });
}
await Promise.all([minio.close(), wiki.close()]);
rmSync(dataDir, { recursive: true, force: true });
