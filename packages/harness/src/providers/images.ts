import { createHash } from "node:crypto";
import { mkdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { type ImagePlan, type PrepareRequest, type SandboxAdapter, SetupError } from "@arena/adapters";
import type { Conditions } from "@arena/results";
import { INSTALL_TOOLS, type WorkloadSummary, workloadSummaries } from "@arena/workloads";
import type { Context } from "../config/context.ts";
import { withDeadline } from "../internal/deadline.ts";
import { writeWhole } from "../internal/write.ts";
import { requestedSize } from "./billing.ts";
import type { Participant } from "./participant.ts";

export const BASE_IMAGE = "docker.io/library/node:22-bookworm-slim";
const BUILD_LIMIT_MS = 45 * 60_000;

/** What an image must have for a workload: its programs, and the modules that its set-up would otherwise install. */
export const toolsOfWorkload = ({ tools, modules = [] }: WorkloadSummary): string[] => [...tools, ...modules];

/** What a built image has. Any other tool is for the user's own image to bring. */
export const CATALOG_TOOLS: readonly string[] = [...new Set(workloadSummaries.flatMap(toolsOfWorkload))];

/** How a live provider will give the run's size and these tools. Uses no network. */
export function planImage(
  participant: Participant,
  conditions: Conditions,
  tools: readonly string[],
): ImagePlan | undefined {
  const { adapter, config } = participant;
  if (adapter.kind !== "sandbox" || adapter.info.mode !== "live") return undefined;
  return adapter.planImage?.({
    ...requestedSize(participant, conditions),
    tools: CATALOG_TOOLS.filter((tool) => tools.includes(tool)),
    image: config.image ?? (conditions.image || undefined),
    region: config.region ?? conditions.region,
  });
}

export type Recipe = Omit<PrepareRequest, "onLog">;

/** What a participant's image is built from. Undefined when it needs no build. */
export function recipeOf(participant: Participant, conditions: Conditions): Recipe | undefined {
  const { imagePlan, config } = participant;
  if (imagePlan?.action !== "build") return undefined;
  return {
    ...requestedSize(participant, conditions),
    region: config.region ?? conditions.region,
    baseImage: imagePlan.baseImage ?? BASE_IMAGE,
    install: imagePlan.baseImage ? "" : INSTALL_TOOLS,
  };
}

/** The file that remembers one build. Each has its own, so that two runs never write the same one. */
export function memoryOf({ adapter }: Participant, recipe: Recipe, { dataDir, env }: Context): string {
  const { id, endpoint, secretVariables } = adapter.info;
  const { vcpu, memoryGiB, region, baseImage, install } = recipe;
  // Where the provider cannot be asked whether it still has the image, other keys may mean another account.
  const keys = "imageExists" in adapter ? [] : secretVariables.map((name) => env[name]);
  const what = JSON.stringify([endpoint, keys, vcpu, memoryGiB, region, baseImage, install]);
  const hash = createHash("sha256").update(what).digest("hex").slice(0, 12);
  return join(dataDir, "images", `${encodeURIComponent(id)}-${hash}`);
}

/** The name of an image that this installation built from the recipe. It may have been deleted since. */
export async function recall(participant: Participant, recipe: Recipe, context: Context): Promise<string | undefined> {
  const text = await readFile(memoryOf(participant, recipe, context), "utf8").catch(() => "");
  return text.trim() || undefined;
}

/** Builds an image on a provider that has been loaded, and remembers it. */
export async function buildImage(participant: Participant, request: PrepareRequest, context: Context) {
  const adapter = participant.adapter as SandboxAdapter;
  const build = adapter.prepare?.bind(adapter);
  if (!build) throw new SetupError("Its adapter cannot build one.");
  const { value } = await withDeadline(BUILD_LIMIT_MS, context.signal, (call) => build(request, call));
  const path = memoryOf(participant, request, context);
  // An image that cannot be remembered is still there, and the adapter finds it the next time that it is asked to build.
  await mkdir(dirname(path), { recursive: true })
    .then(() => writeWhole(path, `${value.image}\n`))
    .catch(() => {});
  return value;
}
