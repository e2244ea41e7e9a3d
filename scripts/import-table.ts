import { isBuiltin } from "node:module";
import { posix } from "node:path";
import ts from "typescript";

interface Rule {
  /** The Arena packages that it may import, or any of them. */
  may: string[] | "any";
  /** Whether it must run in a browser, and so without Node's modules. */
  browser: boolean;
  /** A subpath export that is for Node alone. */
  nodeOnly?: string;
  /**
   * The files and folders of `src`, top first. Each imports only from itself and from later lines, so two that share a
   * line do not import each other.
   */
  layers?: string[];
}

const RESULTS_LAYERS = [
  "index.ts",
  "internal.ts",
  "charts",
  "render",
  "view",
  "import",
  "history votes",
  "report",
  "families",
  "record",
  "internal",
];

const ENGINE_LAYERS = ["index.ts", "internal.ts", "billing", "simulator", "providers"];

const HARNESS_LAYERS = [
  "index.ts",
  "internal.ts",
  "evaluate",
  "run",
  "families",
  "own-work",
  "clean-up",
  "providers",
  "config",
  "internal",
];

const API_LAYERS = [
  "index.ts",
  "internal.ts",
  "server.ts",
  "http",
  "worker",
  "benchmarks",
  "matches",
  "database",
  "schemas",
  "base",
];

export const IMPORT_TABLE: Record<string, Rule> = {
  "packages/scoring": { may: [], browser: true },
  "packages/workloads": { may: [], browser: true, nodeOnly: "src/node/" },
  "packages/traces": { may: [], browser: true },
  "packages/adapters": { may: [], browser: false },
  "packages/results": { may: ["scoring"], browser: true, layers: RESULTS_LAYERS },
  "packages/engine": { may: ["workloads", "traces", "results", "scoring"], browser: true, layers: ENGINE_LAYERS },
  "packages/harness": {
    may: ["scoring", "workloads", "traces", "adapters", "results", "engine"],
    browser: false,
    layers: HARNESS_LAYERS,
  },
  "apps/api": { may: "any", browser: false, layers: API_LAYERS },
  "apps/cli": { may: "any", browser: false },
  "apps/dashboard": { may: "any", browser: true },
};

export interface Workspace {
  /** The `dependencies` and `peerDependencies` of each folder in the table. */
  dependencies: Record<string, string[]>;
  /** Every public entry, such as `@arena/results/charts`. */
  entries: string[];
}

function layerFault(layers: string[], file: string, target: string): string | undefined {
  const [from = "", to = ""] = [file, target].map((path) => path.split("/")[1]);
  if (from === to || !target.startsWith("src/")) return undefined;
  const depthOf = (name: string) => layers.findIndex((line) => line.split(" ").includes(name));
  const unlisted = [from, to].find((name) => depthOf(name) < 0);
  if (unlisted) return `${unlisted} has no place among the layers in scripts/import-table.ts`;
  return depthOf(to) > depthOf(from) ? undefined : `${to} is not below ${from}`;
}

function faultOf(folder: string, file: string, specifier: string, workspace: Workspace): string | undefined {
  const rule = IMPORT_TABLE[folder];
  if (!rule) return "its package is not in the import table";
  const forNode = !rule.browser || (rule.nodeOnly !== undefined && file.startsWith(rule.nodeOnly));
  if (specifier.startsWith(".")) {
    const target = posix.join(posix.dirname(file), specifier);
    if (target.startsWith("..")) return "it reaches outside its package";
    if (!forNode && rule.nodeOnly && target.startsWith(rule.nodeOnly)) return "it must run in a browser";
    return rule.layers && layerFault(rule.layers, file, target);
  }
  if (isBuiltin(specifier)) return forNode ? undefined : "it must run in a browser";
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  if (name.startsWith("@arena/")) {
    if (rule.may !== "any" && !rule.may.includes(name.slice("@arena/".length))) return "the import table forbids it";
    if (!workspace.entries.includes(specifier)) return "it is not a public entry";
    // The API embeds the built dashboard, and each build bundles what the two share, so neither depends on the other.
    if (folder === "apps/api" && specifier === "@arena/dashboard/layout") return undefined;
    if (folder === "apps/dashboard" && /^@arena\/api\/(schemas|site)$/.test(specifier)) return undefined;
  }
  if (folder === "packages/scoring") return "scoring has no runtime dependency";
  return workspace.dependencies[folder]?.includes(name) ? undefined : "it is not among the package's dependencies";
}

/** What one source file imports that it may not. `file` is its path inside `folder`. */
export function importFaults(folder: string, file: string, source: string, workspace: Workspace): string[] {
  return ts.preProcessFile(source, true, true).importedFiles.flatMap(({ fileName }) => {
    const fault = faultOf(folder, file, fileName, workspace);
    return fault ? [`${folder}/${file} imports ${fileName}, but ${fault}.`] : [];
  });
}
