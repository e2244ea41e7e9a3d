import { formatMs, type Run, type RunReason } from "@arena/results";
import { findFamily, valuesOf } from "@arena/results/internal";
import { median } from "@arena/scoring";
import type { LedgerEntry } from "../../config/ledger.ts";

/** Lag is worth a warning from half of the quickest provider's median, held within these bounds. */
const LAG_WARNING_MS = { least: 5, most: 50 };

function byProvider(entries: readonly LedgerEntry[]) {
  const counts = new Map<string, number>();
  for (const { provider } of entries) counts.set(provider, (counts.get(provider) ?? 0) + 1);
  return [...counts].map(([provider, count]) => ({ provider, count }));
}

export function earlierLeftovers(entries: readonly LedgerEntry[]): string | undefined {
  if (entries.length === 0) return undefined;
  const counts = byProvider(entries).map(({ provider, count }) => `${count} on ${provider}`);
  return `An earlier run may have left something running (${counts.join(", ")}). Run \`arena sweep\` to destroy it.`;
}

export function ownLeftovers(entries: readonly LedgerEntry[]): RunReason | undefined {
  return entries.length > 0 ? { code: "leftovers", on: byProvider(entries) } : undefined;
}

export function hostBottleneck({ host, family, providers, trials, conditions }: Run): string | undefined {
  const metric = findFamily(family).metrics.find(({ unit }) => unit === "ms");
  const halves = providers.flatMap(({ id }) => {
    const times = trials.flatMap((trial) => (metric && trial.provider === id ? valuesOf(trial, metric) : []));
    return times.length > 0 ? median(times) / 2 : [];
  });
  const lag = host?.eventLoopLag;
  if (!lag || lag.p99Ms < Math.max(LAG_WARNING_MS.least, Math.min(LAG_WARNING_MS.most, ...halves))) return undefined;
  return (
    `This machine, not the provider, may have been the bottleneck: its event loop ran ${formatMs(lag.p99Ms)} late ` +
    `at the 99th percentile. ${(conditions.concurrency ?? 1) > 1 ? "Lower --concurrency, or measure" : "Measure"} from a quieter machine.`
  );
}
