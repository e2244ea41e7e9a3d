/** Reads the output of `reproduce --time` from standard input into the table of base durations. */
import { readFileSync, writeFileSync } from "node:fs";
import { loadavg } from "node:os";
import { text } from "node:stream/consumers";

const file = new URL("../src/providers/measurements/local-runs.json", import.meta.url);
const table = JSON.parse(readFileSync(file, "utf8")) as { medians: Record<string, unknown> };
const output = await text(process.stdin);

const machine = /^.+, \d+ cores, Node \S+$/m.exec(output)?.[0];
const timed = new Map(
  [...output.matchAll(/^(\S+) +wall (\d+) ms, CPU (\d+) ms \(medians of (\d+)\)/gm)].map(([, id, wall, cpu, runs]) => [
    id,
    { wallMs: Number(wall), cpuMs: Number(cpu), runs: Number(runs) },
  ]),
);
const missing = Object.keys(table.medians).filter((id) => !timed.has(id));
if (!machine || missing.length > 0) {
  console.error(`${output}\nNothing was changed: there is no timing for ${missing.join(", ") || "the machine"}.`);
  process.exit(1);
}

const medians = Object.keys(table.medians).map((id) => [id, { ...timed.get(id), runs: undefined }]);
const updated = {
  ...table,
  hardware: `${machine}, load average ${loadavg()[1]?.toFixed(1)} with the timed work included`,
  date: new Date().toISOString().slice(0, 10),
  runs: [...timed.values()][0]?.runs,
  medians: Object.fromEntries(medians),
};
writeFileSync(file, `${JSON.stringify(updated, null, 2)}\n`);
console.log(`Stored the timings of ${medians.length} workloads.`);
