/** Holds every package's source to the import table. */
import { readdirSync, readFileSync } from "node:fs";
import { importFaults, type Workspace } from "./import-table.ts";
import { workspacePackages } from "./workspace.ts";

const packages = workspacePackages();
const workspace: Workspace = {
  dependencies: Object.fromEntries(
    packages.map(({ folder, manifest }) => [
      folder,
      Object.keys({ ...manifest.dependencies, ...manifest.peerDependencies }),
    ]),
  ),
  entries: packages.flatMap(({ manifest }) =>
    Object.keys(manifest.exports ?? {}).map((path) => manifest.name + path.slice(1)),
  ),
};

const faults = packages.flatMap(({ folder }) =>
  readdirSync(`${folder}/src`, { recursive: true, encoding: "utf8" })
    .filter((file) => /\.tsx?$/.test(file))
    .flatMap((file) => importFaults(folder, `src/${file}`, readFileSync(`${folder}/src/${file}`, "utf8"), workspace)),
);
if (workspace.dependencies["packages/scoring"]?.length) faults.push("packages/scoring may have no runtime dependency.");

console.log(faults.length > 0 ? faults.join("\n") : `The imports of ${packages.length} packages follow the table.`);
process.exitCode = faults.length > 0 ? 1 : 0;
