import type { Size } from "@arena/adapters";
import { billUsd, knownPrice } from "@arena/engine";
import type { Conditions, Observed, Participant as ParticipantRecord } from "@arena/results";
import { DEFAULT_SIZE } from "@arena/results/internal";
import type { Participant } from "./participant.ts";

/** The size that a provider is asked for: its own configuration first, then the run's. */
export function requestedSize({ config }: Participant, conditions: Conditions): Size {
  return {
    vcpu: config.vcpu ?? conditions.vcpu ?? DEFAULT_SIZE.vcpu,
    memoryGiB: config.memoryGiB ?? conditions.memoryGiB ?? DEFAULT_SIZE.memoryGiB,
  };
}

/** The size that a provider really gives: as it was observed, or else as its adapter foresees, or else as asked. */
export function givenSize(participant: Participant, conditions: Conditions, observed: Observed = {}): Size {
  const { vcpu, memoryGiB } = participant.imagePlan?.size ?? requestedSize(participant, conditions);
  return { vcpu: observed.vcpu ?? vcpu, memoryGiB: observed.memoryGiB ?? memoryGiB };
}

const regionOf = ({ config }: Participant, conditions: Conditions) => config.region ?? conditions.region;

/** The user's own rate, or else the list price. Undefined with neither, and for anything but a sandbox. */
export function priceFor(
  participant: Participant,
  conditions: Conditions,
  observed?: Observed,
): ParticipantRecord["price"] {
  const { kind, info } = participant.adapter;
  if (kind !== "sandbox") return undefined;
  if (info.mode === "local") return { usdPerSecond: 0, estimated: false };
  return knownPrice(
    info.id,
    givenSize(participant, conditions, observed),
    participant.config.rates,
    regionOf(participant, conditions),
  );
}

/** What a budget sets aside for a sandbox that lives this long. With no price, that is the other providers' median. */
export function billFor(participant: Participant, conditions: Conditions, ms: number, observed?: Observed): number {
  const { id, mode } = participant.adapter.info;
  if (mode === "local") return 0;
  return billUsd(
    id,
    givenSize(participant, conditions, observed),
    ms,
    participant.config.rates,
    regionOf(participant, conditions),
  );
}
