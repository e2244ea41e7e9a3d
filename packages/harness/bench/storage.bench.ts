/** Storage on a real MinIO: the harness against a bare loop of the AWS SDK, and its memory over many trials. */
import { createHash, randomBytes, randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { Agent } from "node:http";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setImmediate as nextTurn } from "node:timers/promises";
import { promisify } from "node:util";
import { run } from "@arena/harness";
import { leaveOut, median, show } from "../../../scripts/bench/kit.ts";
import { startMinio } from "../../adapters/test/support/minio.ts";
import { BUCKET, KEYS, type TestStore } from "../../adapters/test/support/store.ts";

const sdk = createRequire(new URL("../../adapters/package.json", import.meta.url))("@aws-sdk/client-s3");
const MIB = 2 ** 20;
const TURNS = 60;
const TRIALS_A_TURN = 4;
const dataDir = mkdtempSync(join(tmpdir(), "arena-storage-"));

type Times = Record<string, number>;

async function harness({ env }: TestStore, trials: number, sizeBytes: number, onTrial = (_index: number) => {}) {
  const result = await run(
    { family: "storage", providers: ["s3"], trials, parameters: { sizeBytes } },
    {
      env: { ...env, ARENA_LIVE: "1" },
      dataDir,
      onEvent: (event) => event.type === "trial" && onTrial(event.trial.index),
    },
  );
  return result.trials.map((trial): Times => {
    if (trial.outcome !== "success") throw new Error(`A trial failed: ${JSON.stringify(trial)}`);
    return trial.metrics;
  });
}

/** The same two requests with no Arena code. Here too the body is made on another thread and hashed, off the clock. */
async function bare({ url }: TestStore, trials: number, sizeBytes: number): Promise<Times[]> {
  const client = new sdk.S3Client({
    endpoint: url,
    region: "us-east-1",
    credentials: { ...KEYS },
    defaultsMode: "legacy",
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { httpAgent: new Agent({ keepAlive: true }) },
  });
  await client.send(new sdk.HeadBucketCommand({ Bucket: BUCKET }));
  const times: Times[] = [];
  while (times.length < trials) {
    const object = { Bucket: BUCKET, Key: `bare/${randomUUID()}/${randomUUID()}/object` };
    const Body = await promisify(randomBytes)(sizeBytes);
    const sha256 = createHash("sha256").update(Body).digest("hex");
    const put = new sdk.PutObjectCommand({ ...object, Body });
    const signWithHash = (next: (args: unknown) => unknown) => (args: { request: { headers: object } }) => {
      Object.assign(args.request.headers, { "x-amz-content-sha256": sha256 });
      return next(args);
    };
    put.middlewareStack.add(signWithHash, { step: "build" });
    await nextTurn();
    const start = performance.now();
    await client.send(put);
    const uploaded = performance.now();
    const chunks: Buffer[] = [];
    for await (const chunk of (await client.send(new sdk.GetObjectCommand(object))).Body) chunks.push(chunk);
    times.push({ uploadMs: uploaded - start, downloadMs: performance.now() - uploaded });
    const received = chunks.reduce((hash, chunk) => hash.update(chunk), createHash("sha256")).digest("hex");
    if (received !== sha256) throw new Error("The bare loop's download is corrupted.");
    await client.send(new sdk.DeleteObjectCommand(object));
  }
  client.destroy();
  return times;
}

async function accuracy(store: TestStore): Promise<void> {
  // The second bare loop shows how far apart two identical sides come out.
  const sides = [harness, bare, bare].map((measure) => ({ measure, times: [] as Times[] }));
  for (let turn = 0; turn <= TURNS; turn++) {
    const rotated = [...sides.slice(turn % 3), ...sides.slice(0, turn % 3)];
    for (const { measure, times } of turn % 2 ? rotated : rotated.toReversed()) {
      const taken = await measure(store, TRIALS_A_TURN, 10 * MIB);
      if (turn > 0) times.push(...taken);
    }
  }
  for (const metric of ["uploadMs", "downloadMs"]) {
    const [ours = 0, theirs = 0, again = 0] = sides.map(({ times }) =>
      median(times.map((each) => each[metric] ?? Number.NaN)),
    );
    const detail = `${ours.toFixed(2)} ms through the harness, ${theirs.toFixed(2)} ms bare, ${TURNS * TRIALS_A_TURN} each`;
    const control = `a second bare loop read ${(again / theirs).toFixed(3)} x`;
    show({
      name: `storage: median ${metric}, 10 MiB`,
      value: ours / theirs,
      unit: "x",
      atLeast: 0.95,
      atMost: 1.05,
      detail: `${detail}; ${control}`,
    });
  }
}

async function memory(store: TestStore, collect: () => void): Promise<void> {
  const [early, late] = [40, 200];
  const heldMiB: number[] = [];
  await harness(store, late, MIB, (index) => {
    if (index + 1 !== early && index + 1 !== late) return;
    // The second collection waits until the first has freed its buffers.
    collect();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    heldMiB.push((heapUsed + external) / MIB);
  });
  const [first = 0, last = 0] = heldMiB;
  const detail = `${first.toFixed(1)} MiB held after ${early} trials of 1 MiB, ${last.toFixed(1)} MiB after ${late}`;
  show({ name: "storage: memory after five times the trials", value: last / first, unit: "x", atMost: 1.1, detail });
}

const store = await startMinio().catch((error: Error) => leaveOut("storage", error.message));
try {
  if (store) await accuracy(store);
  if (store && globalThis.gc) await memory(store, globalThis.gc);
  else if (store) leaveOut("storage: memory", "start Node with --expose-gc");
} finally {
  await store?.close();
  rmSync(dataDir, { recursive: true, force: true });
}
