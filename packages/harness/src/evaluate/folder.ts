import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "@arena/adapters";
import { parseRequire } from "@arena/engine";
import { type Run, readRun } from "@arena/results";
import { checkShape, conditionsSchema, DEFAULT_SIZE, listOf, parseJson } from "@arena/results/internal";
import { z } from "zod";
import type { Context } from "../config/context.ts";
import { withDeadline } from "../internal/deadline.ts";
import { readBounded } from "../internal/read.ts";
import { checkWritable, writeWhole } from "../internal/write.ts";
import type { Measuring } from "../run/resolve.ts";
import { sizeName } from "./sizes.ts";
import type { Stage, StageResult } from "./stages.ts";
import { type EvaluateRequest, OPTIONAL_MEASURES } from "./types.ts";

/** It is JSON, under another ending so that the commands that read a folder of runs pass over it. */
const requestPath = (folder: string) => join(folder, "evaluation.request");

/** What a resumed evaluation keeps to. The user's own commands are not in it, so that the folder can be shared. */
const savedSchema = z.object({
  version: z.literal(1),
  providers: z.array(z.string()),
  seed: z.string().optional(),
  vantage: z.string().optional(),
  conditions: conditionsSchema.optional(),
  workloads: z.array(z.string()).optional(),
  also: z.array(z.enum(OPTIONAL_MEASURES)).optional(),
  crowd: z.boolean().optional(),
  require: z.array(z.string()).optional(),
  usage: z.record(z.string(), z.number()).optional(),
  sizes: z.array(z.object({ vcpu: z.number(), memoryGiB: z.number() })).optional(),
  ownWork: z.boolean(),
});

export function saveRequest(folder: string, request: EvaluateRequest): Promise<void> {
  const saved = savedSchema.parse(
    JSON.parse(JSON.stringify({ ...request, version: 1, ownWork: request.replay !== undefined })),
  );
  return writeWhole(requestPath(folder), `${JSON.stringify(saved, null, 2)}\n`);
}

const given = <T extends object>(values: T | undefined) =>
  Object.fromEntries(Object.entries(values ?? {}).filter(([, value]) => value !== undefined));

/** The request that an evaluation was started with, under whatever `asked` adds or changes. */
export async function requestToResume(folder: string, asked: Partial<EvaluateRequest>): Promise<EvaluateRequest> {
  const path = requestPath(folder);
  if (!existsSync(path))
    throw new SetupError(`${folder} holds no evaluation to resume. Name the page that an earlier one wrote.`);
  const {
    version: _,
    ownWork,
    ...saved
  } = checkShape(savedSchema, parseJson(await readBounded(path), { name: path }), path);
  if (asked.providers && asked.providers.toSorted().join() !== saved.providers.toSorted().join()) {
    throw new SetupError(
      `That evaluation compared ${saved.providers.join(", ")}. Leave --providers out, or start a new one.`,
    );
  }
  const sizesOf = ({ sizes }: Pick<EvaluateRequest, "sizes">) => sizes?.map(sizeName).sort().join();
  if (asked.sizes && sizesOf(asked) !== sizesOf(saved)) {
    throw new SetupError(
      `That evaluation compared ${sizesOf(saved) ?? "no sizes"}. Leave --sizes out, or start a new one.`,
    );
  }
  if (ownWork && !asked.replay) {
    throw new SetupError(
      "That evaluation ran your own work, which its files do not keep. Give --repo and --command or --trace again.",
    );
  }
  for (const name of ["vcpu", "memoryGiB", "region", "image"] as const) {
    const was = saved.conditions?.[name] ?? (name === "vcpu" || name === "memoryGiB" ? DEFAULT_SIZE[name] : undefined);
    const now = asked.conditions?.[name] ?? was;
    if (now !== was)
      throw new SetupError(
        `That evaluation had ${name} ${was ?? "unset"}, not ${now}. Leave that out, or start a new one.`,
      );
  }
  const { sessionsPerDay: _day, sessionsPerMonth: _month, ...otherUsage } = saved.usage ?? {};
  const hasVolume = asked.usage?.sessionsPerDay ?? asked.usage?.sessionsPerMonth;
  return {
    ...saved,
    require: saved.require && parseRequire(saved.require),
    ...given(asked),
    conditions: { ...saved.conditions, ...given(asked.conditions) },
    usage: { ...(hasVolume ? otherUsage : saved.usage), ...given(asked.usage) },
  };
}

/** Refuses to resume with other work, even where the earlier answer is settled and nothing more would be run. */
export async function refuseOtherWork(
  earlier: Run | undefined,
  { plan, recipe }: Measuring,
  context: Context,
): Promise<void> {
  if (!earlier?.replay) return;
  await withDeadline(context.limits.stageMs, context.signal, async (call) => plan.open?.(call)).finally(() =>
    plan.close?.(),
  );
  const was = earlier.workloads ?? {};
  const now: typeof was = { ...plan.workloads, ...(recipe?.path && { Dockerfile: recipe.hash }) };
  const changed = Object.keys({ ...was, ...now }).filter((name) => was[name] !== now[name]);
  if (changed.length === 0) return;
  throw new SetupError(
    `That evaluation ran other work: there is a change in the ${listOf(changed)}. Give the same work again, or start a new evaluation without --resume.`,
  );
}

/** Each stage's file, with its earlier run if the evaluation is resumed. It throws before anything is spent. */
export async function openStages(
  stages: readonly Stage[],
  folder: string,
  { resume = false, overwrite = false },
): Promise<StageResult[]> {
  const results: StageResult[] = [];
  for (const stage of stages) {
    const file = join(folder, `${stage.id.replace(/[^\w-]+/g, "_")}.json`);
    await checkWritable(file, resume || overwrite);
    const run = resume && existsSync(file) ? readRun(await readBounded(file), { name: file }) : undefined;
    results.push({ stage, file, run });
  }
  // A run left from the evaluation that is being replaced would otherwise be resumed as part of this one.
  if (!resume) for (const { file = "" } of results) await rm(file, { force: true });
  return results;
}
