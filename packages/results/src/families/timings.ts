import * as z from "zod";
import { type FamilyDefinition, time } from "./definition.ts";

export const timings: FamilyDefinition<Record<string, never>> = {
  id: "timings",
  title: "Timings",
  kind: "sandbox",
  summary: "A plain list of times, measured by whoever brought the file.",
  procedure: ["Each row of the file is one trial. Arena knows nothing of how it was measured."],
  parameters: z.strictObject({}),
  choices: [],
  defaults: { trials: 100, conditions: {} },
  metrics: [time("timeMs", "Time")],
  headline: "timeMs",
  ranking: { by: "metric" },
  simulated: false,
};
