import { equal } from "node:assert/strict";
import { test } from "node:test";
import { slug } from "@shop/words";

test("finds its sibling package", () => {
  equal(slug("Green Tea"), "green-tea");
});
