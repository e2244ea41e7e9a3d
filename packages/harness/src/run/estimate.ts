import { formatUsd } from "@arena/results/internal";
import { type Context, contextOf } from "../config/context.ts";
import type { RunMode, RunOptions, RunRequest } from "../config/request.ts";
import { billFor, priceFor } from "../providers/billing.ts";
import type { Missing } from "../providers/field.ts";
import { buildOf, recall, whyNoBuild } from "../providers/images.ts";
import { type Measuring, resolveTogether } from "./resolve.ts";

/** Both figures are null where Arena has no prices. */
export interface Bill {
  trials: number;
  /** From an assumed length of trial. */
  typicalUsd: number | null;
  /** If every sandbox ran to the end of its lifetime. Top-ups for excused trials are not in it. */
  atMostUsd: number | null;
}

/** An image that a run needs built. */
export interface PlannedBuild {
  provider: string;
  vcpu: number;
  memoryGiB: number;
  baseImage: string;
  /** For the user's own work: their Dockerfile's path, or null for the default recipe. */
  dockerfile?: string | null;
  /** What stays in the account, and how to remove it. */
  keeps: string;
  /** The image of an earlier build, which is used if the provider still has it. */
  remembered?: string;
}

export interface Estimate extends Bill {
  mode: RunMode;
  providers: (Bill & { provider: string; estimatedPrice: boolean })[];
  skipped: { provider: string; reason: string }[];
  /** Why the run would be refused for its budget, if it would. */
  budgetTooSmall?: string;
  /** Set where the number of trials is open, so that `atMostUsd` is the budget. */
  limitedByBudget?: boolean;
  builds?: PlannedBuild[];
  /** What cannot fit an account's limits, and what else is said before anything is spent. */
  warnings?: string[];
  /** The files that the Dockerfile copies, which go to each provider that builds it. */
  buildContext?: { folder: string; files: { path: string; bytes: number }[] };
  /** With `quote`: what must be put right before the run can start. */
  missing?: Missing[];
}

export interface EstimateOptions extends RunOptions {
  /** Lists what is missing, such as keys and SDKs, in place of refusing. */
  quote?: boolean;
}

const sum = (values: (number | null)[]) =>
  values.reduce((total, value) => (total === null || value === null ? null : total + value), 0);

export function totalOf(bills: readonly Bill[]): Bill {
  return {
    trials: bills.reduce((total, { trials }) => total + trials, 0),
    typicalUsd: sum(bills.map(({ typicalUsd }) => typicalUsd)),
    atMostUsd: sum(bills.map(({ atMostUsd }) => atMostUsd)),
  };
}

/** Why not even the first round fits the budget. Undefined when it does. */
export function budgetShortfall(job: Measuring): string | undefined {
  const { request, plan, batch, participants, conditions, trials } = job;
  const lifetime = plan.slots[0] && plan.lifetime?.(plan.slots[0]);
  if (request.maxUsd === undefined || !lifetime) return undefined;
  const oneEach = participants.reduce(
    (sum, participant) => sum + billFor(participant, conditions, lifetime.lifetimeMs),
    0,
  );
  const firstRound = oneEach * (plan.sandboxesAtOnce ?? 1) * (batch.whole ? Math.min(batch.size, trials) : 1);
  if (firstRound <= request.maxUsd) return undefined;
  return (
    `A budget of ${formatUsd(request.maxUsd)} is too small: if no sandbox could be destroyed, the first round could ` +
    `cost ${formatUsd(firstRound)}. Raise --max-usd${batch.whole ? ", or ask for fewer trials" : ""}.`
  );
}

function billsOf({ participants, plan, conditions, trials, mode }: Measuring): Estimate["providers"] {
  return participants.map((participant) => {
    const price = priceFor(participant, conditions);
    const total = (length: "typicalMs" | "lifetimeMs") =>
      sum(
        plan.slots.map((slot) => {
          if (!plan.lifetime || !price) return mode === "local" ? 0 : null;
          return trials * (plan.sandboxesAtOnce ?? 1) * billFor(participant, conditions, plan.lifetime(slot)[length]);
        }),
      );
    return {
      provider: participant.id,
      trials: trials * plan.slots.length,
      typicalUsd: total("typicalMs"),
      atMostUsd: total("lifetimeMs"),
      estimatedPrice: price?.estimated ?? false,
    };
  });
}

async function buildsOf({ participants, conditions }: Measuring, context: Context): Promise<PlannedBuild[]> {
  const builds: PlannedBuild[] = [];
  for (const participant of participants) {
    const { id: provider, imagePlan } = participant;
    const build = buildOf(participant, conditions);
    if (!build || imagePlan?.action !== "build" || whyNoBuild(participant)) continue;
    const { vcpu, memoryGiB, baseImage, recipe } = build;
    const remembered = await recall(participant, build, context);
    const own = recipe && { dockerfile: recipe.path ?? null };
    builds.push({ provider, vcpu, memoryGiB, baseImage, ...own, keeps: imagePlan.keeps, remembered });
  }
  return builds;
}

const distinct = <T>(items: T[]) => [...new Map(items.map((item) => [JSON.stringify(item), item])).values()];

/** What several runs in one session would cost and build in all. `budgetTooSmall` is about the first. */
export async function estimateTogether(
  requests: readonly RunRequest[],
  options: EstimateOptions = {},
): Promise<Estimate> {
  const context = contextOf(options);
  const jobs = (await resolveTogether(requests, context, options, options.quote)).filter(
    (job) => job.mode !== "simulated",
  );
  const [first] = jobs;
  if (!first) return { mode: "simulated", trials: 0, typicalUsd: 0, atMostUsd: 0, providers: [], skipped: [] };
  const rows = jobs.flatMap(billsOf);
  const providers = [...new Map(rows.map((row) => [row.provider, row])).values()].map((row) => ({
    ...row,
    ...totalOf(rows.filter(({ provider }) => provider === row.provider)),
  }));
  return {
    mode: first.mode,
    ...totalOf(providers),
    providers,
    skipped: distinct(
      jobs.flatMap((job) => job.skipped.map(({ id, skipped = "" }) => ({ provider: id, reason: skipped }))),
    ),
    budgetTooSmall: budgetShortfall(first),
    builds: distinct((await Promise.all(jobs.map((job) => buildsOf(job, context)))).flat()),
    warnings: distinct(jobs.flatMap(({ warnings }) => warnings)),
    ...(first.recipe?.context.files.length && { buildContext: first.recipe.context }),
    missing: distinct(jobs.flatMap(({ missing }) => missing)),
  };
}

/** What a run would cost, and what it would build. It creates nothing, and without `quote` refuses whatever `run` would. */
export function estimate(request: RunRequest, options: EstimateOptions = {}): Promise<Estimate> {
  return estimateTogether([request], options);
}
