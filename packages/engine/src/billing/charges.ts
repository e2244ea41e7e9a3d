import { type PriceOptions, peersTariff, pricingOf, sizeOf } from "../providers/prices/price.ts";
import { purchase, type Size, type Tariff } from "../providers/prices/tariff.ts";
import { SECONDS_A_MONTH, type Terms } from "../providers/prices/terms.ts";
import { activityOf } from "./activity.ts";
import { type MeterReading, meter, NEVER_SLEEPS } from "./meter.ts";

/** Daytona's default, for the providers that bill a disk and publish no default. */
export const ASSUMED_DISK_GIB = 3;

/** One line of a session's bill: a quantity of something, for some seconds, at a rate. */
export interface Charge {
  item: "cpu" | "memory" | "sandbox" | "create" | "disk" | "stored";
  quantity: number;
  rate: number;
  /** 1 for a create. */
  seconds: number;
  usd: number;
  /** The part that pays for running commands. */
  computeUsd: number;
}

/** Prices a meter's reading. Charges of nothing are left out. */
export function chargesOf(
  reading: MeterReading,
  tariff: Tariff,
  terms: Terms,
  wanted: Size & { diskGiB?: number },
): Charge[] {
  const { billedSeconds, billedCpuSeconds, runningSeconds, asleepSeconds, busySeconds } = reading;
  const bought = purchase(tariff, wanted);
  const diskGiB = wanted.diskGiB ?? terms.diskGiB ?? ASSUMED_DISK_GIB;
  const diskSeconds = runningSeconds + (terms.freesDiskWhenPaused ? 0 : asleepSeconds);
  const charge = (item: Charge["item"], quantity: number, rate = 0, seconds = 1, workSeconds = 0): Charge => ({
    item,
    quantity,
    rate,
    seconds,
    usd: quantity * rate * seconds,
    computeUsd: quantity * rate * Math.min(seconds, workSeconds),
  });
  const cpuWork = tariff.activeCpuFloor === undefined ? busySeconds : reading.usedCpuSeconds;
  const memoryGiB = billedSeconds > 0 ? reading.gibSeconds / billedSeconds : 0;
  return [
    charge("cpu", bought.vcpu, bought.cpuUsdPerSecond / bought.vcpu, billedCpuSeconds, cpuWork),
    charge("memory", memoryGiB, bought.memoryUsdPerSecond / bought.memoryGiB, billedSeconds, busySeconds),
    charge("sandbox", 1, tariff.usdPerSandboxSecond, billedSeconds, busySeconds),
    charge("create", reading.creates, tariff.usdPerCreate, 1, 1),
    charge("disk", diskGiB, (terms.usdPerDiskGiBHour ?? 0) / 3600, diskSeconds),
    charge("stored", terms.storedGiB ?? diskGiB, (terms.usdPerStoredGiBMonth ?? 0) / SECONDS_A_MONTH, asleepSeconds),
  ].filter(({ usd }) => usd > 0);
}

export const totalUsd = (charges: readonly Charge[], part: "usd" | "computeUsd" = "usd"): number =>
  charges.reduce((total, charge) => total + charge[part], 0);

/**
 * What one fully busy sandbox that lives this long adds to the bill, which on your own server is nothing.
 * A provider with no price gets the peers' median, so that a spending limit still binds it.
 */
export function billUsd(
  provider: string,
  size: Partial<Size>,
  lifetimeMs: number,
  rates?: PriceOptions["rates"],
  region?: string,
): number {
  const wanted = sizeOf(size);
  const { tariff, terms } = pricingOf(provider, { rates, region }) ?? { tariff: peersTariff(wanted), terms: {} };
  const seconds = lifetimeMs / 1000;
  const life = activityOf([0, seconds, 0], { calls: 1, cpuSeconds: seconds * wanted.vcpu });
  const reading = meter([life], 1, { tariff, size: purchase(tariff, wanted), bootSeconds: 0, policy: NEVER_SLEEPS });
  return totalUsd(chargesOf(reading, tariff, terms, wanted));
}
