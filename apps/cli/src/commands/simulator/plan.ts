import { existsSync } from "node:fs";
import { type PlanRequest, plan, planView, timelinesOf } from "@arena/engine";
import { print, printJson } from "../../terminal/text.ts";
import { viewText } from "../../terminal/view.ts";
import { UsageError } from "../../usage.ts";
import { type RequireFlag, type UsageFlags, usageFrom } from "../../usage-flags.ts";
import { loadProfiles, type ProfileFlags } from "./profiles-flag.ts";

export interface PlanFlags extends ProfileFlags, UsageFlags, RequireFlag {
  trace?: string;
  vcpu?: number;
  memory?: number;
  concurrency?: number;
  region?: string;
  providers?: string[];
  details?: boolean;
  config?: string;
}

// The harness is slow to load, and most plans need neither a configuration nor a trace.
const harness = () => import("@arena/harness");

async function loadConfigured(path: string | undefined): Promise<PlanRequest["configured"]> {
  if (path === undefined && !existsSync("arena.config.json")) return undefined;
  const { providers } = await (await harness()).loadConfig(path);
  return Object.fromEntries(Object.entries(providers).filter(([, { kind = "sandbox" }]) => kind === "sandbox"));
}

async function loadTimelines({ trace, sessionLength, callsPerSession, busyShare }: PlanFlags) {
  if (trace === undefined) return undefined;
  if ((sessionLength ?? callsPerSession ?? busyShare) !== undefined) {
    throw new UsageError(
      "--trace gives the sessions, so leave out --session-length, --calls-per-session and --busy-share.",
    );
  }
  return timelinesOf(await (await harness()).loadTraces(trace));
}

export async function showPlan(flags: PlanFlags): Promise<void> {
  const { vcpu, memory, concurrency, region, providers, require, details = false } = flags;
  const traced = await loadTimelines(flags);
  const result = plan({
    concurrency,
    ...usageFrom(flags),
    vcpu,
    memoryGiB: memory,
    region,
    providers,
    require,
    timelines: traced?.timelines,
    profiles: await loadProfiles(flags.profiles),
    configured: await loadConfigured(flags.config),
  });
  result.warnings.push(...(traced?.warnings ?? []));
  if (flags.json) printJson(result);
  else print(viewText(planView(result), { details }));
}
