import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, test } from "vitest";
import { expectToMeasure, expectToServe, workFolder } from "./support/installed.ts";
import { E2B, expectToFindSdk } from "./support/sdk.ts";
import { copyCheckout, scratch, sh } from "./support/shell.ts";

const folder = scratch("from-git");
const project = join(folder, "project");
const arena = [join(project, "node_modules/.bin/arena")];

beforeAll(async () => {
  const checkout = await copyCheckout(join(folder, "checkout"));
  mkdirSync(project);
  writeFileSync(join(project, "package.json"), "{}");
  await sh("npm", ["install", `git+${pathToFileURL(checkout)}`, E2B], project, { npm_config_prefer_offline: "true" });
  rmSync(checkout, { recursive: true });
}, 600_000);

afterAll(() => rmSync(folder, { recursive: true, force: true }));

test("installed from git, arena races and benchmarks", () => expectToMeasure(arena, workFolder(folder)));
test("it serves the dashboard and a match", () => expectToServe(arena, workFolder(folder)));
test("it finds an SDK installed beside it", () => expectToFindSdk(arena, workFolder(folder)));
