import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

type ExportMap = Record<string, string | Record<string, unknown>>;

/** tsup takes minutes to work declarations out, and seconds to bundle those that `tsc` writes. Gives each entry's. */
function writeDeclarations(entry: Record<string, string>): Record<string, string> {
  const folder = ".types";
  const flags = ["--noEmit", "false", "--declaration", "--emitDeclarationOnly", "--rootDir", ".", "--outDir", folder];
  execFileSync("tsc", flags, { stdio: "inherit" });
  return Object.fromEntries(
    Object.entries(entry).map(([name, file]) => [name, join(folder, file.replace(/ts$/, "d.ts"))]),
  );
}

/** Builds each entry of the package's `exports` from the file that its source condition names. */
export function library(overrides: Options = {}): (flags: Options) => Options {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: ExportMap };
  const entry: Record<string, string> = {};
  for (const [subpath, target] of Object.entries(exports)) {
    const source = typeof target === "object" ? target["@arena/source"] : undefined;
    if (typeof source === "string") entry[subpath === "." ? "index" : subpath.slice(2)] = source;
  }
  return (flags) => ({
    format: ["esm", "cjs"],
    target: "node20",
    // Shared chunks keep one copy of each class across a package's entries, in CommonJS too.
    splitting: true,
    // Declarations are built second, into the folder that already holds the JavaScript.
    clean: !flags.dts,
    ...overrides,
    entry: flags.dts ? writeDeclarations(entry) : { ...entry, ...overrides.entry },
  });
}
