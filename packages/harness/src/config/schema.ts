import { ratesSchema } from "@arena/engine";
import { BENCHMARK_FAMILIES, conditionsSchema, parametersSchema } from "@arena/results/internal";
import { z } from "zod";
import { replayRequestSchema } from "./replay.ts";
import { findSecret } from "./secrets.ts";
import { syncConfigSchema } from "./sync.ts";

const name = z
  .string()
  .regex(/^[A-Za-z0-9][\w.-]{0,63}$/, "Use up to 64 letters, digits, dots, dashes and underscores for a name");

export const MAX_TRIALS = 100_000;

export const providerKindSchema = z.enum(["sandbox", "storage", "browser", "gateway"]);

const limit = (meaning: string) => z.number().positive().optional().describe(meaning);

const accountLimitsSchema = z.strictObject({
  concurrency: limit("Sandboxes at once."),
  createsPerSecond: limit("Creates a second."),
  totalVcpu: limit("vCPUs over all sandboxes at once."),
  totalMemoryGiB: limit("Memory over all sandboxes at once."),
  vcpuPerTenMinutes: limit("The vCPUs of all the sandboxes created in any ten minutes."),
  maxVcpu: limit("vCPUs of one sandbox."),
  maxMemoryGiB: limit("Memory of one sandbox."),
  maxLifetimeMs: limit("The longest life of one sandbox."),
});

export const providerConfigSchema = z
  .strictObject({
    adapter: z.string().optional().describe("A built-in adapter. Defaults to the provider's own name."),
    module: z
      .string()
      .optional()
      .describe("A file or package whose default export makes an adapter. It runs with your rights."),
    kind: providerKindSchema.optional().describe("Settles which adapter is meant when two kinds share a name."),
    image: z.string().min(1).optional().describe("The image, template or snapshot to start from."),
    region: z.string().min(1).optional().describe("The region, by the provider's own name for it."),
    vcpu: z.number().positive().optional().describe("vCPUs for each sandbox."),
    memoryGiB: z.number().positive().optional().describe("Memory for each sandbox."),
    limits: z
      .union([z.literal("none"), accountLimitsSchema], 'Give "none", or limits such as {"concurrency": 100}')
      .optional()
      .describe('Your account\'s limits, where they are not those of a new one. "none" lifts them all.'),
    rates: ratesSchema.optional().describe("What you pay, where that is not the list price."),
    options: z.record(z.string(), z.unknown()).optional().describe("The adapter's own settings. Never a secret."),
  })
  .refine(({ adapter, module }) => !(adapter && module), "Give either adapter or module, not both");
export type ProviderConfig = z.infer<typeof providerConfigSchema>;

export const suiteRunSchema = z.strictObject({
  family: z.enum(BENCHMARK_FAMILIES).describe("The benchmark to run."),
  providers: z.array(z.string().min(1)).min(1).describe('Provider names, or ["all"].'),
  mode: z
    .enum(["simulated", "live", "local"])
    .optional()
    .describe("One of simulated, live and local. By default the switches decide."),
  trials: z
    .int()
    .positive()
    .max(MAX_TRIALS)
    .optional()
    .describe(`Trials for each provider, up to ${MAX_TRIALS} in all.`),
  parameters: parametersSchema.optional().describe("The family's own settings."),
  replay: replayRequestSchema.optional().describe("Your own work, for the replay family."),
  conditions: conditionsSchema.strict().optional().describe("What every provider is asked for."),
  seed: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("Decides a simulated run, and the order of turns in a measured one."),
  maxUsd: z.number().nonnegative().optional().describe("The run stops before its bill could pass this."),
  maxMinutes: z.number().positive().max(20_000).optional().describe("The run stops after this long."),
});

const scheduleSchema = z.strictObject({
  suite: z.string(),
  cron: z.string().regex(/^\s*(\S+\s+){4}\S+\s*$/, 'Give five cron fields, such as "0 3 * * *"'),
  timezone: z.string().optional().describe("An IANA time zone. Defaults to UTC."),
  vantage: name.optional().describe("Only a worker with this label runs it."),
});

export const configSchema = z
  .strictObject({
    $schema: z.string().optional(),
    vantage: name.optional().describe("Where this machine stands, such as us-east-1. It goes into each run."),
    providers: z.record(name, providerConfigSchema).default({}).describe("Settings for each provider, by its name."),
    workloads: z.array(z.string().min(1)).default([]).describe("Folders that each hold one workload of your own."),
    suites: z
      .record(name, z.array(suiteRunSchema).min(1))
      .default({})
      .describe("Named lists of runs, for `arena suite` and for schedules."),
    schedules: z.array(scheduleSchema).default([]).describe("When the server or its workers run a suite."),
    sync: syncConfigSchema.optional().describe("More repositories for `arena sync`, and its schedule."),
  })
  .superRefine(({ providers, suites, schedules }, context) => {
    if (Object.hasOwn(providers, "all")) {
      context.addIssue({
        code: "custom",
        path: ["providers", "all"],
        message: "The name all is taken; choose another",
      });
    }
    for (const [id, { options }] of Object.entries(providers)) {
      const path = findSecret(options, ["providers", id, "options"]);
      const message =
        "This looks like a secret, and options are copied to the ledger. Keep it in an environment variable";
      if (path) context.addIssue({ code: "custom", path, message });
    }
    schedules.forEach(({ suite }, index) => {
      if (Object.hasOwn(suites, suite)) return;
      context.addIssue({ code: "custom", path: ["schedules", index, "suite"], message: `No suite is named ${suite}` });
    });
  });
export type Config = z.infer<typeof configSchema>;
