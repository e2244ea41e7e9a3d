import { z } from "zod";

/** A git repository of raw results. */
export const resultSourceSchema = z.strictObject({
  url: z.string().min(1).max(2000).describe("What `git clone` takes. Keep passwords in git's credential helper."),
  name: z.string().min(1).max(100).optional().describe("Whom to credit. Defaults to the end of the URL."),
  licence: z.string().min(1).max(100).optional(),
  ref: z
    .string()
    .min(1)
    .max(200)
    .optional()
    .describe("A branch, a tag or a commit. Defaults to the repository's own default."),
  path: z.string().min(1).max(500).optional().describe("The folder that holds the results."),
});
export type ResultSource = z.infer<typeof resultSourceSchema>;

export const syncConfigSchema = z.strictObject({
  sources: z.array(resultSourceSchema).optional().describe("Repositories that `arena sync` loads."),
  defaults: z.boolean().optional().describe("False leaves out ComputeSDK's and StarSling's repositories."),
  cron: z
    .string()
    .regex(/^\s*(\S+\s+){4}\S+\s*$/, 'Give five cron fields, such as "0 6 * * *"')
    .optional()
    .describe("When a server syncs by itself, in UTC. Without it, it never does."),
});
export type SyncConfig = z.infer<typeof syncConfigSchema>;
