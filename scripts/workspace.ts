import { existsSync, readdirSync, readFileSync } from "node:fs";

export interface Manifest {
  name: string;
  version: string;
  private?: boolean;
  exports?: Record<string, unknown>;
  dependencies?: Record<string, string>;
  peerDependencies?: Record<string, string>;
}

/** Every package of the workspace, for a script that runs from the repository's root. */
export function workspacePackages(): { folder: string; manifest: Manifest }[] {
  return ["packages", "apps"]
    .flatMap((group) => readdirSync(group).map((name) => `${group}/${name}`))
    .filter((folder) => existsSync(`${folder}/package.json`))
    .map((folder) => ({ folder, manifest: JSON.parse(readFileSync(`${folder}/package.json`, "utf8")) }));
}
