import { createWorkload } from "../src/create.ts";
import type { Workload } from "../src/workload.ts";
import { type Execution, execute } from "./execute.ts";

const RUNS = 5;

async function verifiedRun(workload: Workload): Promise<Execution> {
  const run = await execute(workload);
  const verdict = workload.verify(run);
  if (!verdict.verified) throw new Error(`${verdict.reason}\n${run.stderr.slice(-2000)}`);
  return run;
}

/** npm's cache starts empty and keeps one file a download, so one more run, which lists it, tells what was fetched. */
async function npmDownloads(workload: Workload): Promise<string> {
  const script = `${workload.source.script}
downloads() { find .cache/_cacache/content-v2 -type f "$@"; }
echo "fetched $(($(downloads -exec cat {} + | wc -c))) bytes in $(($(downloads | wc -l))) requests"`;
  const { stdout } = await verifiedRun(
    createWorkload(workload, { ...workload, source: { ...workload.source, script } }),
  );
  return stdout.slice(stdout.lastIndexOf("fetched")).trim();
}

export async function timeWorkload(workload: Workload): Promise<string> {
  const runs: Execution[] = [];
  while (runs.length < RUNS) runs.push(await verifiedRun(workload));
  const median = (key: "wallMs" | "cpuMs") =>
    runs.map((run) => Math.round(run[key])).sort((a, b) => a - b)[(RUNS - 1) / 2];
  const times = `wall ${median("wallMs")} ms, CPU ${median("cpuMs")} ms (medians of ${RUNS})`;
  return "package-lock.json" in workload.source.fixtures ? `${times}; ${await npmDownloads(workload)}` : times;
}
