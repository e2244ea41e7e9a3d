import { randomBytes, randomUUID } from "node:crypto";
import { AdapterError, type Call, type Claim, type ResourceOwner } from "@arena/adapters";
import { formatMs } from "@arena/results";
import { plural } from "@arena/results/internal";
import type { Context } from "../config/context.ts";
import { type LedgerEntry, RENEW_EVERY_MS } from "../config/ledger.ts";
import { pause, type Timed, withDeadline } from "../internal/deadline.ts";
import { isUnreachable } from "../internal/errors.ts";
import { ownerOf, type Participant } from "../providers/participant.ts";
import { accountMark } from "./account.ts";
import { claimOf, destroyClaimed, inDestroyOrder, isSettled, SEARCHES_AT_ONCE } from "./destroy.ts";
import { ledgerOf } from "./file-ledger.ts";

/** Clean-up says what it is waiting for once it has taken this long, and again at longer intervals. */
const NOTICE_MS = { first: 3_000, again: 30_000 };

/** A create that is in the ledger. */
export interface Holding {
  readonly claim: Claim;
  /** Times the one attempt. At the deadline it rejects but goes on listening, so that a late arrival is known. */
  create<T extends { id: string }>(
    work: (claim: Claim, call: Call) => Promise<T>,
    stop: AbortSignal,
  ): Promise<Timed<T>>;
  /** Resolves once the id of what `create` gave has been written down, or could not be. */
  noted(): Promise<void>;
  /** Destroys what was made, and rejects if that cannot be confirmed. */
  dispose(): Promise<"destroyed" | "never-made" | "in-doubt">;
  /** For a caller that creates and destroys by itself: notes what was made. */
  made(id: string): void;
  /** For the same caller: drops the entry once nothing is left of it. */
  forget(): Promise<void>;
}

/** One run's hold on the ledger: every create goes through it, and it keeps their entries from a sweep until it ends. */
export class Lease {
  private readonly owner = randomUUID();
  private readonly open = new Map<LedgerEntry, ResourceOwner>();
  /** Entries whose clean-up was tried and failed, so that what they made may well be running. */
  private readonly failed = new Set<LedgerEntry>();
  private readonly retries = new Map<string, Promise<unknown>>();
  /** What clean-up is waiting for, by provider. */
  private readonly waits = new Map<string, { count: number; timer?: NodeJS.Timeout }>();
  private readonly timer: NodeJS.Timeout;

  constructor(
    private readonly context: Context,
    private readonly runId: string,
    private readonly onWaiting?: (message: string) => void,
  ) {
    // A missed renewal is made good by the next one.
    this.timer = setInterval(
      () =>
        ledgerOf(context)
          .renew(this.owner)
          .catch(() => {}),
      RENEW_EVERY_MS,
    ).unref();
  }

  /** Resolves once the entry is stored. */
  async hold(participant: Participant, request: unknown, timeoutMs: number): Promise<Holding> {
    const { limits } = this.context;
    const ledger = ledgerOf(this.context);
    const { adapter } = participant;
    const resources = ownerOf(adapter, request);
    const lateByMs = adapter.info.mode === "live" ? timeoutMs + limits.lateCreateMs : 0;
    const installation = await ledger.installation();
    const entry: LedgerEntry = {
      version: 1,
      key: randomBytes(16).toString("hex"),
      installation,
      owner: this.owner,
      runId: this.runId,
      provider: participant.id,
      kind: adapter.kind,
      config: participant.config,
      endpoint: adapter.info.endpoint,
      account: accountMark(adapter, this.context.env, installation),
      request,
      createdAt: new Date().toISOString(),
      settlesAt: new Date(Date.now() + lateByMs).toISOString(),
    };
    await ledger.add(entry);
    this.open.set(entry, resources);

    const claim = claimOf(entry);
    const listening = new AbortController();
    let answer: Promise<void> | undefined;
    let noting: Promise<void> | undefined;
    let refused = false;
    const remember = (id: string | undefined) => {
      if (id === undefined) return;
      entry.resourceId = id;
      // The label finds it too, so a failure to note the id loses nothing.
      noting = ledger.setResource(entry.key, id).catch(() => {});
    };
    const onError = (error: unknown) => {
      if (!AdapterError.is(error)) return;
      refused = error.nothingCreated;
      remember(error.resourceId);
    };

    return {
      claim,
      made: remember,
      noted: async () => answer?.then(() => noting),
      forget: () => this.forget(entry),
      create: (work, stop) =>
        withDeadline(timeoutMs, stop, () => {
          const creating = work(claim, { signal: listening.signal });
          // Noting the id waits a turn, to stay off the clock.
          answer = creating.then((made) => Promise.resolve(made.id)).then(remember, onError);
          return creating;
        }),
      dispose: () =>
        this.cleaning(entry.provider, limits.destroyMs, async () => {
          const pending = answer;
          if (pending) await withDeadline(limits.lateCreateMs, undefined, () => pending).catch(() => listening.abort());
          if (pending && !refused) return this.destroy(entry, limits.destroyMs);
          await this.forget(entry);
          return "never-made";
        }),
    };
  }

  /** Takes over what an earlier part of the same work left with a provider, if it is the same endpoint and account. */
  adopt({ id, adapter }: Participant, entries: readonly LedgerEntry[]): void {
    for (const entry of entries) {
      const same = entry.provider === id && entry.kind === adapter.kind && entry.endpoint === adapter.info.endpoint;
      if (!same || entry.account !== accountMark(adapter, this.context.env, entry.installation)) continue;
      this.open.set(entry, ownerOf(adapter, entry.request));
      if (entry.resourceId !== undefined) this.failed.add(entry);
    }
  }

  /** How many of a provider's resources could not be confirmed destroyed. */
  unconfirmed(provider: string): number {
    return [...this.failed].filter((entry) => entry.provider === provider).length;
  }

  /** Has another try at them. It gives an error if one remains, and never rejects. */
  retry(provider: string): Promise<unknown> {
    const entries = [...this.failed].filter((entry) => entry.provider === provider);
    const retry = this.retries.get(provider) ?? this.destroyAll(entries).finally(() => this.retries.delete(provider));
    this.retries.set(provider, retry);
    return retry;
  }

  /** Has a last try at whatever is left, waiting out a short outage, and gives what a sweep must still see to. */
  async end(): Promise<LedgerEntry[]> {
    const { limits } = this.context;
    const ledger = ledgerOf(this.context);
    const until = performance.now() + this.retryMs();
    await Promise.all(
      [...new Set([...this.open.keys()].map(({ provider }) => provider))].map((provider) => {
        const left = () => [...this.open.keys()].filter((entry) => entry.provider === provider);
        const destroy = async () => {
          while (isUnreachable(await this.destroyAll(left())) && performance.now() < until) {
            await pause(limits.quotaPauseMs);
          }
        };
        return this.cleaning(provider, this.retryMs(), destroy, left().length);
      }),
    );
    clearInterval(this.timer);
    // A lease that cannot be released lapses.
    await ledger.release(this.owner).catch(() => {});
    return [...this.open.keys()];
  }

  private retryMs(): number {
    const { destroyMs, lateCreateMs } = this.context.limits;
    return Math.min(destroyMs, lateCreateMs);
  }

  private async destroyAll(entries: readonly LedgerEntry[]): Promise<unknown> {
    const errors: unknown[] = [];
    const destroy = (entry: LedgerEntry) =>
      this.destroy(entry, this.retryMs()).catch((error) => void errors.push(error));
    // Searching stops once a whole batch has failed, so that a dead endpoint is not waited out for every batch.
    const search = async (unknown: LedgerEntry[]) => {
      while (unknown.length > 0) {
        const ends = await Promise.all(unknown.splice(0, SEARCHES_AT_ONCE).map(destroy));
        if (!ends.some(Boolean)) return;
      }
    };
    for (const group of inDestroyOrder(entries, ({ request }) => request)) {
      const known = group.filter(({ resourceId }) => resourceId !== undefined);
      await Promise.all([...known.map(destroy), search(group.filter(({ resourceId }) => resourceId === undefined))]);
    }
    return errors[0];
  }

  private async destroy(entry: LedgerEntry, limitMs: number): ReturnType<Holding["dispose"]> {
    const resources = this.open.get(entry);
    if (!resources) return "destroyed";
    // Only a search that began after the create could still arrive proves that it never did.
    const settled = isSettled(entry);
    const ids = await destroyClaimed(resources, entry, limitMs).catch((error) => {
      if (this.open.has(entry)) this.failed.add(entry);
      throw error;
    });
    this.failed.delete(entry);
    if (ids.length === 0 && !settled) return "in-doubt";
    await this.forget(entry);
    return ids.length > 0 ? "destroyed" : "never-made";
  }

  /** Runs the clean-up of `count` creates. If it takes long, it says what it is waiting for. */
  private async cleaning<T>(provider: string, limitMs: number, work: () => Promise<T>, count = 1) {
    const wait = this.waits.get(provider) ?? { count: 0 };
    this.waits.set(provider, wait);
    const say = () => {
      const what = `that nothing is left of ${plural(wait.count, "create")}`;
      this.onWaiting?.(`Clean-up is waiting for ${provider} to confirm ${what}, for up to ${formatMs(limitMs)}.`);
      wait.timer = setTimeout(say, NOTICE_MS.again);
    };
    if (wait.count === 0) wait.timer = setTimeout(say, NOTICE_MS.first);
    wait.count += count;
    try {
      return await work();
    } finally {
      wait.count -= count;
      if (wait.count === 0) clearTimeout(wait.timer);
    }
  }

  private async forget(entry: LedgerEntry): Promise<void> {
    this.open.delete(entry);
    this.failed.delete(entry);
    // An entry that outlives its resource is harmless: the next sweep finds nothing and drops it.
    await ledgerOf(this.context)
      .remove(entry.key)
      .catch(() => {});
  }
}
