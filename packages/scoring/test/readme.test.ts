import { expect, test } from "vitest";
import * as scoring from "../src/index.ts";
import { examples, printedBy, readme } from "./support/readme.ts";

test.each(examples)("README example %# prints what it shows", ({ code, output }) => {
  expect(printedBy(code)).toBe(output);
});

test("every example has its output, and every export is named", () => {
  expect(examples).toHaveLength(readme.match(/```js/g).length);
  expect(Object.keys(scoring).filter((name) => !readme.includes(`\`${name}`))).toEqual([]);
});
