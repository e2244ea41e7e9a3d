import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "vite";
import { expect, test } from "vitest";
import { catalogSource, GENERATED_FILE } from "../scripts/catalog-source.ts";
import { findWorkload, INSTALL_TOOLS, workloads } from "../src/index.ts";
import { folderOf } from "./support/folder.ts";

test("the generated catalog matches workloads/", () => {
  const fresh = readFileSync(GENERATED_FILE, "utf8").replaceAll("\r\n", "\n") === catalogSource();
  expect(fresh, "Run: pnpm --filter @arena/workloads generate").toBe(true);
});

test("finds each workload, and nothing else", () => {
  for (const workload of workloads) expect(findWorkload(workload.id)).toBe(workload);
  for (const id of ["", "__proto__", "constructor"]) expect(findWorkload(id)).toBeUndefined();
});

test.each(workloads)("the hash of $id is that of the bytes that are sent", ({ setup = "", command, hash }) => {
  expect(hash).toBe(createHash("sha256").update(`${setup}\0${command}`).digest("hex"));
});

test("every script parses, and uses nothing that is known to be missing from Bash 3.2 or BSD", () => {
  const unportable = /\b(mapfile|readarray|declare -A|sha256sum|nproc|stat -c|sed -i|readlink -f)\b|\|&|&>>/;
  for (const script of [INSTALL_TOOLS, ...workloads.flatMap(({ setup = "", command }) => [setup, command])]) {
    expect(spawnSync("bash", ["-n", "-c", script], { encoding: "utf8" })).toMatchObject({ status: 0, stderr: "" });
    expect(script).not.toMatch(unportable);
  }
});

const lockedPackages = (id) => JSON.parse(findWorkload(id).source.fixtures["package-lock.json"]).packages;

test.each(["npm-install", "next-build"])("the lockfile of %s pins contents and names no registry", (id) => {
  for (const [path, entry] of Object.entries(lockedPackages(id))) {
    expect(entry).not.toHaveProperty("resolved");
    if (path) expect(entry.integrity).toMatch(/^sha512-/);
  }
});

test("next-build locks a compiler for Linux and macOS, on x64 and arm64", () => {
  for (const target of ["linux-x64-gnu", "linux-arm64-gnu", "linux-x64-musl", "darwin-x64", "darwin-arm64"]) {
    expect(Object.keys(lockedPackages("next-build"))).toContain(`node_modules/@next/swc-${target}`);
  }
});

async function browserBundle(name) {
  const entry = fileURLToPath(new URL("../src/index.ts", import.meta.url));
  const root = folderOf({ "page.js": `import { ${name} } from ${JSON.stringify(entry)}; console.log(${name});` });
  const options = { write: false, rolldownOptions: { input: `${root}/page.js` } };
  return (await build({ root, configFile: false, logLevel: "silent", build: options })).output[0].code;
}

test("a page that imports only the summaries leaves the scripts out", async () => {
  expect(await browserBundle("workloads")).toContain("lockfileVersion");
  expect((await browserBundle("workloadSummaries")).length).toBeLessThan(5000);
});
