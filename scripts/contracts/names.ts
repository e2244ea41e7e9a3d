/** What each public entry exports, and which of those names the user docs show. Run from the repository's root. */
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import ts from "typescript";
import { workspacePackages } from "../workspace.ts";

export interface Export {
  /** Such as `@arena/results/charts`. */
  entry: string;
  name: string;
  isValue: boolean;
}

/** The manual and the packages' READMEs. Changelogs and the pages for contributors promise nothing. */
export function userDocs(): string[] {
  const patterns = ["*.md", ":!*CHANGELOG.md", ":!.changeset", ":!docs/contributing"];
  return execFileSync("git", ["ls-files", ...patterns], { encoding: "utf8" })
    .trim()
    .split("\n");
}

function sourcesOfEntries(): [entry: string, file: string][] {
  return workspacePackages().flatMap(({ folder, manifest }) =>
    Object.entries(manifest.private ? {} : (manifest.exports ?? {})).flatMap(([path, target]): [string, string][] => {
      const source = (target as Record<string, string>)["@arena/source"];
      return source && path !== "./internal" ? [[manifest.name + path.slice(1), join(folder, source)]] : [];
    }),
  );
}

export function publicExports(): Export[] {
  const entries = sourcesOfEntries();
  const { config } = ts.readConfigFile("tsconfig.base.json", ts.sys.readFile);
  const overrides = { noLib: true, lib: undefined, types: [], customConditions: ["@arena/source"] };
  const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, ...overrides }, ".");
  const program = ts.createProgram(
    entries.map(([, file]) => file),
    options,
  );
  const checker = program.getTypeChecker();
  return entries.flatMap(([entry, file]) => {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return (module ? checker.getExportsOfModule(module) : []).map((alias) => {
      const { flags } = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      return { entry, name: alias.name, isValue: (flags & ts.SymbolFlags.Value) !== 0 };
    });
  });
}

/** The exports whose names the user docs set as code. */
export function shownInDocs(exports: Export[]): Export[] {
  const code = userDocs().flatMap((page) => {
    const pieces = readFileSync(page, "utf8").matchAll(/```(\w*)\n(.*?)```|`([^`\n]+)`/gs);
    return [...pieces].map(([, language = "", block, span]) => span ?? (["js", "ts"].includes(language) ? block : ""));
  });
  const words = new Set(code.join(" ").match(/\w+/g));
  return exports.filter(({ name }) => words.has(name));
}

export const lineOf = ({ entry, name }: Export) => `${entry} ${name}`;
