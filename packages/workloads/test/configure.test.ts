import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { configureWorkload, findWorkload } from "../src/index.ts";
import { loadWorkloadFolder } from "../src/node/index.ts";
import { workloadFolder } from "./support/folder.ts";

const clone = findWorkload("git-clone");

test.each([{}, { ARENA_GIT_URL: " " }, { ARENA_GIT_TAG: "v1.19.0" }, { ARENA_NPM_REGISTRY: "http://127.0.0.1" }])(
  "%j leaves the workload standard",
  (env) => {
    expect(configureWorkload(clone, env)).toEqual({ workload: clone, nonStandard: [] });
  },
);

test("names the overrides used, hashes the new command and leaves the catalog alone", () => {
  const env = { ARENA_GIT_URL: "http://127.0.0.1/a.git", ARENA_GIT_COMMIT: "abc" };
  const { workload, nonStandard } = configureWorkload(clone, env);
  expect(nonStandard).toEqual(["ARENA_GIT_URL", "ARENA_GIT_COMMIT"]);
  expect(workload.command).not.toContain("github.com");
  expect(workload.hash).toBe(createHash("sha256").update(`\0${workload.command}`).digest("hex"));
  expect(workload.verifier.constants.commit).toBe("abc");
  expect(clone.verifier.constants.commit).toBe("12fec42098642a19855ead34c8cb1e0be28c8ead");
  expect(clone.source.overrides.ARENA_GIT_URL.default).toContain("github.com");
});

test("a value reaches the script as the same text", () => {
  const fields = { scratch: false, overrides: { ARENA_TEXT: { description: "Text.", default: "" } } };
  const echo = loadWorkloadFolder(workloadFolder({ "run.sh": 'printf %s "$ARENA_TEXT"' }, fields));
  const text = fc.string({ unit: fc.constantFrom(..."'\"\\$`;&|*!# é", "$(echo no)", "$&", "$'") });
  const property = fc.property(text, (value) => {
    const { command } = configureWorkload(echo, { ARENA_TEXT: value }).workload;
    expect(execFileSync("bash", ["-c", command], { encoding: "utf8" })).toBe(value.trim());
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each([
  ["ARENA_GIT_URL", "secret\nline"],
  ["ARENA_GIT_URL", "secret".repeat(400)],
  ["ARENA_GIT_COMMIT", "secret words"],
])("refuses a bad %s by name, without showing it", (name, value) => {
  const configure = () => configureWorkload(clone, { [name]: value });
  expect(configure).toThrow(`${name} must be`);
  expect(configure).not.toThrow("secret");
});
