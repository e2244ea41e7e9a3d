import { execFileSync } from "node:child_process";
import { appendFileSync, createReadStream, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { interleave, show } from "../../../scripts/bench/kit.ts";
import { readTraces } from "../dist/index.js";
import { sessionText } from "./sessions.ts";

const MB = 1e6;
const pathsIn = (folder: string) => readdirSync(folder).map((name) => join(folder, name));

async function read(folder: string): Promise<void> {
  const files = pathsIn(folder).map((name) => ({
    name,
    stream: () => createReadStream(name, { highWaterMark: 2 ** 18 }),
  }));
  const { traces, unread } = await readTraces(files);
  if (unread.length > 0 || traces.some(({ timeline, coverage }) => !timeline || coverage.replayed < coverage.calls))
    throw new Error("A session was not read whole.");
}

function parse(folder: string): void {
  for (const path of pathsIn(folder))
    for (const line of readFileSync(path, "utf8").split("\n")) if (line) JSON.parse(line);
}

/** Counts the CPU time of every thread, the collector's included. */
async function cpuMs(task: () => unknown): Promise<number> {
  globalThis.gc?.();
  const start = process.cpuUsage();
  await task();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function write(folder: string, sessions: number, bytesEach: number): string {
  mkdirSync(folder);
  for (let number = 0; number < sessions; number++) {
    let bytes = 0;
    for (const text of sessionText(number)) {
      appendFileSync(join(folder, `${number}.jsonl`), text);
      bytes += Buffer.byteLength(text);
      if (bytes >= bytesEach) break;
    }
  }
  return folder;
}

async function measure(scratch: string): Promise<void> {
  const many = write(join(scratch, "many"), 100, 2 * MB);
  const [long, short] = [write(join(scratch, "long"), 2, 100 * MB), write(join(scratch, "short"), 2, 10 * MB)];
  for (const [name, folder] of Object.entries({ "100 sessions": many, "2 sessions": long })) {
    const { ours, theirs } = await interleave(
      { ours: () => cpuMs(() => read(folder)), theirs: () => cpuMs(() => parse(folder)) },
      3,
    );
    const detail = `${ours.toFixed(0)} ms of CPU; ${theirs.toFixed(0)} ms to read the files and JSON.parse each line`;
    show({
      name: `reading 200 MB in ${name}, against JSON.parse`,
      value: ours / theirs,
      unit: "times",
      detail,
      atMost: 2,
    });
    const peak = execFileSync(process.execPath, [...process.execArgv, fileURLToPath(import.meta.url), folder]);
    show({
      name: "  its peak memory",
      value: Number(peak) / MB,
      unit: "MB",
      detail: "resident, in a process of its own",
      atMost: 300,
    });
  }
  const { large, small } = await interleave(
    { large: () => cpuMs(() => read(long)), small: () => cpuMs(() => read(short)) },
    3,
  );
  const detail = `${large.toFixed(0)} ms of CPU for 200 MB, ${small.toFixed(0)} ms for 20 MB`;
  show({ name: "sessions ten times as long", value: large / small, unit: "times", detail, atMost: 13 });
}

const [, , folderToRead] = process.argv;
if (folderToRead) {
  let peak = 0;
  // `maxRSS` would also count the parent's memory at the fork.
  const sample = () => {
    peak = Math.max(peak, process.memoryUsage.rss());
  };
  const timer = setInterval(sample, 5);
  await read(folderToRead);
  clearInterval(timer);
  sample();
  console.log(peak);
} else {
  const scratch = mkdtempSync(join(tmpdir(), "arena-traces-"));
  try {
    await measure(scratch);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
