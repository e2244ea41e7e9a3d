import { hostname } from "node:os";
import type { Ledger, LedgerEntry } from "@arena/harness";
import { LEASE_MS, ledgerEntrySchema } from "@arena/harness/internal";
import { and, eq, isNotNull, isNull, or } from "drizzle-orm";
import { type Db, secondsFromNow } from "../database/database.ts";
import { keptValue } from "../database/kept.ts";
import { ledgerEntries as entries } from "../database/tables/queue.ts";
import { hasLapsed } from "./recovery.ts";

const LEASE_SECONDS = LEASE_MS / 1000;

interface LedgerHolder {
  worker: string;
  /** Whether the sandboxes that it adds are on this machine. */
  local: boolean;
  /** Runs a query, through an outage if it can. */
  persist<T>(query: () => Promise<T>): Promise<T>;
}

/** The ledger that workers share. Every write can be repeated, since one whose answer is lost is tried again. */
export class TableLedger implements Ledger {
  constructor(
    private readonly db: Db,
    private readonly holder: LedgerHolder,
  ) {}

  installation(): Promise<string> {
    return this.holder.persist(() => keptValue(this.db, "installation"));
  }

  async add(entry: LedgerEntry): Promise<void> {
    const { worker, local, persist } = this.holder;
    const { key, owner } = entry;
    const row = {
      key,
      owner,
      worker,
      entry,
      machine: local ? hostname() : null,
      leaseUntil: secondsFromNow(LEASE_SECONDS),
    };
    await persist(async () => this.db.insert(entries).values(row).onConflictDoNothing());
  }

  async setResource(key: string, resourceId: string): Promise<void> {
    await this.holder.persist(async () => this.db.update(entries).set({ resourceId }).where(eq(entries.key, key)));
  }

  async remove(key: string): Promise<void> {
    await this.holder.persist(async () => this.db.delete(entries).where(eq(entries.key, key)));
  }

  async renew(owner: string): Promise<void> {
    const held = and(eq(entries.owner, owner), isNotNull(entries.leaseUntil));
    await this.db
      .update(entries)
      .set({ leaseUntil: secondsFromNow(LEASE_SECONDS) })
      .where(held);
  }

  async release(owner: string): Promise<void> {
    await this.holder.persist(async () =>
      this.db.update(entries).set({ leaseUntil: null }).where(eq(entries.owner, owner)),
    );
  }

  async abandoned(): Promise<LedgerEntry[]> {
    const ownerGone = or(isNull(entries.leaseUntil), hasLapsed(entries.leaseUntil, LEASE_SECONDS));
    const inReach = or(isNull(entries.machine), eq(entries.machine, hostname()));
    const rows = await this.db.select().from(entries).where(and(ownerGone, inReach));
    return rows.map(({ entry, resourceId }) => ({
      ...ledgerEntrySchema.parse(entry),
      ...(resourceId !== null && { resourceId }),
    }));
  }
}
