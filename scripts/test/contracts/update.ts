/** `pnpm contracts`: rewrites the reports and docs/reference/cli.md, and takes this version's samples if it has none. */
import { cpSync, existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { createProgram } from "../../../apps/cli/src/program.ts";
import { commandFacts, commandManual } from "../../contracts/command-line.ts";
import { DOC_TABLES, withCurrentTables } from "../../contracts/doc-tables.ts";
import { lineOf, publicExports, shownInDocs } from "../../contracts/names.ts";
import { readManifest } from "../../release/manifests.ts";
import { scratch, sh } from "../support/shell.ts";
import * as reports from "./reports.ts";
import { faultsOf, filesUnder, SAMPLES } from "./samples.ts";
import { embeddedVersion, withServer } from "./server.ts";
import { takeDatabase } from "./take-database.ts";
import { takeEndpoints } from "./take-endpoints.ts";
import { takeFiles } from "./take-files.ts";

const { values: flags } = parseArgs({ options: { retake: { type: "boolean" }, breaking: { type: "boolean" } } });
const { name, version } = readManifest("apps/cli");
const samples = join(SAMPLES, version);

function refuse(reason, details = []) {
  console.error([...details, reason].join("\n"));
  process.exit(1);
}

// Publishing tags each package's version.
if (flags.retake && (await sh("git", ["tag", "--list", `*/${name.split("/")[1]}@${version}`], "."))) {
  refuse(`${version} has been released, so its samples stay. The next version gets its own.`);
}

const work = scratch("contracts");
process.on("exit", () => rmSync(work, { recursive: true, force: true }));

const embedded = join(work, "embedded");
const openApi = await withServer({ ARENA_DATA_DIR: embedded }, async (url) =>
  (await fetch(`${url}/api/openapi.json`)).json(),
);
const exports = publicExports();
if (!flags.breaking) {
  const lost = [...reports.lostNames(exports), ...reports.lostRoutes(openApi), ...reports.lostFlags()];
  if (lost.length > 0) refuse("These would break a program that works today. Undo them, or pass --breaking.", lost);
}

if (flags.retake || !existsSync(samples)) {
  const taken = join(work, "samples");
  await takeFiles(taken, join(work, "data"));
  await takeEndpoints(taken, join(work, "data"));
  await takeDatabase(taken, work, embeddedVersion(embedded));
  const faults = faultsOf(filesUnder(taken), [work, process.cwd()]);
  if (faults.length > 0) refuse("The new samples were not kept.", faults);
  rmSync(samples, { recursive: true, force: true });
  cpSync(taken, samples, { recursive: true });
  console.log(`Took the samples in ${samples}.`);
}

const kept = exports.map(lineOf).filter((line) => reports.promisedNames().includes(line));
const names = new Set([...kept, ...shownInDocs(exports).map(lineOf)]);
const files = [
  [reports.NAMES, reports.textOf([...names].sort())],
  [reports.OPENAPI, reports.jsonOf(openApi)],
  [reports.CLI, reports.textOf(commandFacts(createProgram()))],
  ["docs/reference/cli.md", commandManual(createProgram())],
];
for (const [path, text] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}
// After the reports, since the table of routes is read from one.
for (const page of Object.keys(DOC_TABLES)) writeFileSync(page, withCurrentTables(page));
console.log("Wrote the reports in contracts/, docs/reference/cli.md and the reference tables.");
