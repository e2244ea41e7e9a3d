import { usageBill } from "@arena/engine";
import type { Participant } from "@arena/results";
import type { EvaluatedProvider, WaitShare } from "../types.ts";
import type { Question } from "./providers.ts";

type MonthlyCost = Pick<EvaluatedProvider, "usdPerHour" | "monthlyUsd" | "priceBasis" | "estimatedPrice" | "priceDate">;

/** What the question's usage costs on a provider, at the size that it gave. With no price there is no bill. */
export function billOf(
  { id, adapter = id, requested, observed, price }: Participant,
  { mode, usage, region, config }: Question,
  waitShares: readonly WaitShare[],
): MonthlyCost {
  if (mode === "local") return { usdPerHour: 0, monthlyUsd: null, estimatedPrice: false };
  const sizeOf = (name: "vcpu" | "memoryGiB") => observed?.[name] ?? requested?.[name] ?? usage[name];
  const given = { ...usage, vcpu: sizeOf("vcpu"), memoryGiB: sizeOf("memoryGiB") };
  const bootSeconds = (waitShares.find(({ phase }) => phase === "start-up")?.ms ?? 0) / 1000;
  const own = config?.providers[id];
  const bill = usageBill(adapter, given, { rates: own?.rates, region: own?.region ?? region, bootSeconds });
  return {
    usdPerHour: bill && price ? price.usdPerSecond * 3600 : null,
    monthlyUsd: bill?.usd ?? null,
    priceBasis: bill?.basis,
    estimatedPrice: bill?.estimated ?? false,
    priceDate: bill?.priceDate,
  };
}
