import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import type { Problem } from "../contracts/adapter.ts";

/** An optional peer dependency, and the version that its adapter was written for. Empty where any will do. */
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

/** A version outside the caret range is refused: `modal@1` is an unrelated library, and `@vercel/sandbox@5` does not load on Node 20. */
export function sdkProblems(sdk: Sdk, installed = installedVersion(sdk)): Problem[] {
  const { name, version } = sdk;
  if (installed && (!version || satisfies(installed, `^${version}`))) return [];
  const cause = installed
    ? `The ${name} package is at ${installed}, and Arena is written for ${version}.`
    : `The ${name} package is not installed.`;
  return [{ cause, remedy: `Run: npm install ${name}${version && `@${version}`}` }];
}
