/** Moves every package to another npm scope, in each tracked file but the samples of stored formats. */
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { readManifest } from "./manifests.ts";

const to = process.argv[2] ?? "";
if (!/^@[a-z0-9][a-z0-9-]*$/.test(to)) {
  console.error("Give the new scope in lower-case letters, digits and dashes, such as: pnpm rename-scope @acme");
  process.exit(2);
}

const [from] = readManifest("apps/cli").name.split("/");
const mention = new RegExp(`(?<!\\w)${from}(?![\\w-]|\\.\\w)`, "g");
const found = execFileSync("git", ["grep", "-zIlF", `${from}`, "--", ".", ":!contracts/samples"], { encoding: "utf8" });
const files = found.split("\0").filter((file) => existsSync(file));
for (const file of files) writeFileSync(file, readFileSync(file, "utf8").replace(mention, to));
console.log(`Renamed ${from} to ${to} in ${files.length} files. Now run: pnpm install && pnpm format`);
