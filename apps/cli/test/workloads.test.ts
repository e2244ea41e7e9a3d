import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { findWorkload, workloads } from "@arena/workloads";
import { expect, test } from "vitest";
import { infoCard } from "../src/commands/workloads/card.ts";
import { arena, scratch } from "./support/cli.ts";

test("lists the catalog as JSON", async () => {
  const { code, stdout } = await arena(["workloads", "--json"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout).workloads.map(({ id }) => id)).toEqual(workloads.map(({ id }) => id));
});

test("--command prints the bytes that a sandbox gets", async () => {
  const { stdout } = await arena(["workloads", "next-build", "--command"]);
  expect(stdout).toBe(findWorkload("next-build").command);
});

test("an unknown id exits 2 with the nearest name", async () => {
  const { code, stdout, stderr } = await arena(["workloads", "npm-instal", "--json"]);
  expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
  expect(stderr).toContain("Did you mean npm-install?");
});

test("shows a user's folder, with nothing that a terminal would act on", async () => {
  const cwd = scratch();
  const manifest = { id: "mine", title: "Mine", description: "Adds.", verifier: { constants: { sum: 3 } } };
  writeFileSync(join(cwd, "workload.json"), JSON.stringify(manifest));
  writeFileSync(join(cwd, "run.sh"), "# \x1b[2Jclear\nresult sum=$((1 + 2))\n");
  const { code, stdout } = await arena(["workloads", "."], { cwd });
  expect(code).toBe(0);
  expect(stdout).toContain("# clear\n  result sum=$((1 + 2))");
});

test.each(workloads)("the card of $id has its script, its constants and its overrides", (workload) => {
  const card = infoCard(workload).join("\n");
  const script = workload.source.script.split("\n");
  for (const text of [...script, ...Object.values(workload.verifier.constants), ...workload.overrides, workload.hash]) {
    expect(card).toContain(text);
  }
});
