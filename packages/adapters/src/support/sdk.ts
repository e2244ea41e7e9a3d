import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type { Problem } from "../contracts/adapter.ts";

/** An optional peer dependency, and the version to name in its install command. */
export interface Sdk {
  name: string;
  version: string;
}

/** The installed version, found without loading the package. */
export function installedVersion({ name }: Sdk): string | undefined {
  for (const folder of createRequire(import.meta.url).resolve.paths(name) ?? []) {
    const manifest = join(folder, name, "package.json");
    if (existsSync(manifest)) return (JSON.parse(readFileSync(manifest, "utf8")) as { version: string }).version;
  }
  return undefined;
}

export function sdkProblems(sdk: Sdk): Problem[] {
  if (installedVersion(sdk)) return [];
  return [
    { cause: `The ${sdk.name} package is not installed.`, remedy: `Run: npm install ${sdk.name}@${sdk.version}` },
  ];
}
