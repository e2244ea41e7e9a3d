import { FAMILY_FORMULAS } from "@arena/scoring";
import * as z from "zod";
import { DEFAULT_SIZE } from "../record/conditions.ts";
import { type FamilyDefinition, time } from "./definition.ts";
import { text, timeout, whole } from "./fields.ts";

const parameters = z.strictObject({
  launch: z
    .enum(["burst", "sequential", "staggered"], { error: "give burst, sequential or staggered" })
    .default("burst")
    .describe("burst (all at once), sequential or staggered"),
  staggerMs: whole(200, 0, 600_000).describe("The gap between staggered launches"),
  command: text("node -v").describe("The first command"),
  createTimeoutMs: timeout(120_000).describe("The limit on the create call"),
  commandTimeoutMs: timeout(30_000).describe("The limit on the first command"),
});

export const tti: FamilyDefinition<z.infer<typeof parameters>> = {
  id: "tti",
  title: "Time to interactive",
  kind: "sandbox",
  summary: "How long it takes from asking for a sandbox until it has run a first command.",
  procedure: [
    "Launch the sandboxes all at once, one after another, or a fixed gap apart.",
    "The clock runs from the create call until `node -v` succeeds.",
    "Off the clock, a probe detects a sandbox that was used before.",
    "Destroy the sandbox and confirm that it is gone.",
  ],
  parameters,
  choices: ["launch", "staggerMs"],
  defaults: { trials: 100, conditions: { ...DEFAULT_SIZE, warmth: "cold" } },
  sizes: [DEFAULT_SIZE],
  metrics: [
    time("ttiMs", "Time to interactive"),
    time("provisionMs", "Provision", { detail: true }),
    time("coldStartMs", "Cold start", { detail: true }),
  ],
  headline: "ttiMs",
  phases: ["provisionMs", "coldStartMs"],
  ranking: { by: "score", terms: FAMILY_FORMULAS.tti },
  simulated: true,
  isBurst: ({ launch }) => launch === undefined || launch === "burst",
};
