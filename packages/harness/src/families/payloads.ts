import { totalmem } from "node:os";
import { AdapterError, type Payload, SetupError, type StorageAdapter } from "@arena/adapters";
import type { Participant } from "../providers/participant.ts";
import type { Brief } from "./plan.ts";

const GIB = 2 ** 30;
/** The rest is left for buffers that wait to be collected, and for everything else on the machine. */
const SHARE_OF_MEMORY = 0.5;

/** The trials that run at once. Throws if this machine cannot hold their bytes. */
export function trialsAtOnce({ conditions, trials }: Brief<unknown>, bytesATrial: number): number {
  const atOnce = Math.min(conditions.concurrency ?? 1, trials);
  const room = Math.min(totalmem(), process.constrainedMemory() || Infinity) * SHARE_OF_MEMORY;
  if (atOnce * bytesATrial <= room) return atOnce;
  throw new SetupError(
    `This run would hold ${((atOnce * bytesATrial) / GIB).toFixed(1)} GiB in memory, and this machine can spare ` +
      `${(room / GIB).toFixed(1)} GiB. Use smaller objects, or a lower --concurrency.`,
  );
}

/** A sandbox's conditions would stand in the record without having been applied. */
export function sandboxConditions({ conditions }: Brief<unknown>, { id, config }: Participant<StorageAdapter>) {
  if (conditions.region ?? config.region) {
    return `A store's region goes with its bucket. Leave out the region, or set it as providers.${id}.options.region.`;
  }
  const unusable = (["vcpu", "memoryGiB", "image"] as const).find((name) => conditions[name] ?? config[name]);
  if (unusable) return `An object store has no ${unusable}. Leave it out.`;
  return conditions.warmth === "warm" ? "An object store has no warm start. Leave out --warm." : undefined;
}

/** The storage adapters' code is loaded only by a run that needs it. */
export async function payloadTools() {
  const { hashOf, randomPayload } = await import("@arena/adapters/storage");
  async function verify(what: string, received: readonly Uint8Array[], sent: Payload): Promise<void> {
    const sizeBytes = received.reduce((sum, { length }) => sum + length, 0);
    if (sizeBytes !== sent.sizeBytes) {
      throw new AdapterError("wrong-output", `${what} gave ${sizeBytes} bytes of the ${sent.sizeBytes} uploaded.`);
    }
    const sha256 = await hashOf(received);
    if (sha256 === sent.sha256) return;
    throw new AdapterError("wrong-output", `${what} is corrupted: its SHA-256 is ${sha256}, not ${sent.sha256}.`);
  }
  return { randomPayload, verify };
}
