import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type PrepareRequest, type Problem, type SandboxAdapter, SetupError } from "@arena/adapters";
import type { Conditions } from "@arena/results";
import { INSTALL_TOOLS, type WorkloadSummary, workloadSummaries } from "@arena/workloads";
import type { Context } from "../config/context.ts";
import { withDeadline } from "../internal/deadline.ts";
import { writeWhole } from "../internal/write.ts";
import { requestedSize } from "./billing.ts";
import type { Participant } from "./participant.ts";
import { type FeatureUse, isLatest, type Recipe, withRegistry } from "./recipe.ts";

export const BASE_IMAGE = "docker.io/library/node:22-bookworm-slim";
const BUILD_LIMIT_MS = 45 * 60_000;

/** What an image must have for a workload: its programs, and the modules that its set-up would otherwise install. */
export const toolsOfWorkload = ({ tools, modules = [] }: WorkloadSummary): string[] => [...tools, ...modules];

/** What a built image has. Any other tool is for the user's own image to bring. */
export const CATALOG_TOOLS: readonly string[] = [...new Set(workloadSummaries.flatMap(toolsOfWorkload))];

type ImageChoice = Pick<Participant, "imagePlan" | "image" | "recipe" | "otherImage">;

/**
 * Which image a provider starts from: the one configured for it, or else the run's, or else the recipe, or else one with
 * the run's size and these tools. Uses no network.
 */
export function chooseImage(
  participant: Participant,
  conditions: Conditions,
  tools: readonly string[],
  recipe?: Recipe,
): ImageChoice {
  const { adapter, config } = participant;
  if (adapter.kind !== "sandbox") return {};
  const { builder, info } = adapter;
  const need = {
    ...requestedSize(participant, conditions),
    tools: CATALOG_TOOLS.filter((tool) => tools.includes(tool)),
    region: config.region ?? conditions.region,
  };
  const planFor = (image?: string) => (info.mode === "live" ? adapter.planImage?.({ ...need, image }) : undefined);
  const named = config.image ?? (conditions.image || undefined);
  if (named !== undefined) {
    const imagePlan = planFor(config.image ?? withRegistry(named));
    const image = imagePlan?.action === "build" ? undefined : imagePlan?.image;
    const takes = imagePlan
      ? imagePlan.action === "build" || image !== undefined
      : info.mode === "live" || adapter.prepare;
    const keepsOwn = config.image !== undefined && recipe?.path !== undefined;
    return {
      imagePlan,
      image: image === withRegistry(named) ? named : image,
      otherImage: !takes ? "cannot-take" : keepsOwn ? "configured" : undefined,
    };
  }
  if (recipe && (recipe.path !== undefined || !builder?.ownImage)) {
    const onBase = planFor(withRegistry(recipe.baseImage));
    if (builder) return { recipe, imagePlan: { action: "build", keeps: builder.keeps, size: onBase?.size } };
    if (recipe.install && onBase?.action === "build") return { recipe, imagePlan: onBase };
  }
  const imagePlan = planFor();
  // This machine's own tools are what a local isolator is chosen for, so only a Dockerfile is missed there.
  const misses = recipe && (recipe.path !== undefined || (info.mode === "live" && !builder));
  return {
    imagePlan,
    image: imagePlan?.action === "build" ? undefined : imagePlan?.image,
    otherImage: misses ? "cannot-build" : undefined,
  };
}

/** What a provider's builder would fail on, and what to do about it. */
export function whyNoBuild({ id, adapter, imagePlan, recipe }: Participant): Problem | undefined {
  if (adapter.kind !== "sandbox" || imagePlan?.action !== "build") return undefined;
  const { baseImage } = imagePlan;
  const named: FeatureUse[] =
    baseImage && isLatest(baseImage) ? [{ feature: "latest", what: `${baseImage}, whose tag is latest` }] : [];
  const lacked = (recipe?.uses ?? named).filter(({ feature }) => adapter.builder?.lacks.includes(feature));
  if (lacked.length === 0) return undefined;
  const firsts = lacked.filter((use) => use === lacked.find(({ what }) => what === use.what));
  const list = firsts.map(({ what, line }) => (line ? `${what} (line ${line})` : what)).join(", ");
  const push = "build the image yourself, push it to a registry with a version tag, and give --image";
  return {
    cause: recipe?.path ? `${id} cannot build ${recipe.path}: it has ${list}.` : `${id} cannot take ${list}.`,
    remedy: lacked.every(({ feature }) => feature === "latest")
      ? `Give it a version tag or a digest${recipe ? `, or ${push}` : ""}.`
      : `To go on, ${push}.`,
  };
}

export interface Build extends Omit<PrepareRequest, "onLog" | "dockerfile"> {
  recipe?: Recipe;
}

/** What a participant's image is built from. Undefined when it needs no build. */
export function buildOf(participant: Participant, conditions: Conditions): Build | undefined {
  const { imagePlan, config, recipe } = participant;
  if (imagePlan?.action !== "build") return undefined;
  return {
    ...requestedSize(participant, conditions),
    region: config.region ?? conditions.region,
    baseImage: recipe?.baseImage ?? imagePlan.baseImage ?? BASE_IMAGE,
    install: recipe?.install ?? (recipe || imagePlan.baseImage ? "" : INSTALL_TOOLS),
    recipe,
  };
}

/** The file that remembers one build. Each has its own, so that two runs never write the same one. */
export function memoryOf({ adapter, config }: Participant, build: Build, { dataDir, env }: Context): string {
  const { id, endpoint, secretVariables } = adapter.info;
  const { vcpu, memoryGiB, region, baseImage, install, recipe } = build;
  // Where the provider cannot be asked whether it still has the image, other keys may mean another account.
  const keys = "imageExists" in adapter ? [] : secretVariables.map((name) => env[name]);
  // Options can choose the engine or the disk, and so where and what is built.
  const content = [recipe?.hash ?? install, ...(config.options ? [config.options] : [])];
  const what = JSON.stringify([endpoint, keys, vcpu, memoryGiB, region, baseImage, ...content]);
  const hash = createHash("sha256").update(what).digest("hex").slice(0, 12);
  return join(dataDir, "images", `${encodeURIComponent(id)}-${hash}`);
}

/** The name of the image that this installation got from the same build. It may have been deleted since. */
export async function recall(participant: Participant, build: Build, context: Context): Promise<string | undefined> {
  const text = await readFile(memoryOf(participant, build, context), "utf8").catch(() => "");
  return text.trim() || undefined;
}

/** Builds an image on a provider that has been loaded, and remembers it. */
export async function buildImage(
  participant: Participant,
  build: Build,
  onLog: PrepareRequest["onLog"],
  context: Context,
) {
  const adapter = participant.adapter as SandboxAdapter;
  const prepare = adapter.prepare?.bind(adapter);
  if (!prepare) throw new SetupError("Its adapter cannot build one.");
  const { recipe, ...request } = build;
  const { value } = await withDeadline(BUILD_LIMIT_MS, context.signal, (call) =>
    recipe && adapter.builder
      ? recipe.withDockerfile((dockerfile) => prepare({ ...request, dockerfile, onLog }, call))
      : prepare({ ...request, onLog }, call),
  );
  const path = memoryOf(participant, build, context);
  // An image that cannot be remembered is still there, and the adapter finds it the next time that it is asked to build.
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeWhole(path, `${value.image}\n`))
    .catch(() => {});
  return value;
}
