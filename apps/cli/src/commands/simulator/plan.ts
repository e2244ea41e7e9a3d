import { type Plan, type PlanRow, plan } from "@arena/engine";
import { formatMs, formatPercent, formatUsd } from "@arena/results";
import { modeLine } from "../../terminal/mode.ts";
import { style } from "../../terminal/style.ts";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import type { UsageFlags } from "../../usage-flags.ts";
import { left, right } from "./columns.ts";
import { loadProfiles, type ProfileFlags } from "./profiles-flag.ts";

export interface PlanFlags extends ProfileFlags, UsageFlags {
  vcpu?: number;
  memory?: number;
  providers?: string[];
}

function markOf({ provisional, cheapest, fastest, bestTradeOff }: PlanRow): string {
  if (provisional) return style("dim", "provisional");
  const marks = [cheapest && "cheapest", fastest && "fastest"].filter(Boolean).join(", ");
  return bestTradeOff ? style("green", marks || "trade-off") : marks;
}

function planTable({ rows }: Plan): string {
  const cells = rows.map((row) => {
    const about = row.assumed.length > 0 ? "~" : "";
    return [
      plain(row.name),
      formatUsd(row.monthlyUsd, row.estimated),
      about + formatMs(row.waitMs),
      about + formatMs(row.monthlyWaitMs),
      markOf(row),
      row.priceDate ?? "",
      row.rules.join("; "),
    ];
  });
  const figures = right("Bill a month", "Wait a session", "Wait a month");
  return table([...left("Provider"), ...figures, ...left("Best", "Price of", "Billing")], cells);
}

export async function showPlan({ json, profiles, sessionLength, memory, ...rest }: PlanFlags): Promise<void> {
  const result = plan({
    ...rest,
    sessionSeconds: sessionLength,
    memoryGiB: memory,
    profiles: await loadProfiles(profiles),
  });
  if (json) return printJson(result);
  const { sessionsPerDay, sessionSeconds, callsPerSession, cpuUse, vcpu, memoryGiB } = result.usage;
  const caveats = result.rows.flatMap((row) =>
    row.caveats.length > 0 ? plain(`  ${row.name}: ${row.caveats.join(" ")}`) : [],
  );
  print(
    modeLine(result.mode),
    `${sessionsPerDay} sessions a day of ${sessionSeconds} s and ${callsPerSession} calls each, ` +
      `at ${vcpu} vCPU and ${memoryGiB} GiB, with ${formatPercent(cpuUse)} CPU use.`,
    "",
    planTable(result),
    "",
    style("dim", "A trade-off is a provider that no other beats on both bill and wait."),
    style("dim", "* The price is an estimate. ~ The start-up or round trip is assumed, not measured."),
    "",
    "Assumptions:",
    ...result.assumptions.map((line) => `  ${line}`),
    ...(caveats.length > 0 ? ["", "About the prices:", ...caveats] : []),
  );
}
