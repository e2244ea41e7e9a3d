import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { execute } from "../scripts/execute.ts";
import { workloads } from "../src/index.ts";
import { loadWorkloadFolder } from "../src/node/index.ts";
import { folderOf } from "./support/folder.ts";

const page = readFileSync(new URL("../../../docs/reference/workloads.md", import.meta.url), "utf8");
const block = (language) => page.split(`\`\`\`${language}`)[1].split("```")[0];

test("the guide's example loads, runs and verifies", async () => {
  const workload = loadWorkloadFolder(folderOf({ "workload.json": block("json"), "run.sh": block("bash") }));
  expect(workload.verify(await execute(workload))).toEqual({ verified: true });
});

test("the guide has a row for every workload and override", () => {
  for (const name of workloads.flatMap(({ id, overrides }) => [id, ...overrides])) {
    expect(page).toContain(`\n| \`${name}\` `);
  }
});
