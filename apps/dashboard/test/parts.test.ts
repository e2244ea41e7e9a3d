import { expect, test } from "vitest";
import { partText } from "../src/report/parts.ts";

test("only a perfect part reads 100", () => {
  expect([0, 0.5, 0.9994, 0.99999, 1].map(partText)).toEqual(["0.0", "50.0", "99.9", "99.9", "100.0"]);
});
