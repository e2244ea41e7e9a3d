import type { Redact } from "@arena/adapters/internal";
import type { Conditions, Participant as ParticipantRecord } from "@arena/results";
import type { Context } from "../../config/context.ts";
import type { FamilyPlan } from "../../families/plan.ts";
import { tcpConnectMs } from "../../internal/tcp.ts";
import { priceFor } from "../../providers/billing.ts";
import type { Participant } from "../../providers/participant.ts";
import { roundFigure } from "../trial.ts";

/** A provider's entry in the record, once its adapter has loaded. */
export async function describeParticipant(
  participant: Participant,
  { plan, conditions }: { plan: FamilyPlan; conditions: Conditions },
  { signal, session }: Context,
  redact: Redact,
): Promise<ParticipantRecord> {
  const { id, adapter, config, imagePlan, image: name } = participant;
  const { info } = adapter;
  const { vcpu, memoryGiB, region, image } = config;
  const requested = JSON.parse(JSON.stringify({ vcpu, memoryGiB, region, image })) as Conditions;
  const notes = [...new Set([...info.notes, ...(plan.notes?.(participant) ?? [])])].map(redact);
  const { endpoint } = info;
  const connectMs = endpoint && (await session.keep(["tcp", endpoint], () => tcpConnectMs(endpoint, signal)));
  const chosen = imagePlan && name !== undefined && name !== (image ?? conditions.image);
  return {
    id,
    name: id === info.id ? info.name : `${id} (${info.name})`,
    adapter: info.id,
    isolation: info.isolation,
    sdk: info.sdk,
    endpoint: endpoint && redact(endpoint),
    tcpConnectMs: connectMs ? roundFigure(connectMs) : undefined,
    requested: Object.keys(requested).length > 0 ? requested : undefined,
    chosenImage: chosen ? { name, origin: imagePlan.action === "build" ? "built" : "stock" } : undefined,
    notes: notes.length > 0 ? notes : undefined,
    unranked: info.unranked,
    reasons: info.redirectedTo === undefined ? undefined : { redirectedTo: redact(info.redirectedTo) },
    notOffered: plan.notOffered?.(participant),
    price: priceFor(participant, conditions),
  };
}
