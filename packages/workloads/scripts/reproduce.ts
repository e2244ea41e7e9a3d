/**
 * Runs catalog workloads on this machine and compares what they report with their reference constants.
 *
 *   reproduce [ID...]            exit 1 if a constant differs
 *   reproduce --write [ID...]    store what they report in the manifests, and rebuild the catalog
 *   reproduce --time [ID...]     wall and CPU time, each the median of five verified runs
 */
import { readFileSync, writeFileSync } from "node:fs";
import { cpus } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { configureWorkload } from "../src/configure.ts";
import { readResults } from "../src/verify.ts";
import type { Workload } from "../src/workload.ts";
import { CATALOG_FOLDER, catalogSource, GENERATED_FILE, loadCatalog } from "./catalog-source.ts";
import { execute } from "./execute.ts";
import { timeWorkload } from "./timing.ts";

const { values: flags, positionals: ids } = parseArgs({
  options: { write: { type: "boolean" }, time: { type: "boolean" } },
  allowPositionals: true,
});

function storeConstants(id: string, constants: Record<string, string>): void {
  const path = join(CATALOG_FOLDER, id, "workload.json");
  const stored = `"constants": ${JSON.stringify(constants, null, 2).replaceAll("\n", "\n    ")}`;
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace(/"constants": \{[^}]*\}/, () => stored),
  );
  writeFileSync(GENERATED_FILE, catalogSource());
}

async function reproduce(workload: Workload): Promise<string> {
  const run = await execute(workload);
  const verdict = workload.verify(run);
  const [values] = run.exitCode === 0 ? readResults(run) : [];
  const fields = Array.from(values ?? [], (pair) => pair.join("=")).join(" ");
  if (verdict.verified) return `reproduced: ${fields}`;
  if (!(flags.write && values)) throw new Error(`${verdict.reason}\n${run.stderr.slice(-2000)}`);
  storeConstants(workload.id, Object.fromEntries(values));
  return `stored: ${fields}`;
}

async function report(standard: Workload): Promise<string> {
  const { workload, nonStandard } = configureWorkload(standard, process.env);
  if (workload.id === "git-clone" && !ids.includes(workload.id) && !nonStandard.includes("ARENA_GIT_URL")) {
    return "not run: its commit is a pin that only GitHub can confirm. Name it to clone from there, or set ARENA_GIT_URL.";
  }
  if (flags.write && nonStandard.length > 0) throw new Error(`Unset ${nonStandard.join(", ")} to store constants.`);
  const line = await (flags.time ? timeWorkload(workload) : reproduce(workload));
  return nonStandard.length > 0 ? `${line} (non-standard: ${nonStandard.join(", ")})` : line;
}

const catalog = loadCatalog();
const unknown = ids.find((id) => !catalog.some((workload) => workload.id === id));
if (unknown !== undefined) {
  console.error(`There is no workload ${unknown}. Choose from: ${catalog.map(({ id }) => id).join(", ")}.`);
  process.exit(2);
}

if (flags.time) console.log(`${cpus()[0]?.model}, ${cpus().length} cores, Node ${process.version}`);
for (const workload of catalog.filter(({ id }) => ids.length === 0 || ids.includes(id))) {
  const line = await report(workload).catch((error: Error) => {
    process.exitCode = 1;
    return `FAILED: ${error.message}`;
  });
  console.log(`${workload.id.padEnd(15)} ${line}`);
}
