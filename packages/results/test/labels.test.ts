import { expect, it } from "vitest";
import { labelOffsets } from "../src/charts/labels.ts";

it("puts a lone label above its dot", () => {
  expect(labelOffsets([{ x: 200, y: 100, label: "Hare" }], 0, 400)).toEqual([{ dx: 0, dy: -13 }]);
});

it("moves a label aside when a neighbour's is in the way", () => {
  const spots = [
    { x: 200, y: 100, label: "Hare" },
    { x: 204, y: 103, label: "Tortoise" },
  ];
  const [, second] = labelOffsets(spots, 0, 400);
  expect(second.dy).toBe(0);
  expect(second.dx).toBeGreaterThan(25);
});

it("keeps a label inside the frame", () => {
  expect(labelOffsets([{ x: 395, y: 100, label: "0123456789" }], 0, 400)[0].dx).toBe(-27);
});
