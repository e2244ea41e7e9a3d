import { expect, test } from "vitest";
import { drawPair } from "../src/matches/draw.ts";

test("every pair is drawn in both lane orders about equally often", () => {
  const counts = new Map();
  for (let i = 0; i < 60_000; i++) {
    const pair = drawPair(["a", "b", "c"]).join("");
    counts.set(pair, (counts.get(pair) ?? 0) + 1);
  }
  expect([...counts.keys()].sort()).toEqual(["ab", "ac", "ba", "bc", "ca", "cb"]);
  // The draw is unseeded on purpose. This bound is over seven standard deviations.
  for (const count of counts.values()) expect(Math.abs(count - 10_000)).toBeLessThan(700);
});
