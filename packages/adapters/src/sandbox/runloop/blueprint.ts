import { openAsBlob } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Runloop } from "@runloop/api-client";
import type { ImageNeed, ImagePlan, NewAccount } from "../../contracts/account.ts";
import type { Call } from "../../contracts/adapter.ts";
import type { ImageBuilder } from "../../contracts/dockerfile.ts";
import type { PrepareRequest } from "../../contracts/sandbox.ts";
import { recipeHash, registryOf } from "../cloud/image-name.ts";
import { contentOf, dockerfileText } from "../cloud/recipe.ts";
import { once } from "./client.ts";
import { sizeGiven } from "./sizes.ts";

const POLL_MS = 1000;
/** Longer than any build may take. Runloop then deletes the uploaded files by itself. */
const CONTEXT_LIFETIME_MS = 3_600_000;
/** Assumed: no source lists the default image's Python packages. */
const DEFAULT_MAY_LACK = ["numpy", "pandas"];

export const TRIAL: NewAccount = {
  plan: "Pro Trial",
  limits: {},
  sources: [
    { source: "github.com/api-evangelist/runloop-ai (third party), citing runloop.ai/pricing", date: "2026-05-25" },
  ],
};

export const BUILDER: ImageBuilder = {
  lacks: [],
  keeps:
    "One blueprint, whose name begins with arena-, stays in the Runloop account, of the five that a trial allows. Delete it in Runloop's dashboard.",
};

export function planBlueprint({ image, tools, ...wanted }: ImageNeed): ImagePlan {
  const size = sizeGiven(wanted);
  const ready = image ? !registryOf(image) : !tools.some((tool) => DEFAULT_MAY_LACK.includes(tool));
  if (ready) return { action: "use", image, size };
  return { action: "build", baseImage: image, keeps: BUILDER.keeps, size };
}

export async function blueprintsNamed(
  { blueprints }: Runloop,
  name: string,
  call: Call,
): Promise<Runloop.BlueprintView[]> {
  const found: Runloop.BlueprintView[] = [];
  for await (const each of blueprints.list({ name }, once(call))) {
    if (each.name === name && each.state !== "deleted") found.push(each);
  }
  return found;
}

async function uploadContext({ objects }: Runloop, name: string, archive: string, call: Call) {
  const { id, upload_url } = await objects.create(
    { name, content_type: "tgz", ttl_ms: CONTEXT_LIFETIME_MS },
    once(call),
  );
  const { ok, status } = await fetch(String(upload_url), { method: "PUT", body: await openAsBlob(archive), ...call });
  if (!ok) throw new Error(`The upload of the build's files was refused with status ${status}.`);
  await objects.complete(id, {}, once(call));
  return { type: "object", object_id: id } as const;
}

async function startBuild(runloop: Runloop, name: string, request: PrepareRequest, call: Call) {
  const { dockerfile } = request;
  const build_context = dockerfile?.context.hasFiles
    ? await uploadContext(runloop, name, dockerfile.context.archive, call)
    : undefined;
  return runloop.blueprints.create({ name, dockerfile: dockerfileText(request), build_context }, once(call));
}

/** Builds a blueprint, or waits for the one that an earlier run began. Gives its name, which serves every size. */
export async function ensureBlueprint(runloop: Runloop, request: PrepareRequest, call: Call): Promise<string> {
  const { blueprints } = runloop;
  const name = `arena-${recipeHash(...contentOf(request))}`;
  const earlier = await blueprintsNamed(runloop, name, call);
  if (earlier.some(({ status }) => status === "build_complete")) return name;
  // A failed one would take up a place in the account.
  for (const { id, status } of earlier) if (status === "failed") await blueprints.delete(id, once(call));
  const { id } = earlier.find(({ status }) => status !== "failed") ?? (await startBuild(runloop, name, request, call));
  for (let shown = 0; ; await sleep(POLL_MS, undefined, call)) {
    const { status, failure_reason } = await blueprints.retrieve(id, once(call));
    const { logs } = await blueprints.logs(id, once(call));
    for (const { message } of logs.slice(shown)) request.onLog(message);
    shown = logs.length;
    if (status === "build_complete") return name;
    if (status === "failed") throw new Error(`The build failed (${failure_reason}). ${logs.at(-1)?.message ?? ""}`);
  }
}
