import { expect, it } from "vitest";
import { verdictOf, verdictText } from "../src/race/verdict.ts";

const side = (provider, totalMs) => ({ provider, totalMs, outcome: totalMs === null ? "provider-failure" : "success" });

it("gives the margin, blind or named", () => {
  const verdict = verdictOf({ winner: "y", sides: [side("x", 2500), side("y", 1250)] });
  expect(verdictText(verdict)).toBe("Sandbox B wins by 1.25 s.");
  expect(verdictText(verdict, ["Ex", "Why"])).toBe("Why wins by 1.25 s.");
});

it("gives no margin over a side that did not verify", () => {
  const verdict = verdictOf({ winner: "x", sides: [side("x", 2500), side("y", null)] });
  expect(verdictText(verdict)).toBe("Sandbox A wins: Sandbox B did not verify.");
});

it("says why nobody won", () => {
  const verdict = verdictOf({ winner: null, noWinner: "different-sizes", sides: [side("x", 1), side("y", 2)] });
  expect(verdictText(verdict)).toBe("No winner: the sides had different sizes.");
});
