import { checkShape } from "@arena/results/internal";
import * as z from "zod";
import type { Tariff } from "./tariff.ts";
import type { Terms } from "./terms.ts";

const PRICES = ["usdPerVcpuHour", "usdPerGiBHour", "usdPerHour", "usdPerCreate", "usdPerMonth"] as const;

function buildSchema() {
  const amount = (meaning: string) => z.number().min(0).max(1e6).describe(meaning).optional();
  const positive = z.number().min(0.001).max(1e6);
  const flag = (meaning: string) => z.boolean().describe(meaning).optional();
  const survives = (meaning: string) => z.enum(["memory", "files", "nothing"]).describe(meaning).optional();
  return z
    .strictObject({
      usdPerVcpuHour: amount("Dollars for one vCPU for an hour."),
      usdPerGiBHour: amount("Dollars for one GiB of memory for an hour."),
      usdPerHour: amount("Dollars for one sandbox for an hour, whatever its size. It adds to the other rates."),
      usdPerCreate: amount("Dollars for creating one sandbox."),
      regionMultiplier: positive.describe("Multiplies the hourly rates.").optional(),
      minimumSeconds: amount("The shortest time that is billed."),
      incrementSeconds: positive.describe("Time is rounded up to a multiple of this.").optional(),
      forgivenSeconds: amount("The part of a started increment that is dropped."),
      roundsMemoryOnly: flag("The minimum and the increment do not apply to CPU."),
      billsBoot: flag("Start-up is billed."),
      activeCpuFloor: z
        .number()
        .min(0)
        .max(1)
        .describe("Set it if CPU is billed as used: the least share that is billed, from 0 to 1.")
        .optional(),
      billsMemoryAsUsed: flag("Memory is billed at its measured peak."),
      usdPerDiskGiBHour: amount("Dollars for one GiB of disk for an hour."),
      diskGiB: amount("A sandbox's disk."),
      freesDiskWhenPaused: flag("The disk is billed only while the sandbox runs."),
      standbyAfterSeconds: amount("The provider puts an idle sandbox to sleep after this long."),
      standbyKeeps: survives("What survives standby."),
      pauseKeeps: survives("Set it if a sandbox can be paused: what survives."),
      pauseSeconds: amount("How long a pause takes."),
      resumeSeconds: amount("How long a resume takes."),
      freePauseAndResume: flag("That time is not billed as running."),
      usdPerStoredGiBMonth: amount("Dollars for one GiB of a paused sandbox's state for a month."),
      storedGiB: amount("The size of that state."),
      planUsdPerMonth: amount("Your plan's fee."),
      planIsMinimum: flag("The fee counts towards usage."),
      usdPerMonth: amount("For your own server: dollars for one machine for a month."),
      machine: z.strictObject({ vcpu: positive, memoryGiB: positive }).describe("That machine's size.").optional(),
      sandboxesPerMachine: z
        .int()
        .min(1)
        .max(1e6)
        .describe("How many it holds at once, in place of its size.")
        .optional(),
    })
    .refine(
      (rates) => PRICES.some((name) => rates[name] !== undefined),
      "give usdPerVcpuHour and usdPerGiBHour, or usdPerHour, or usdPerMonth for your own server",
    )
    .refine(
      ({ usdPerMonth, machine, sandboxesPerMachine }) =>
        (usdPerMonth === undefined) === ((machine ?? sandboxesPerMachine) === undefined),
      'give usdPerMonth together with a machine, such as {"vcpu": 16, "memoryGiB": 64}, or with sandboxesPerMachine. A plan\'s fee is planUsdPerMonth',
    )
    .describe("What you pay this provider. It replaces the list price and its billing rules.");
}

/** A user's own prices for one provider, as the configuration holds them. */
export const ratesSchema = /* @__PURE__ */ buildSchema();
export type Rates = z.infer<typeof ratesSchema>;

export function readRates(given: Rates): { tariff: Tariff; terms: Terms; multiplier: number } {
  const {
    usdPerVcpuHour = 0,
    usdPerGiBHour = 0,
    usdPerHour = 0,
    ...rates
  } = checkShape(ratesSchema, given, "The rates");
  const { usdPerMonth, machine, sandboxesPerMachine, planUsdPerMonth = 0, planIsMinimum } = rates;
  return {
    // The other rules have the same names in the configuration, a tariff and the terms.
    tariff: {
      ...rates,
      usdPerVcpuSecond: usdPerVcpuHour / 3600,
      usdPerGiBSecond: usdPerGiBHour / 3600,
      usdPerSandboxSecond: usdPerHour / 3600,
    },
    terms: {
      ...rates,
      plans: [{ name: "your plan", usd: planUsdPerMonth, isMinimum: planIsMinimum }],
      server: usdPerMonth === undefined ? undefined : { usdPerMonth, machine, sandboxesPerMachine },
    },
    multiplier: rates.regionMultiplier ?? 1,
  };
}
