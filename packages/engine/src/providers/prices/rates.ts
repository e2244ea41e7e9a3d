import { checkShape } from "@arena/results/internal";
import * as z from "zod";
import type { Tariff } from "./tariff.ts";

function buildSchema() {
  const amount = (description: string) => z.number().min(0).max(1e6).describe(description).optional();
  return z
    .strictObject({
      usdPerVcpuHour: amount("Dollars for one vCPU for an hour."),
      usdPerGiBHour: amount("Dollars for one GiB of memory for an hour."),
      usdPerHour: amount("Dollars for one sandbox for an hour, whatever its size. It adds to the other rates."),
      usdPerCreate: amount("Dollars for creating one sandbox."),
      minimumSeconds: amount("The shortest time that is billed."),
      incrementSeconds: z.number().min(0.001).max(1e6).describe("Time is rounded up to a multiple of this.").optional(),
      activeCpuFloor: z
        .number()
        .min(0)
        .max(1)
        .describe("Set it if CPU is billed as used: the least share that is billed, from 0 to 1.")
        .optional(),
    })
    .refine(
      (rates) =>
        [rates.usdPerVcpuHour, rates.usdPerGiBHour, rates.usdPerHour, rates.usdPerCreate].some(
          (usd) => usd !== undefined,
        ),
      "give usdPerVcpuHour and usdPerGiBHour, or usdPerHour",
    )
    .describe("What you pay this provider. It replaces the list price and its billing rules.");
}

/** A user's own prices for one provider, as the configuration holds them. */
export const ratesSchema = /* @__PURE__ */ buildSchema();
export type Rates = z.infer<typeof ratesSchema>;

export function tariffOfRates(rates: Rates): Tariff {
  const {
    usdPerVcpuHour = 0,
    usdPerGiBHour = 0,
    usdPerHour = 0,
    ...rules
  } = checkShape(ratesSchema, rates, "The rates");
  return {
    usdPerVcpuSecond: usdPerVcpuHour / 3600,
    usdPerGiBSecond: usdPerGiBHour / 3600,
    usdPerSandboxSecond: usdPerHour / 3600,
    ...rules,
  };
}
