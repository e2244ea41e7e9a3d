import * as z from "zod";

const size = z.number().positive();

/** What every participant was asked for. A missing field was left to the provider's default, or does not apply. */
export const conditionsSchema = z.object({
  vcpu: size.optional(),
  memoryGiB: size.optional(),
  region: z.string().optional(),
  image: z.string().optional(),
  /** Cold: created for this trial, on the clock. Warm: created and readied before the clock starts. */
  warmth: z.enum(["cold", "warm"]).optional(),
  concurrency: z.int().positive().optional(),
  createsPerSecond: size.optional(),
});

/** What a command inside a sandbox sees. A container may show its host's cores and memory. */
const guestSchema = z.object({
  cpus: size.optional(),
  memoryGiB: size.optional(),
  cpuModel: z.string().optional(),
  /** How many trials saw exactly this. */
  trials: z.int().positive(),
});

/** What one provider turned out to give. A missing field is unknown, never assumed equal to the request. */
export const observedSchema = z.object({
  vcpu: size.optional(),
  memoryGiB: size.optional(),
  /** False when nothing holds the sandbox to a size, as with bubblewrap. */
  sizeEnforced: z.boolean().optional(),
  region: z.string().optional(),
  image: z.string().optional(),
  /** Each distinct machine that the provider's trials saw from inside. */
  guests: z.array(guestSchema).optional(),
  /** For the user's own work: the guest's system, architecture and tool versions. A missing tool is left out. */
  software: z.record(z.string(), z.string()).optional(),
  /** Why it did not run the image that the user's own work was to have. */
  otherImage: z.enum(["cannot-take", "cannot-build", "configured"]).optional(),
  /** The most trials that held a resource at one time. */
  concurrency: z.int().nonnegative().optional(),
});

export type Conditions = z.infer<typeof conditionsSchema>;
export type Guest = z.infer<typeof guestSchema>;
export type Observed = z.infer<typeof observedSchema>;

export const DEFAULT_SIZE = { vcpu: 2, memoryGiB: 4 } as const;
