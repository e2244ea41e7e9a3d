/** Runs every `bench/*.bench.ts` whose path holds one of the arguments, one process at a time, on the built packages. */
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { workspacePackages } from "../workspace.ts";

const filters = process.argv.slice(2);
const files = workspacePackages()
  .map(({ folder }) => `${folder}/bench`)
  .filter((folder) => existsSync(folder))
  .flatMap((folder) => readdirSync(folder).map((name) => `${folder}/${name}`))
  .filter((file) => file.endsWith(".bench.ts") && (filters.length === 0 || filters.some((f) => file.includes(f))));

if (files.length === 0) {
  console.error(`No benchmark's path holds ${filters.join(" or ")}. Run pnpm bench with no argument for all of them.`);
  process.exit(2);
}

console.log(`${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}`);
for (const file of files) {
  console.log(`\n${file}`);
  const { status } = spawnSync(process.execPath, ["--expose-gc", "--import", "tsx", file], { stdio: "inherit" });
  if (status !== 0) process.exitCode = 1;
}
