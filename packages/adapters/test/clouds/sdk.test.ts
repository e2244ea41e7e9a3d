import { expect, test } from "vitest";
import { sdkProblems } from "../../src/support/sdk.ts";

test.each([
  ["modal", "0.11.2", "1.2.0"],
  ["modal", "0.11.2", "0.10.0"],
  ["@vercel/sandbox", "3.9.1", "5.0.0"],
])("%s, written for %s, is refused at %s before it is loaded", (name, version, installed) => {
  expect(sdkProblems({ name, version }, installed)).toEqual([
    { cause: expect.stringContaining(installed), remedy: `Run: npm install ${name}@${version}` },
  ]);
});

test("a later release of the same line is taken", () => {
  expect(sdkProblems({ name: "e2b", version: "2.52.0" }, "2.60.1")).toEqual([]);
});
