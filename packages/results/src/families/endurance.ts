import * as z from "zod";
import { DEFAULT_SIZE } from "../record/conditions.ts";
import { type FamilyDefinition, time } from "./definition.ts";
import { bytes, MIB, names, timeout, whole } from "./fields.ts";

export const CHECKS = ["silent-command", "idle", "background", "large-output", "pause-cycles", "memory"] as const;
export type CheckId = (typeof CHECKS)[number];

/** A check that fails is tried until it has had this many tries. */
export const TRIES_AFTER_A_FAILURE = 3;

const parameters = z.strictObject({
  checks: names(CHECKS)
    .pipe(z.array(z.enum(CHECKS, { error: `give some of ${CHECKS.join(", ")}` })))
    .transform((given) => CHECKS.filter((check) => given.includes(check)))
    .describe("The checks to run, with commas between them"),
  silentMs: timeout(420_000).describe("How long the silent command prints nothing"),
  idleMs: timeout(420_000).describe("How long the sandbox gets no call"),
  backgroundMs: timeout(5_000).describe("The wait between starting the server and reaching it"),
  outputBytes: bytes(32 * MIB).describe("What the noisy command prints, in bytes or as 32MiB"),
  pauseCycles: whole(5, 1, 100).describe("Pauses and resumes of one sandbox"),
  stepTimeoutMs: timeout(120_000).describe("The limit on one step, beyond the time that it is meant to wait"),
});
export type EnduranceParameters = z.infer<typeof parameters>;

/**
 * A trial is one sandbox. Its `variant` lists the checks that it was given, joined by `+`, and its `details` hold
 * `passed` or `failed` under the id of each one that it reached.
 */
export const endurance: FamilyDefinition<EnduranceParameters> = {
  id: "endurance",
  title: "Endurance",
  kind: "sandbox",
  summary: "Whether a session survives long commands, idle time, large output, pauses and running out of memory.",
  procedure: [
    "silent-command: one command prints nothing for 7 minutes. Its exit code and last line must come back.",
    "idle: make no call for 7 minutes. The sandbox must then answer, and still have a file and a running process.",
    "background: start a server in one call. A later call must reach it.",
    "large-output: one command prints 32 MiB and exits 3. Its exit code and last line must come back.",
    "pause-cycles: pause and resume five times, with a write before each. Every write must be there, and a running process too if the provider promises memory.",
    "memory: fill 75% of the memory, which must work. Then try 125%, after which the sandbox must answer. It is not run where the size is not enforced.",
    "Checks that cannot disturb each other share a sandbox. One that fails gets two more tries, each in a sandbox of its own.",
  ],
  parameters,
  choices: [],
  defaults: { trials: 1, conditions: { ...DEFAULT_SIZE, concurrency: 2 } },
  sizes: [DEFAULT_SIZE],
  // No trial holds it: the checks' lengths are chosen, so their times say nothing of a provider.
  metrics: [time("checkMs", "Check")],
  headline: "checkMs",
  ranking: { by: "checks" },
  simulated: false,
};
