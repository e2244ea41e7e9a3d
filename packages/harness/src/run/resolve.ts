import { randomBytes } from "node:crypto";
import { SetupError } from "@arena/adapters";
import { type Profiles, providerProfiles, readProfiles } from "@arena/engine";
import {
  type Conditions,
  nonStandardParameters,
  type Participant as ParticipantRecord,
  parseParameters,
  type RunParameters,
} from "@arena/results";
import { FILE_LIMITS, findFamily } from "@arena/results/internal";
import { workloadSummaries } from "@arena/workloads";
import { loadWorkloadFolder } from "@arena/workloads/node";
import type { Context } from "../config/context.ts";
import { type RunOptions, type RunRequest, runRequestSchema } from "../config/request.ts";
import { planners } from "../families/index.ts";
import type { Batch, Brief, FamilyPlan } from "../families/plan.ts";
import { describeIssues } from "../internal/errors.ts";
import { readText } from "../internal/read.ts";
import { checkImageName, recipeFor } from "../own-work/image/recipe.ts";
import { fitToLimits } from "../providers/account-limits.ts";
import { chooseField, type MeasuredField, type Missing } from "../providers/field.ts";
import { whyNoBuild } from "../providers/images.ts";
import type { MeasuredMode } from "../providers/mode.ts";
import type { Participant } from "../providers/participant.ts";
import type { Recipe } from "../providers/recipe.ts";
import { admit, foresee, imageOfSession } from "./admit.ts";

interface Settled {
  request: RunRequest;
  parameters: RunParameters;
  seed: string;
}

export interface Simulation extends Settled {
  mode: "simulated";
  providers: string[];
  profiles?: Profiles;
}

export interface Measuring extends Settled {
  mode: MeasuredMode;
  participants: Participant[];
  skipped: ParticipantRecord[];
  plan: FamilyPlan;
  batch: Batch;
  trials: number;
  conditions: Conditions;
  nonStandard: string[];
  /** What the user should know before anything is spent. */
  warnings: string[];
  recipe?: Recipe;
  /** Empty but in a quote. */
  missing: Missing[];
}

function withoutBlanks<T extends object>(record: T | undefined): Partial<T> {
  return Object.fromEntries(Object.entries(record ?? {}).filter(([, value]) => value !== undefined)) as Partial<T>;
}

const SANDBOX_ONLY = ["vcpu", "memoryGiB", "image", "warmth"] as const;

/** A condition that no step reads would stand in the record as if it had been met. */
function refuseIdleConditions({ id, kind }: { id: string; kind: string }, conditions: Conditions = {}): void {
  if (kind === "sandbox") return;
  const idle = [...SANDBOX_ONLY, ...(kind === "gateway" ? (["region"] as const) : [])];
  const given = idle.find((name) => conditions[name] !== undefined);
  if (given) throw new SetupError(`The ${given} condition does not apply to ${id}. Leave it out.`);
}

/** The simulator has no figures for a user's own workload, and would only call it unknown. */
function refuseOwnWorkloads({ workload, workloads }: RunParameters, { config }: Context): void {
  const names = [workload, workloads].flat().filter((name) => typeof name === "string");
  const strangers = names.filter((name) => !workloadSummaries.some(({ id }) => id === name));
  const isOwn = (name: string) =>
    name.includes("/") || config.workloads.some((path) => loadWorkloadFolder(path).id === name);
  const own = strangers.find(isOwn);
  if (own === undefined) return;
  throw new SetupError(
    `${own} is your own workload, and only the catalog can be simulated. Run it for real: set ARENA_LIVE=1, ` +
      "or set ARENA_LOCAL_EXEC=1 and name a local provider such as bubblewrap.",
  );
}

function checkRequest(given: RunRequest) {
  const parsed = runRequestSchema.safeParse(given);
  if (!parsed.success) throw new SetupError(`The run cannot be started: ${describeIssues(parsed.error)}.`);
  const request = parsed.data;
  const family = findFamily(request.family);
  if (request.family === "race" && (request.providers.length > 2 || request.providers.includes("all"))) {
    throw new SetupError("A race has one side or two. To compare more, run `arena bench catalog`.");
  }
  refuseIdleConditions(family, request.conditions);
  checkImageName(request.conditions?.image);
  if (request.replay && request.family !== "replay") {
    throw new SetupError(
      `A repository, command or trace is for the replay family, not for ${family.id}. Leave it out.`,
    );
  }
  return request;
}

const defaultsOf = (family: string): RunParameters =>
  family === "catalog" ? { workloads: workloadSummaries.map(({ id }) => id) } : {};

/** Checks a request and fills in its defaults. It calls no provider and writes nothing. A quote must never be run. */
export async function resolveRequest(
  given: RunRequest,
  context: Context,
  { profilesPath }: Pick<RunOptions, "profilesPath">,
  quote = false,
): Promise<Simulation | Measuring> {
  const request = checkRequest(given);
  const family = findFamily(request.family);
  const parameters: RunParameters = parseParameters(request.family, {
    ...defaultsOf(family.id),
    ...request.parameters,
  });
  const seed = request.seed ?? randomBytes(4).toString("hex");
  const profiles =
    profilesPath === undefined ? undefined : readProfiles(await readText(profilesPath), { name: profilesPath });
  const { providers, mode } = request;
  const simulatedNames = profiles && providerProfiles({ profiles }).map(({ id }) => id);
  const field = await chooseField(
    {
      kind: family.kind,
      canSimulate: family.simulated,
      providers,
      mode,
      image: request.conditions?.image,
      simulatedNames,
      quote,
    },
    context,
  );
  if (field.mode === "simulated") {
    refuseOwnWorkloads(parameters, context);
    return { ...field, request, parameters, seed, profiles };
  }
  if (profiles)
    throw new SetupError(`Profiles drive only simulated runs, and this one is ${field.mode}. Leave them out.`);
  return planMeasuring({ request, parameters, seed }, field, context, quote);
}

/** Plans the trials, and fits them to the providers that can run them. */
async function planMeasuring(
  { request, parameters, seed }: Settled,
  field: MeasuredField,
  context: Context,
  quote: boolean,
): Promise<Measuring> {
  const family = findFamily(request.family);
  const trials = request.family === "race" ? 1 : (request.trials ?? family.defaults.trials);
  const asked = withoutBlanks(request.conditions);
  const wanted = { ...family.defaults.conditions, ...asked };
  const { env, config, limits } = context;
  const planner = planners[request.family] as (brief: Brief) => FamilyPlan | Promise<FamilyPlan>;
  const { replay } = request;
  const unset = quote ? (replay?.env ?? []).filter((name) => env[name] === undefined) : [];
  const plan = await planner({
    mode: field.mode,
    parameters,
    replay,
    conditions: wanted,
    trials,
    seed,
    env: { ...env, ...Object.fromEntries(unset.map((name) => [name, ""])) },
    config,
    limits,
  });
  const conditions = { ...wanted, ...plan.conditions };
  const recipe = replay ? await recipeFor(replay, conditions.image, context) : imageOfSession(context).recipe;

  const admitted = admit(field.participants, plan, { request, conditions, recipe, quote }, context);
  const { participants } = admitted;
  const skipped = [...field.skipped, ...admitted.skipped];
  if (participants.length === 0) {
    throw new SetupError(
      `No provider can run ${family.id}.${skipped.map((p) => `\n  ${p.id}: ${p.skipped}`).join("")}`,
    );
  }
  if (trials * plan.slots.length * participants.length > FILE_LIMITS.trials) {
    throw new SetupError(`A run holds at most ${FILE_LIMITS.trials} trials in all. Ask for fewer, or split it.`);
  }
  if (request.maxUsd !== undefined && field.mode === "live" && !plan.lifetime) {
    throw new SetupError(
      `Arena has no prices for ${family.id}, so it cannot keep to a budget. Limit the trials instead.`,
    );
  }
  const batch = plan.batch ?? { size: conditions.concurrency ?? 1 };
  const { concurrency, createsPerSecond, warnings } = fitToLimits(participants, {
    ...{ conditions, asked, concurrency: batch.size, burst: batch.whole === true },
    trials: trials * plan.slots.length,
    sandboxesPerTrial: plan.sandboxesAtOnce ?? 1,
  });
  return {
    ...{ mode: field.mode, request, parameters, seed, participants, skipped, plan, trials },
    batch: { ...batch, size: concurrency },
    conditions: { ...conditions, concurrency, ...(createsPerSecond && { createsPerSecond }) },
    nonStandard: [
      ...nonStandardParameters(request.family, parameters, defaultsOf(family.id)),
      ...(plan.nonStandard ?? []),
    ],
    warnings: [
      ...warnings,
      ...(plan.forewarnings ?? []),
      ...participants.flatMap((each) => foresee(each, participants, plan, { request, conditions, recipe })),
    ],
    recipe,
    missing: [
      ...field.missing,
      ...unset.map((name) => ({ cause: `${name} is not set.`, remedy: `Set ${name} in the environment or in .env.` })),
      ...participants.flatMap((each) => whyNoBuild(each) ?? []),
    ],
  };
}

/** Resolves requests whose runs are to share each provider's image. */
export async function resolveTogether(
  requests: readonly RunRequest[],
  context: Context,
  options: RunOptions,
  quote = false,
) {
  const resolveAll = () => Promise.all(requests.map((request) => resolveRequest(request, context, options, quote)));
  for (const job of requests.length > 1 ? await resolveAll() : []) {
    if (job.mode === "simulated") continue;
    const shared = imageOfSession(context);
    for (const tool of job.plan.tools ?? []) shared.tools.add(tool);
    shared.recipe ??= job.recipe;
  }
  return resolveAll();
}
