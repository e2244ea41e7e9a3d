import { AdapterError, type Claim, type ResourceOwner } from "@arena/adapters";
import { isSnapshotRequest } from "@arena/adapters/internal";
import { isExcuse } from "@arena/results/internal";
import type { LedgerEntry } from "../config/ledger.ts";
import { pause, withDeadline } from "../internal/deadline.ts";
import { isUnreachable, messageOf } from "../internal/errors.ts";

/** A search lists the account, and hundreds at once would be rate-limited or time out. */
export const SEARCHES_AT_ONCE = 10;
const MOST_ERRORS = 6;
const LONGEST_PAUSE_MS = 2_000;
/** One hung call must leave time for another. */
const SHARE_OF_LIMIT_A_CALL = 1 / 3;

export function claimOf({ installation, key, request }: LedgerEntry): Claim {
  return { installation, key, request };
}

/** Clean-up is not timed, so it may try again: until `attempt` gives a value, fails too often or runs out of time. */
async function persist<T>(limitMs: number, attempt: (call: { signal: AbortSignal }) => Promise<T | undefined>) {
  const end = performance.now() + limitMs;
  let errors = 0;
  let last: unknown = `it was still there after ${limitMs / 1000} s`;
  for (let waitMs = 25; ; waitMs = Math.min(waitMs * 2, LONGEST_PAUSE_MS)) {
    let retryAfterMs = 0;
    try {
      const { value } = await withDeadline(limitMs * SHARE_OF_LIMIT_A_CALL, undefined, attempt);
      if (value !== undefined) return value;
    } catch (error) {
      const refusal = AdapterError.is(error) ? error : undefined;
      // A rate limit passes by itself, and giving up on one would strand a whole burst.
      if (refusal?.failureClass !== "quota") errors++;
      retryAfterMs = refusal?.retryAfterMs ?? 0;
      last = error;
    }
    const leftMs = end - performance.now();
    if (leftMs <= 0 || errors === MOST_ERRORS) break;
    await pause(Math.min(Math.max(waitMs, retryAfterMs), leftMs));
  }
  // A refusal of our own key or account is not the provider's failure.
  const ours = AdapterError.is(last) && isExcuse(last.failureClass) ? last.failureClass : undefined;
  throw new AdapterError(ours ?? "unconfirmed-destroy", `Clean-up could not be confirmed: ${messageOf(last)}`, {
    unreachable: isUnreachable(last),
  });
}

/** Resolves only once the provider says that the resource is gone. */
export async function destroyConfirmed(owner: ResourceOwner, id: string, limitMs: number): Promise<void> {
  await persist(limitMs, async (call) => {
    // A destroy whose reply is an error may have worked all the same.
    const refusal = await owner.destroy(id, call).then(
      () => undefined,
      (error: unknown) => ({ error }),
    );
    const isThere = await owner.exists(id, call).catch((error) => Promise.reject(refusal?.error ?? error));
    if (!isThere) return true;
    if (refusal) throw refusal.error;
    return undefined;
  });
}

export function findClaimed(owner: ResourceOwner, entry: LedgerEntry, limitMs: number): Promise<string[]> {
  return persist(limitMs, (call) => owner.find(claimOf(entry), call));
}

/** Destroys whatever an entry's create made, and gives its ids. */
export async function destroyClaimed(owner: ResourceOwner, entry: LedgerEntry, limitMs: number): Promise<string[]> {
  const ids = entry.resourceId === undefined ? await findClaimed(owner, entry, limitMs) : [entry.resourceId];
  const ends = await Promise.allSettled(ids.map((id) => destroyConfirmed(owner, id, limitMs)));
  for (const end of ends) if (end.status === "rejected") throw end.reason;
  return ids;
}

export function isSettled(entry: LedgerEntry): boolean {
  return Date.now() >= Date.parse(entry.settlesAt);
}

/** Groups to be destroyed one after the other. A provider may refuse to delete a snapshot while a sandbox uses it. */
export function inDestroyOrder<T>(items: readonly T[], requestOf: (item: T) => unknown): T[][] {
  return [false, true].map((snapshots) => items.filter((item) => isSnapshotRequest(requestOf(item)) === snapshots));
}
