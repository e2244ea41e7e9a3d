import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadWorkloadFolder } from "../src/node/index.ts";
import type { Workload } from "../src/workload.ts";

export const CATALOG_FOLDER = fileURLToPath(new URL("../../../workloads", import.meta.url));
export const GENERATED_FILE = fileURLToPath(new URL("../src/catalog.generated.ts", import.meta.url));

/** The order in which workloads are shown. Folders that are not named here follow, by name. */
const ORDER = [
  "cold-start",
  "hash-chain",
  "python-import",
  "npm-install",
  "git-clone",
  "https-fetch",
  "metadata-storm",
  "large-write",
  "next-build",
];

export function loadCatalog(): Workload[] {
  const folders = readdirSync(CATALOG_FOLDER, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return [...new Set([...ORDER, ...folders.map(({ name }) => name).sort()])].map((name) => {
    const workload = loadWorkloadFolder(join(CATALOG_FOLDER, name));
    if (workload.id !== name) throw new Error(`workloads/${name} has the id ${workload.id}. Give both one name.`);
    return workload;
  });
}

/** The text of `catalog.generated.ts`. Summaries and bodies are apart so that a bundler can drop the bodies. */
export function catalogSource(): string {
  const catalog = loadCatalog();
  const summaries = catalog.map(({ setup, command, overrides, source, verifier, verify, ...summary }) => summary);
  const bodies = catalog.map(({ source, verifier }) => ({ source, verifier }));
  return `// Generated from workloads/ by \`pnpm --filter @arena/workloads generate\`. Do not edit.
import type { WorkloadBody } from "./assemble.ts";
import type { WorkloadSummary } from "./workload.ts";

export const summaries: WorkloadSummary[] = ${JSON.stringify(summaries, null, 2)};

export const bodies: WorkloadBody[] = ${JSON.stringify(bodies, null, 2)};
`;
}
