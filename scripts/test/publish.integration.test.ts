import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { minVersion, satisfies } from "semver";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { externalDependencies, publishedPackages, readManifest } from "../release/manifests.ts";
import { expectToMeasure, expectToServe, workFolder } from "./support/installed.ts";
import { startRegistry } from "./support/registry.ts";
import { E2B, expectToFindSdk } from "./support/sdk.ts";
import { bin, root, scratch, sh } from "./support/shell.ts";

// A release, rehearsed: changesets publishes the built packages to a registry on loopback, and an empty project
// installs them. The tests build on each other, in order.

const manifests = publishedPackages().map(({ manifest }) => manifest);
const [scope] = manifests[0].name.split("/");
const entries = manifests.flatMap(({ name, exports = {} }) =>
  Object.keys(exports).flatMap((path) => (path.endsWith(".json") ? [] : [name + path.slice(1)])),
);
const sdks = Object.keys(readManifest("packages/adapters").peerDependencies);

const folder = scratch("publish");
const project = join(folder, "project");
const installed = (...path) => join(project, "node_modules", ...path);
const arena = installed(".bin/arena");
const tool = (name) => join(root, "scripts/node_modules/.bin", name);
let registry;
const install = (...names) => sh("npm", ["install", "--prefer-offline", ...names], project, registry.consumerEnv);

beforeAll(async () => {
  // A registry named in a manifest would win over the rehearsal's.
  expect(manifests.filter(({ publishConfig }) => publishConfig)).toEqual([]);
  registry = await startRegistry(folder, scope);
  const PATH = [bin(""), process.env.PATH].join(delimiter);
  await sh(bin("changeset"), ["publish", "--no-git-tag"], root, { ...registry.publisherEnv, PATH });

  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await install(...manifests.map(({ name }) => name), "@types/node@20");
});

afterAll(async () => {
  await registry?.stop();
  rmSync(folder, { recursive: true, force: true });
});

test.each(manifests)("$name has its README and licence, and publint and attw find nothing", async (manifest) => {
  const { name, version, exports } = manifest;
  expect(readFileSync(installed(name, "LICENSE"), "utf8")).toBe(readFileSync(join(root, "LICENSE"), "utf8"));
  expect(readFileSync(installed(name, "README.md"), "utf8")).toContain(name);
  const tarball = join(registry.storage, name, `${name.split("/")[1]}-${version}.tgz`);
  await Promise.all([
    sh(tool("publint"), ["run", tarball, "--strict"], folder),
    exports && sh(tool("attw"), [tarball, "--no-definitely-typed", "--format", "ascii"], folder),
  ]);
});

test("no SDK is installed or bundled, and nothing else is bundled without its licence", () => {
  expect(sdks.filter((name) => existsSync(installed(name)))).toEqual([]);
  const scripts = readdirSync(installed(scope), { recursive: true }).filter((file) => /dist.[^/]+\.c?js$/.test(file));
  expect(scripts.length).toBeGreaterThan(entries.length);
  // esbuild names each file that it takes in, in a comment.
  const takenIn = scripts.flatMap((file) => {
    const text = readFileSync(installed(scope, file), "utf8");
    const lines = text.match(/^\/\/ \S*node_modules\/\S+$/gm) ?? [];
    return lines.map((line) => `${file} holds ${line.match(/.*node_modules\/([^/]+)/)[1]}`);
  });
  // Two commands are built as one file each, to start quickly, and carry zod's licence.
  const others = takenIn.filter((line) => !line.endsWith(" holds tsup"));
  expect([...new Set(others)]).toEqual(["cli/dist/leaderboard.js holds zod", "cli/dist/score.js holds zod"]);
  expect(readFileSync(installed(scope, "cli/dist/leaderboard.js"), "utf8")).toContain("MIT License");
});

test("the newest version that each dependency's range allows supports the oldest Node that Arena does", () => {
  const oldest = minVersion(manifests[0].engines.node);
  const dependencies = Object.keys(externalDependencies(manifests)).map((name) => readManifest(installed(name)));
  const tooNew = dependencies.filter(({ engines }) => !satisfies(oldest, engines?.node ?? "*"));
  expect(tooNew.map(({ name, version }) => `${name}@${version}`)).toEqual([]);
});

test("the types of every entry check under import and require, without the SDKs", async () => {
  const source = [
    ...entries.map((entry, index) => `export * as entry${index} from "${entry}";`),
    `import { leaderboard } from "${scope}/engine";`,
    `import { quantile } from "${scope}/scoring";`,
    "export const median: number = quantile([1, 2, 3], 0.5);",
    "// @ts-expect-error\nquantile([1], '0.5');",
    "// @ts-expect-error\nleaderboard().standings[0].provider satisfies number;",
  ].join("\n");
  const files = ["types.mts", "types.cts"];
  for (const file of files) writeFileSync(join(project, file), source);
  const compilerOptions = { module: "node20", strict: true, noEmit: true, types: ["node"], skipLibCheck: false };
  writeFileSync(join(project, "tsconfig.json"), JSON.stringify({ compilerOptions, files }));
  expect(await sh(bin("tsc"), [], project)).toBe("");
});

const LOAD = `
const names = (module) => Object.keys(module).sort();
(async () => {
  const loaded = [];
  for (const entry of ${JSON.stringify(entries)}) loaded.push([entry, names(await import(entry)), names(require(entry))]);
  const request = { family: "race", providers: ["local"], parameters: { workload: "cold-start" } };
  const run = await require("${scope}/harness").runInChild(request);
  console.log(JSON.stringify({ loaded, outcome: run.trials[0].outcome }));
})();`;

describe.each([
  { name: `Node ${process.versions.node}`, node: process.execPath, version: process.version },
  { name: "Node 24", node: process.env.ARENA_NODE_24, version: "v24." },
])("on $name", ({ node, version }) => {
  beforeAll(async () => {
    if (!node) throw new Error("Set ARENA_NODE_24 to the path of a Node 24 program.");
    expect(await sh(node, ["--version"], folder)).toContain(version);
  });

  test("import and require give the same names, and CommonJS can start the measuring child", async () => {
    writeFileSync(join(project, "load.cjs"), LOAD);
    const env = { ARENA_LOCAL_EXEC: "1", ARENA_DATA_DIR: workFolder(folder) };
    const { loaded, outcome } = JSON.parse(await sh(node, ["load.cjs"], project, env));
    for (const [entry, imported, required] of loaded) {
      expect(imported, entry).not.toEqual([]);
      expect(required, entry).toEqual(imported);
    }
    expect(outcome).toBe("success");
  });

  test("arena races and benchmarks", () => expectToMeasure([node, arena], workFolder(folder)));
  test("arena serves the dashboard and a match", () => expectToServe([node, arena], workFolder(folder)));
});

test("an SDK installed beside the CLI is found", async () => {
  await install(E2B);
  await expectToFindSdk([arena], workFolder(folder));
});
