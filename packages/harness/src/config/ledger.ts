import { z } from "zod";
import { providerConfigSchema, providerKindSchema } from "./schema.ts";

/** Written before each create, and removed once whatever it made is confirmed gone. It holds no secret. */
export const ledgerEntrySchema = z.object({
  version: z.literal(1),
  /** The create's idempotency key and label. */
  key: z.string(),
  installation: z.string(),
  /** Who holds the lease: one for each time that a run is started or resumed. */
  owner: z.string(),
  runId: z.string(),
  provider: z.string(),
  kind: providerKindSchema,
  /** Enough to build the adapter again after the configuration file has changed. */
  config: providerConfigSchema,
  /** A sweep refuses to take another endpoint's word that the resource is gone. */
  endpoint: z.string().optional(),
  /** Nor, for a day, does it take the word of other keys, which may be another account's. */
  account: z.string().optional(),
  request: z.unknown().optional(),
  resourceId: z.string().optional(),
  createdAt: z.iso.datetime(),
  /** Until then a create that never answered may still arrive, so finding nothing proves nothing. */
  settlesAt: z.iso.datetime(),
});
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>;

/** An owner that has not renewed for this long is taken to be gone. */
export const LEASE_MS = 60_000;
export const RENEW_EVERY_MS = 5_000;

/** What may be running on someone's bill. A file by default; a table when workers share a database. */
export interface Ledger {
  /** Made once and kept: lower-case letters and digits. */
  installation(): Promise<string>;
  /** Resolves once the entry would survive a crash. It also starts or renews its owner's lease. */
  add(entry: LedgerEntry): Promise<void>;
  setResource(key: string, resourceId: string): Promise<void>;
  /** Removing an entry that is not there succeeds. */
  remove(key: string): Promise<void>;
  /** Extends the owner's lease. */
  renew(owner: string): Promise<void>;
  /** Ends the owner's lease now, which leaves its remaining entries to a sweep. */
  release(owner: string): Promise<void>;
  /** The entries whose owner is gone. */
  abandoned(): Promise<LedgerEntry[]>;
}
