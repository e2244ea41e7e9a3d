import { SetupError, type Size } from "@arena/adapters";
import { PLAN_LIMITS } from "@arena/engine";
import { formatSize } from "@arena/results";
import { sizesDiffer, unknownName } from "@arena/results/internal";
import type { Config } from "../config/schema.ts";
import { holdsSize, limitsOf } from "../providers/account-limits.ts";
import { givenSize } from "../providers/billing.ts";
import { configOf, namesOf, type Participant } from "../providers/participant.ts";
import type { Measuring, Simulation } from "../run/resolve.ts";
import type { EvaluateRequest, SizedProvider } from "./types.ts";

/** Sizes of one provider take turns, and every further pair widens all the intervals. */
const MOST_SIZES = 6;

export const sizeName = ({ vcpu, memoryGiB }: Size) => `${vcpu}x${memoryGiB}`;

function checkSizes({ sizes = [], conditions = {} }: EvaluateRequest): void {
  if ((conditions.vcpu ?? conditions.memoryGiB) !== undefined)
    throw new SetupError("--sizes gives each size's vCPUs and memory. Leave --vcpu and --memory out.");
  if (sizes.length === 0 || sizes.length > MOST_SIZES)
    throw new SetupError(`Give --sizes from 1 to ${MOST_SIZES} sizes.`);
  if (new Set(sizes.map(sizeName)).size < sizes.length)
    throw new SetupError("--sizes names a size twice. Give each once.");
  for (const size of sizes) {
    for (const name of ["vcpu", "memoryGiB"] as const) {
      const { label, min, max } = PLAN_LIMITS[name];
      if (!(size[name] >= min && size[name] <= max))
        throw new SetupError(`--sizes ${sizeName(size)}: ${label} must be from ${min} to ${max}.`);
    }
  }
}

/** Makes each provider at each size a provider of its own, such as `e2b-1x2`, which is then compared like any other. */
export function withSizes(request: EvaluateRequest, config: Config) {
  const sized = new Map<string, SizedProvider>();
  if (!request.sizes) return { providers: request.providers, config, sized };
  checkSizes(request);
  const known = namesOf("sandbox", config);
  const providers = { ...config.providers };
  for (const provider of request.providers) {
    if (!known.includes(provider)) throw new SetupError(unknownName("sandbox provider", provider, known));
    const own = configOf(config, provider);
    for (const { vcpu, memoryGiB } of request.sizes) {
      const id = `${provider}-${sizeName({ vcpu, memoryGiB })}`;
      const adapter = own.module ? undefined : (own.adapter ?? provider);
      providers[id] = { ...own, adapter, ...configOf(config, id), vcpu, memoryGiB };
      sized.set(id, { provider, vcpu, memoryGiB });
    }
  }
  return { providers: [...sized.keys()], config: { ...config, providers }, sized };
}

function whyNot(participant: Participant, { provider, ...asked }: SizedProvider, job: Measuring): string | undefined {
  const { adapter } = participant;
  if (adapter.kind === "sandbox" && adapter.enforcesSize === false)
    return `${provider} cannot hold a sandbox to a size. Compare sizes on a cloud, or on the container provider with its limits on.`;
  const given = givenSize(participant, job.conditions);
  if (sizesDiffer(given.vcpu, asked.vcpu) || sizesDiffer(given.memoryGiB, asked.memoryGiB))
    return `${provider} would give ${formatSize(given)} for ${sizeName(asked)}. Ask for sizes that it sells, and name no image that fixes the size.`;
  if (holdsSize(limitsOf(participant), given)) return undefined;
  return `Your ${provider} account cannot hold ${sizeName(asked)}. Leave that size out, or set providers.${provider}.limits in arena.config.json if it can.`;
}

/** Refuses, before anything is spent, a size that would not be the one that ran. */
export function refuseUnmetSizes(sized: ReadonlyMap<string, SizedProvider>, job: Measuring | Simulation): void {
  if (sized.size === 0) return;
  if (job.mode === "simulated") throw new SetupError("Sizes are never simulated. Set ARENA_LIVE=1 and measure them.");
  const refusals = job.participants.flatMap((each) => whyNot(each, sized.get(each.id) as SizedProvider, job) ?? []);
  if (refusals.length > 0) throw new SetupError([...new Set(refusals)].join("\n"));
}
