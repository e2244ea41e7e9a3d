import { PLAN_DEFAULTS, parseUsage, plan } from "@arena/engine";
import { expect, it } from "vitest";
import { readUsage } from "../src/pages/planner/usage.ts";

const usageIn = (query) => readUsage(new URLSearchParams(query)).usage;

it("starts from the engine's defaults, and reads a bare share as the command line does", () => {
  const { fields, usage } = readUsage(new URLSearchParams());
  const shown = fields.filter(({ text }) => text).map(({ name, text }) => [name, parseUsage(name, text)]);
  expect(usage).toEqual({});
  expect(Object.fromEntries(shown)).toEqual({ ...PLAN_DEFAULTS, pauseAfterSeconds: plan().usage.pauseAfterSeconds });
  expect(usageIn("cpu=0.25&calls=0&seconds=45s")).toMatchObject({
    cpuUse: 0.25,
    callsPerSession: 0,
    sessionSeconds: 45,
  });
});

it("reads units and grouped thousands, and takes an empty concurrency as none", () => {
  const typed = { seconds: "4m", sessions: "5,000", cpu: "20%", memory: "8 GiB", concurrency: " " };
  expect(usageIn(typed)).toEqual({
    sessionSeconds: 240,
    sessionsPerDay: 5000,
    cpuUse: 0.2,
    memoryGiB: 8,
  });
});

it.each(["", "101", "-1", "1,5", "0x10", "Infinity", "half"])("marks a CPU use of %j and plans nothing", (cpu) => {
  const { fields, usage } = readUsage(new URLSearchParams({ cpu }));
  expect(usage).toBeUndefined();
  expect(fields.filter(({ fault }) => fault)).toMatchObject([
    { text: cpu, fault: expect.stringMatching(/^Give .*%\.$/) },
  ]);
});
