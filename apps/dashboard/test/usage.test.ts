import { PLAN_DEFAULTS } from "@arena/engine";
import { expect, it } from "vitest";
import { readUsage } from "../src/pages/planner/usage.ts";

it("starts from the engine's defaults, and reads CPU use as a percentage", () => {
  expect(readUsage(new URLSearchParams("cpu=80&calls=0")).usage).toEqual({
    ...PLAN_DEFAULTS,
    cpuUse: 0.8,
    callsPerSession: 0,
  });
});

it.each(["", "101", "-1", "1,5", "0x10", "Infinity", "half"])("marks a CPU use of %j and plans nothing", (cpu) => {
  const { fields, usage } = readUsage(new URLSearchParams({ cpu }));
  expect(usage).toBeUndefined();
  expect(fields.filter(({ fault }) => fault)).toMatchObject([
    { text: cpu, fault: "Give a plain number from 0 to 100." },
  ]);
});
