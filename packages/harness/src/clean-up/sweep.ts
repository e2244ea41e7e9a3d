import { SetupError } from "@arena/adapters";
import { isSnapshotRequest, redactor } from "@arena/adapters/internal";
import { type Context, contextOf } from "../config/context.ts";
import type { LedgerEntry } from "../config/ledger.ts";
import type { HarnessOptions } from "../config/request.ts";
import { withDeadline } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import { describeProblems } from "../providers/field.ts";
import { buildParticipant, ownerOf, type Participant } from "../providers/participant.ts";
import { accountMark } from "./account.ts";
import { destroyClaimed, findClaimed, inDestroyOrder, isSettled, SEARCHES_AT_ONCE } from "./destroy.ts";
import { ledgerOf } from "./file-ledger.ts";

export interface Swept {
  provider: string;
  kind: LedgerEntry["kind"];
  /** True for a sandbox's snapshot, which is deleted after the sandboxes. */
  snapshot?: boolean;
  runId: string;
  key: string;
  createdAt: string;
  resourceIds: string[];
  /**
   * `gone`: nothing was left. `pending`: nothing was found, but the create may still arrive, so the entry is kept.
   * `failed`: it may still be running, and the entry is kept.
   */
  result: "destroyed" | "would-destroy" | "gone" | "pending" | "failed";
  reason?: string;
}

export interface SweepOptions extends HarnessOptions {
  /** Lists what would be destroyed, and changes nothing. */
  dryRun?: boolean;
}

type Finding = Pick<Swept, "result" | "resourceIds" | "reason">;

/** Keys also change by being replaced, and such an entry must not stay for ever. */
const OTHER_KEYS_MS = 24 * 3_600_000;

async function connect(entry: LedgerEntry, { env, limits }: Context): Promise<Participant> {
  // The entry shows that the user allowed this adapter to run, and a sweep only stops things.
  const participant = await buildParticipant(entry.provider, entry.config, entry.kind, {
    ...env,
    ARENA_LOCAL_EXEC: "1",
  });
  if (!participant) throw new SetupError(`There is no adapter for ${entry.provider}. Upgrade Arena, and sweep again.`);
  const { adapter } = participant;
  const problems = await adapter.check();
  if (problems.length > 0) throw new SetupError(describeProblems(problems));
  if (adapter.info.endpoint !== entry.endpoint) {
    throw new SetupError(
      `It was made at ${entry.endpoint}, but ${entry.provider} now points elsewhere. Point it back.`,
    );
  }
  await withDeadline(limits.loadMs, undefined, async (call) => adapter.load?.(call));
  return participant;
}

async function sweepOne(
  entry: LedgerEntry,
  { adapter }: Participant,
  context: Context,
  dryRun: boolean,
): Promise<Finding> {
  const { env, limits } = context;
  const ledger = ledgerOf(context);
  const owner = ownerOf(adapter, entry.request);
  const settled = entry.resourceId !== undefined || isSettled(entry);
  const living = async (id: string) => {
    const { value } = await withDeadline(limits.commandMs, undefined, (call) => owner.exists(id, call));
    return value ? [id] : [];
  };
  if (dryRun) {
    // Finding by a resent create could itself make something, which a dry run must not.
    if (entry.resourceId === undefined && adapter.kind === "sandbox" && !adapter.list) {
      return { result: "would-destroy", resourceIds: [], reason: "Only a real sweep can look for this one." };
    }
    const { resourceId } = entry;
    const resourceIds = await (resourceId === undefined
      ? findClaimed(owner, entry, limits.destroyMs)
      : living(resourceId));
    return { resourceIds, result: resourceIds.length > 0 ? "would-destroy" : settled ? "gone" : "pending" };
  }
  const wasThere = entry.resourceId === undefined || (await living(entry.resourceId).catch(() => [""])).length > 0;
  const ids = await destroyClaimed(owner, entry, limits.destroyMs);
  if (ids.length === 0 && !settled) {
    return { result: "pending", resourceIds: [], reason: `Sweep again after ${entry.settlesAt}.` };
  }
  const found = wasThere && ids.length > 0;
  const otherKeys = entry.account !== undefined && entry.account !== accountMark(adapter, env, entry.installation);
  if (!found && otherKeys && Date.now() < Date.parse(entry.createdAt) + OTHER_KEYS_MS) {
    throw new SetupError(
      "It was made with other keys, and these cannot see it. Sweep with the keys that the run used.",
    );
  }
  await ledger.remove(entry.key);
  return found ? { result: "destroyed", resourceIds: ids } : { result: "gone", resourceIds: [] };
}

/** Destroys what this installation's ended runs left behind. A run that is still going is never touched. */
export async function sweep({ dryRun = false, ...options }: SweepOptions = {}): Promise<Swept[]> {
  const context = contextOf(options);
  const connections = new Map<string, Promise<Participant>>();
  const swept: Swept[] = [];
  const work = async (queue: LedgerEntry[]) => {
    for (let entry = queue.shift(); entry && !context.signal.aborted; entry = queue.shift()) {
      const { provider, kind, config, endpoint, runId, key, createdAt } = entry;
      const target = JSON.stringify([provider, kind, config, endpoint]);
      const connection = connections.get(target) ?? connect(entry, context);
      connections.set(target, connection);
      let participant: Participant | undefined;
      let finding: Finding;
      try {
        participant = await connection;
        finding = await sweepOne(entry, participant, context, dryRun);
      } catch (error) {
        const reason = redactor(context.env, participant?.adapter.info.secretVariables ?? [])(messageOf(error));
        finding = { result: "failed", resourceIds: entry.resourceId === undefined ? [] : [entry.resourceId], reason };
      }
      const snapshot = isSnapshotRequest(entry.request) && { snapshot: true };
      swept.push({ provider, kind, ...snapshot, runId, key, createdAt, ...finding });
    }
  };
  for (const queue of inDestroyOrder(await ledgerOf(context).abandoned(), ({ request }) => request)) {
    await Promise.all(Array.from({ length: SEARCHES_AT_ONCE }, () => work(queue)));
  }
  await Promise.allSettled([...connections.values()].map(async (made) => (await made).adapter.close?.()));
  return swept;
}
