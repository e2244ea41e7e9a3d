import type { Conditions, Participant } from "@arena/results";
import { priceFor } from "../loop/budget.ts";
import type { Contestant } from "../providers/contestant.ts";
import type { Plan } from "../steps/plan.ts";
import type { Redact } from "../trial/redact.ts";
import { tcpConnectMs } from "./host.ts";

/** A provider's entry in the record, once its adapter has loaded. */
export async function describeContestant(
  contestant: Contestant,
  { plan, conditions, signal, redact }: { plan: Plan; conditions: Conditions; signal: AbortSignal; redact: Redact },
): Promise<Participant> {
  const { id, adapter, config } = contestant;
  const { info } = adapter;
  const { vcpu, memoryGiB, region, image } = config;
  const requested = JSON.parse(JSON.stringify({ vcpu, memoryGiB, region, image })) as Conditions;
  const notes = [...new Set([...info.notes, ...(plan.notes?.(contestant) ?? [])])].map(redact);
  return {
    id,
    name: id === info.id ? info.name : `${id} (${info.name})`,
    adapter: info.id,
    isolation: info.isolation,
    sdk: info.sdk,
    endpoint: info.endpoint && redact(info.endpoint),
    tcpConnectMs: info.endpoint === undefined ? undefined : await tcpConnectMs(info.endpoint, signal),
    requested: Object.keys(requested).length > 0 ? requested : undefined,
    notes: notes.length > 0 ? notes : undefined,
    unranked: info.unranked,
    price: priceFor(contestant, conditions),
  };
}
