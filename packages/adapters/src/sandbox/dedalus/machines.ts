import { createHash } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import type { Claim } from "../../contracts/adapter.ts";
import { type Api, Refused } from "./api.ts";

/** A single machine has its phase under `status`; a create's reply and a list's items have it at the top. */
export const machine = z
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

export const orderedSpec = z.object({
  vcpu: z.number(),
  memoryGiB: z.number(),
  lifetimeMs: z.number(),
  image: z.string().optional(),
});
export type MachineSpec = z.infer<typeof orderedSpec> & { storageGiB: number };

/** Dedalus takes the id of an image that was imported into it, never a registry's reference. */
export const imageIdOf = (image: string | undefined) => (image && /^[\w.-]+$/.test(image) ? image : undefined);

export const pathOf = (id: string) => `/${encodeURIComponent(id)}`;

/** The same claim and order always give the same request, which is what lets it be sent again. */
export function orderMachine(api: Api, claim: Claim, order: MachineSpec, signal: AbortSignal): Promise<Machine> {
  const body = {
    vcpu: order.vcpu,
    memory_mib: Math.round(order.memoryGiB * 1024),
    storage_gib: order.storageGiB,
    autosleep: `${Math.ceil(order.lifetimeMs / 1000)}s`,
    image_id: imageIdOf(order.image),
  };
  const idempotencyKey = createHash("sha256").update(`${claim.installation}:${claim.key}`).digest("hex").slice(0, 32);
  return api.send({ method: "POST", path: "", body, idempotencyKey, reply: machine, signal });
}

export function getMachine(api: Api, id: string, signal: AbortSignal): Promise<Machine> {
  return api.send({ path: pathOf(id), reply: machine, signal });
}

const PASSING = ["accepted", "placement_pending", "starting", "running", "stopping", "sleeping"];

/** Polls from the machine as it was first reported, until it is in this phase or can no longer get there. */
export async function untilPhase(
  api: Api,
  first: Machine,
  phase: string,
  pollMs: number,
  signal: AbortSignal,
): Promise<void> {
  for (let now = first; now.phase !== phase; now = await getMachine(api, now.machine_id, signal)) {
    if (!PASSING.includes(now.phase ?? "")) {
      throw new Error(`The machine is ${now.phase} (${now.status?.last_error ?? "no reason given"}).`);
    }
    await sleep(pollMs, undefined, { signal });
  }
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
export async function orderAgain(api: Api, claim: Claim, order: MachineSpec, signal: AbortSignal): Promise<Machine> {
  for (;;) {
    try {
      return await orderMachine(api, claim, order, signal);
    } catch (error) {
      // Release 0.1.0 left the image out of its creates, and the key is good only with the same request.
      if (error instanceof Refused && error.status === 409 && imageIdOf(order.image)) {
        return orderAgain(api, claim, { ...order, image: undefined }, signal);
      }
      if (!(error instanceof Refused && error.status === 429 && /in-flight/.test(error.message))) throw error;
      await sleep(error.retryAfterMs ?? 250, undefined, { signal });
    }
  }
}
