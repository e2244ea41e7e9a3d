import { readFileSync, writeFileSync } from "node:fs";
import { compare, minVersion } from "semver";
import { type Manifest, workspacePackages } from "../workspace.ts";

export interface ReleaseManifest extends Manifest {
  files?: string[];
  bin?: Record<string, string>;
  repository?: { type: string; url: string; directory: string };
}

export function publishedPackages(): { folder: string; manifest: ReleaseManifest }[] {
  return workspacePackages().filter(({ manifest }) => !manifest.private);
}

export function readManifest(folder: string): ReleaseManifest {
  return JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
}

export function updateManifest(folder: string, fields: Partial<ReleaseManifest>): void {
  writeFileSync(`${folder}/package.json`, `${JSON.stringify({ ...readManifest(folder), ...fields }, null, 2)}\n`);
}

/** What the packages need from outside the workspace. Where two give a range, the one that starts later is kept. */
export function externalDependencies(manifests: Manifest[]): Record<string, string> {
  const wanted = manifests
    .flatMap(({ dependencies = {} }) => Object.entries(dependencies))
    .filter(([, range]) => !range.startsWith("workspace:"));
  const lowest = (range: string) => minVersion(range) ?? "0.0.0";
  return Object.fromEntries(wanted.sort(([a, x], [b, y]) => a.localeCompare(b, "en") || compare(lowest(x), lowest(y))));
}
