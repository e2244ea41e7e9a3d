import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Claim } from "../../contracts/adapter.ts";
import { type Api, Refused } from "./api.ts";

/** A single machine has its phase under `status`; a create's reply and a list's items have it at the top. */
const machine = z
  .object({
    machine_id: z.string().min(1),
    vcpu: z.number(),
    memory_mib: z.number(),
    phase: z.string().optional(),
    status: z.object({ phase: z.string(), last_error: z.string().optional() }).optional(),
  })
  .transform((each) => ({ ...each, phase: each.phase ?? each.status?.phase }));
export type Machine = z.infer<typeof machine>;

const page = z.object({ items: z.array(machine).nullable(), next_cursor: z.string().optional() });

export const sizeAndLifetime = z.object({ vcpu: z.number(), memoryGiB: z.number(), lifetimeMs: z.number() });
export type Order = z.infer<typeof sizeAndLifetime> & { storageGiB: number };

export const pathOf = (id: string) => `/${encodeURIComponent(id)}`;

/** The same claim and order always give the same request, which is what lets it be sent again. */
export function orderMachine(api: Api, claim: Claim, order: Order, signal: AbortSignal): Promise<Machine> {
  const body = {
    vcpu: order.vcpu,
    memory_mib: Math.round(order.memoryGiB * 1024),
    storage_gib: order.storageGiB,
    autosleep: `${Math.ceil(order.lifetimeMs / 1000)}s`,
  };
  const idempotencyKey = createHash("sha256").update(`${claim.installation}:${claim.key}`).digest("hex").slice(0, 32);
  return api.send({ method: "POST", path: "", body, idempotencyKey, reply: machine, signal });
}

export function getMachine(api: Api, id: string, signal: AbortSignal): Promise<Machine> {
  return api.send({ path: pathOf(id), reply: machine, signal });
}

export function deleteMachine(api: Api, id: string, signal: AbortSignal): Promise<unknown> {
  return api.send({ method: "DELETE", path: pathOf(id), reply: z.unknown(), signal });
}

export async function livingIds(api: Api, signal: AbortSignal): Promise<Set<string>> {
  const ids = new Set<string>();
  let cursor: string | undefined;
  do {
    const path = cursor ? `?${new URLSearchParams({ cursor })}` : "";
    const { items, next_cursor } = await api.send({ path, reply: page, signal });
    for (const each of items ?? []) if (each.phase !== "destroyed") ids.add(each.machine_id);
    cursor = next_cursor;
  } while (cursor);
  return ids;
}

/** Sends a create again, waiting for as long as the first is still in flight. */
export async function orderAgain(api: Api, claim: Claim, order: Order, signal: AbortSignal): Promise<Machine> {
  for (;;) {
    try {
      return await orderMachine(api, claim, order, signal);
    } catch (error) {
      if (!(error instanceof Refused && error.status === 429 && /in-flight/.test(error.message))) throw error;
      await sleep(error.retryAfterMs ?? 250, undefined, { signal });
    }
  }
}
