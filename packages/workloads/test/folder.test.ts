import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { loadWorkloadFolder } from "../src/node/index.ts";
import { folderOf, manifest, workloadFolder } from "./support/folder.ts";

const refusal = (text) => expect.objectContaining({ code: "ARENA_WORKLOAD", message: expect.stringContaining(text) });

test("a short manifest gets the defaults", () => {
  expect(loadWorkloadFolder(workloadFolder())).toMatchObject({
    dimension: "custom",
    tools: [],
    network: false,
    timeoutMs: 120_000,
    verifier: { constants: { sum: "3" } },
  });
});

test.each([
  ["a byte order mark", (text) => `\ufeff${text}`],
  ["CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ["CR", (text) => text.replaceAll("\n", "\r")],
  ["UTF-16LE", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["UTF-16BE", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
])("files saved with %s give the same workload", (_, save) => {
  const files = Object.entries({
    "workload.json": JSON.stringify({ ...manifest, title: "Café" }, null, 2),
    "run.sh": "# é\nresult sum=3\n",
    "setup.sh": "true\ntrue\n",
    "fixtures/data.txt": "a\n\nb\n",
  });
  const load = (entries) => JSON.stringify(loadWorkloadFolder(folderOf(Object.fromEntries(entries))));
  expect(load(files.map(([path, text]) => [path, save(text)]))).toBe(load(files));
});

test("__proto__ and constructor are constants like any other", () => {
  const constants = JSON.parse('{"__proto__": "1", "constructor": "2"}');
  const { verify } = loadWorkloadFolder(workloadFolder({}, { verifier: { constants } }));
  const verdict = (fields) => verify({ exitCode: 0, stdout: `[arena-result ${fields}]`, stderr: "" }).verified;
  expect(["__proto__=1 constructor=2", "constructor=2", "__proto__=1"].map(verdict)).toEqual([true, false, false]);
});

test.each([
  [{ id: "My Workload" }, "id: must be"],
  [{ title: undefined }, "title: is missing"],
  [{ title: "a\x1b[2J" }, "title: must be one line"],
  [{ timeoutMs: 5 }, "timeoutMs"],
  [{ timeoutSeconds: 0 }, "timeoutSeconds"],
  [{ tools: ["node; ls"] }, "tools.0: must be the name of a program"],
  [{ verifier: { constants: {} } }, "at least one value"],
  [{ verifier: { constants: { sum: "a b" } } }, "verifier.constants.sum: must be"],
  [{ verifier: { constants: { sum: 2 ** 60 } } }, "text in quotes"],
  [{ overrides: { E2B_API_KEY: { description: "Key.", default: "" } } }, "starts ARENA_"],
  [{ overrides: { ARENA_SUM: { description: "Sum." } } }, 'either a "default" or a "constant"'],
  [{ overrides: { ARENA_SUM: { description: "Sum.", constant: "toString" } } }, "one of verifier.constants"],
])("refuses a manifest with %j", (fields, message) => {
  expect(() => loadWorkloadFolder(workloadFolder({}, fields))).toThrow(refusal(message));
});

const manyFiles = Object.fromEntries(Array.from({ length: 201 }, (_, i) => [`fixtures/${i}`, ""]));

test.each([
  ["broken JSON", { "workload.json": "{" }, "not valid JSON"],
  ["an empty script", { "run.sh": "#!/bin/bash\n\n" }, "has no commands"],
  ["a result that is spelled out", { "run.sh": "echo '[arena-result sum=3]'" }, "An echo of the command"],
  ["a binary fixture", { "fixtures/a.png": Buffer.from([0x89, 0x50, 0, 0xff]) }, "a.png is not UTF-8"],
  ["a huge file", { "fixtures/a": "x".repeat(200_000) }, "has 200000 bytes"],
  ["a command over the limit", { "fixtures/a": "é".repeat(31_000) }, "the limit is 60000"],
  ["too many files", manyFiles, "may hold 200"],
  ["deep folders", { [`fixtures/${"a/".repeat(11)}b`]: "" }, "10 deep"],
  ["a file in place of the fixtures", { fixtures: "" }, "cannot be read"],
])("refuses %s", (_, files, message) => {
  expect(() => loadWorkloadFolder(workloadFolder(files))).toThrow(refusal(message));
});

test("refuses fixtures that would have nowhere to go", () => {
  const folder = workloadFolder({ "fixtures/a": "" }, { scratch: false });
  expect(() => loadWorkloadFolder(folder)).toThrow(refusal("need a scratch folder"));
});

test("refuses a link among the fixtures", () => {
  const folder = workloadFolder({ "fixtures/a": "" });
  symlinkSync(join(folder, "run.sh"), join(folder, "fixtures/link"));
  expect(() => loadWorkloadFolder(folder)).toThrow(refusal("symbolic link"));
});

test("names the file that a folder lacks", () => {
  expect(() => loadWorkloadFolder(folderOf())).toThrow(refusal("workload.json does not exist"));
  const noScript = folderOf({ "workload.json": JSON.stringify(manifest) });
  expect(() => loadWorkloadFolder(noScript)).toThrow(refusal("run.sh does not exist"));
});

test("the order of a manifest's overrides does not change the hash", () => {
  const entry = { description: "Text.", default: "x" };
  const hashOf = (overrides) => loadWorkloadFolder(workloadFolder({}, { overrides })).hash;
  expect(hashOf({ ARENA_A: entry, ARENA_B: entry })).toBe(hashOf({ ARENA_B: entry, ARENA_A: entry }));
});

test.each(["```\n\x1b[2J{}", JSON.stringify({ ...manifest, "a\n\x1b[2J": 1 })])(
  "the error for %j is one plain line",
  (json) => {
    expect(() => loadWorkloadFolder(workloadFolder({ "workload.json": json }))).toThrow(/^\P{Cc}+$/u);
  },
);
