import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";

type ExportMap = Record<string, string | Record<string, unknown>>;

/** Builds each entry of the package's `exports` from the file that its source condition names. */
export function library(overrides: Options = {}): (flags: Options) => Options {
  const { exports } = JSON.parse(readFileSync("package.json", "utf8")) as { exports: ExportMap };
  const entry: Record<string, string> = {};
  for (const [subpath, target] of Object.entries(exports)) {
    const source = typeof target === "object" ? target["@arena/source"] : undefined;
    if (typeof source === "string") entry[subpath === "." ? "index" : subpath.slice(2)] = source;
  }
  // tsup takes minutes to work declarations out, and seconds to bundle those that `tsc` has written.
  const declarations = Object.entries(entry).map(([name, file]) => [name, join(".types", file.replace(/ts$/, "d.ts"))]);
  return (flags) => ({
    format: ["esm", "cjs"],
    target: "node20",
    // Shared chunks keep one copy of each class across a package's entries, in CommonJS too.
    splitting: true,
    // Declarations are built second, into the folder that already holds the JavaScript.
    clean: !flags.dts,
    ...overrides,
    entry: flags.dts ? Object.fromEntries(declarations) : { ...entry, ...overrides.entry },
  });
}
