import { expect, test } from "vitest";
import { lineOf, publicExports, shownInDocs } from "../../contracts/names.ts";
import { lostNames, promisedNames } from "./reports.ts";

const exports = publicExports();
const shown = shownInDocs(exports);

test("every name that a release's docs showed is still at its entry", () => {
  expect(promisedNames().length).toBeGreaterThan(150);
  expect(lostNames(exports)).toEqual([]);
  expect(lostNames(exports.filter(({ name }) => name !== "bradleyTerry"))).toHaveLength(1);
});

test("every name that the docs show is in the list (if not, run pnpm contracts)", () => {
  expect(shown.map(lineOf).filter((line) => !promisedNames().includes(line))).toEqual([]);
});

test("a main entry exports no value that the docs leave out (move it to the package's internal entry)", () => {
  const values = exports.filter(({ entry, isValue }) => isValue && entry.split("/").length === 2);
  expect(values.filter((value) => !shown.includes(value)).map(lineOf)).toEqual([]);
});
