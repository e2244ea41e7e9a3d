import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import {
  type Adapter,
  type AdapterKind,
  type Env,
  type ImagePlan,
  type Problem,
  type ResourceOwner,
  registry,
  SetupError,
} from "@arena/adapters";
import { isSnapshotRequest } from "@arena/adapters/internal";
import type { Observed } from "@arena/results";
import type { Config, ProviderConfig } from "../config/schema.ts";
import { messageOf } from "../internal/errors.ts";
import type { Recipe } from "./recipe.ts";

/** An adapter under the name that a run knows it by. */
export interface Participant<A extends Adapter = Adapter> {
  id: string;
  adapter: A;
  config: ProviderConfig;
  /** How a sandbox provider gives this run's size and tools. */
  imagePlan?: ImagePlan;
  /** The image that follows from that plan, once it is known. It takes the place of the configured one. */
  image?: string;
  /** What it builds, where every provider is to build the same. */
  recipe?: Recipe;
  /** Why it will not run the image that was asked for. */
  otherImage?: Observed["otherImage"];
  runsOwnWork?: boolean;
}

export const KINDS = Object.keys(registry) as AdapterKind[];

/** What cleans up after a create with this request. */
export function ownerOf(adapter: Adapter, request?: unknown): ResourceOwner {
  const owner = isSnapshotRequest(request) && adapter.kind === "sandbox" ? adapter.snapshots : adapter;
  if (owner && "find" in owner) return owner as ResourceOwner;
  throw new SetupError(`The ${adapter.info.id} adapter cannot clean up. Give it find, destroy and exists.`);
}

function isAdapter(value: unknown): value is Adapter {
  const { kind, info, check } = (value ?? {}) as Partial<Adapter>;
  const described = typeof info?.id === "string" && Array.isArray(info.notes) && Array.isArray(info.secretVariables);
  return KINDS.some((known) => known === kind) && described && typeof check === "function";
}

async function loadPlugIn(id: string, module: string, options: object): Promise<Adapter> {
  let adapter: unknown;
  try {
    const path = createRequire(resolve("package.json")).resolve(module);
    const { default: create } = await import(pathToFileURL(path).href);
    if (typeof create !== "function") throw new Error("its default export is not a function");
    adapter = await create(options);
  } catch (cause) {
    const [reason] = messageOf(cause).split("\n");
    throw new SetupError(`Provider ${id}: cannot load ${module}: ${reason}. Check providers.${id}.module.`, { cause });
  }
  if (isAdapter(adapter)) return adapter;
  throw new SetupError(
    `Provider ${id}: ${module} gave no adapter. Its default export must return an object with kind, check, ` +
      "and info (id, name, mode, notes, secretVariables).",
  );
}

/** Builds a provider as an adapter of one kind. Undefined when it is of another kind, or unknown. */
export async function buildParticipant(
  id: string,
  config: ProviderConfig,
  kind: AdapterKind,
  env: Env,
): Promise<Participant | undefined> {
  if (config.kind && config.kind !== kind) return undefined;
  const options = { ...config.options, env };
  const adapter = config.module
    ? await loadPlugIn(id, config.module, options)
    : await registry[kind].find((entry) => entry.id === (config.adapter ?? id))?.create(options);
  return adapter?.kind === kind ? { id, adapter, config } : undefined;
}

/** What stands between a provider and its first trial. `image` is the run's, for a provider that has none of its own. */
export async function problemsOf({ adapter, config }: Participant, image?: string): Promise<Problem[]> {
  const problems = await adapter.check();
  if (problems.length > 0 || adapter.kind !== "sandbox") return problems;
  return (await adapter.checkImage?.(config.image ?? image)) ?? [];
}

export function configOf(config: Config, id: string): ProviderConfig {
  return (Object.hasOwn(config.providers, id) && config.providers[id]) || {};
}

/** The providers of a kind that can be named with no configuration. No SDK is loaded. */
export function builtInProviders(kind: AdapterKind): string[] {
  return registry[kind].filter(({ needsOptions }) => !needsOptions).map(({ id }) => id);
}

/** Every name that may stand for an adapter of this kind: the built-in ones, then the configured ones. */
export function namesOf(kind: AdapterKind, config: Config): string[] {
  const configured = Object.entries(config.providers)
    .filter(([id, { module, adapter = id }]) => module || registry[kind].some((entry) => entry.id === adapter))
    .map(([id]) => id);
  return [...new Set([...builtInProviders(kind), ...configured])];
}
