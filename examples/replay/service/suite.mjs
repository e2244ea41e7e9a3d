import assert from "node:assert/strict";
import { test } from "node:test";

test("the service answers", async () => {
  const response = await fetch("http://127.0.0.1:4817/");
  assert.equal(await response.text(), "ok");
});
