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
}

export const IMPORT_TABLE: Record<string, Rule> = {
  "packages/scoring": { may: [], browser: true },
  "packages/workloads": { may: [], browser: true, nodeOnly: "src/node/" },
  "packages/adapters": { may: [], browser: false },
  "packages/results": { may: ["scoring"], browser: true },
  "packages/engine": { may: ["workloads", "results", "scoring"], browser: true },
  "packages/harness": { may: ["scoring", "workloads", "adapters", "results", "engine"], browser: false },
  "apps/api": { may: "any", browser: false },
  "apps/cli": { may: "any", browser: false },
  "apps/dashboard": { may: "any", browser: true },
};

export interface Workspace {
  /** The `dependencies` and `peerDependencies` of each folder in the table. */
  dependencies: Record<string, string[]>;
  /** Every public entry, such as `@arena/results/charts`. */
  entries: string[];
}

function faultOf(folder: string, file: string, specifier: string, workspace: Workspace): string | undefined {
  const rule = IMPORT_TABLE[folder];
  if (!rule) return "its package is not in the import table";
  const forNode = !rule.browser || (rule.nodeOnly !== undefined && file.startsWith(rule.nodeOnly));
  if (specifier.startsWith(".")) {
    const target = posix.join(posix.dirname(file), specifier);
    if (target.startsWith("..")) return "it reaches outside its package";
    return !forNode && rule.nodeOnly && target.startsWith(rule.nodeOnly) ? "it must run in a browser" : undefined;
  }
  if (isBuiltin(specifier)) return forNode ? undefined : "it must run in a browser";
  const name = specifier.split("/", specifier.startsWith("@") ? 2 : 1).join("/");
  if (name.startsWith("@arena/")) {
    if (rule.may !== "any" && !rule.may.includes(name.slice("@arena/".length))) return "the import table forbids it";
    if (!workspace.entries.includes(specifier)) return "it is not a public entry";
    // The API embeds the built dashboard, so the dashboard takes the wire types without depending on it.
    if (folder === "apps/dashboard" && specifier === "@arena/api/schemas") return undefined;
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
