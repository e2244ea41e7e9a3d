import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { AdapterInfo, Call, Env, Problem } from "../../contracts/adapter.ts";
import { AdapterError, SetupError } from "../../errors.ts";
import { installedVersion, sdkProblems } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import { classOfRefusal } from "../cloud/failure.ts";
import { SECOND_SHELL, variable } from "../cloud/settings.ts";
import { endpointOf } from "./endpoint.ts";
import { readText } from "./failure.ts";
import type { Bridge } from "./options.ts";
import type { BridgePreset } from "./presets.ts";
import { isAnswered, type WatchedRequest, watchTraffic } from "./traffic.ts";

/** The part of ComputeSDK's provider interface that the bridge uses, as in `@computesdk/provider` 2.1. */
export interface Remote {
  sandboxId: string;
  runCommand(
    line: string,
    options: { timeout: number },
  ): Promise<{ exitCode: number; stdout?: string; stderr?: string }>;
  getInstance?(): unknown;
}

export interface Sandboxes {
  create(options: Record<string, unknown>): Promise<Remote>;
  getById(id: string): Promise<Remote | null>;
  list(): Promise<Remote[]>;
  destroy(id: string): Promise<void>;
}

/** The package's factory, with settings for one create on top of the standing ones. */
export type Provider = (settings?: Record<string, unknown>) => Sandboxes;

/** Statuses that excuse the provider, which a package often hides. */
const OURS = [401, 402, 429];

/** Looks beside Arena, then in the working folder, which is where a user of a global Arena installs things. */
function locate(name: string): { version: string; load(): Promise<Record<string, unknown>> } | undefined {
  const version = installedVersion({ name, version: "" });
  if (version) return { version, load: () => import(name) };
  const { resolve } = createRequire(join(process.cwd(), "package.json"));
  const manifest = resolve
    .paths(name)
    ?.map((folder) => join(folder, name, "package.json"))
    .find(existsSync);
  if (!manifest) return undefined;
  return {
    version: JSON.parse(readFileSync(manifest, "utf8")).version,
    load: () => import(pathToFileURL(resolve(name)).href),
  };
}

/** What is known of a provider before its package is loaded. */
function describeBridge(env: Env, bridge: Bridge, preset: Partial<BridgePreset>) {
  const { package: name, endpointVariable } = bridge;
  const id = name.replace(/^.*\//, "");
  const endpoint = endpointOf(env, bridge, preset);
  const holders = { ...preset.variables, ...bridge.secrets };
  const variables = Object.entries(holders).flatMap(([setting, holder]) =>
    setting in bridge.settings && !(setting in bridge.secrets) ? [] : holder,
  );
  const info: AdapterInfo = {
    id,
    name: `${preset.name ?? id} via ComputeSDK`,
    mode: "live",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [
      `Measured via ComputeSDK (${name}): its retries and connection pool cannot be set, and a call cannot be cancelled.`,
      SECOND_SHELL,
      ...endpoint.notes,
      ...(preset.notes ?? []),
    ],
    secretVariables: Object.values(bridge.secrets),
    variables,
    package: name,
  };

  function problems(): Problem[] {
    const sdk = { name, version: name === `@computesdk/${id}` ? (preset.version ?? "") : "" };
    const found = [
      ...missingVariables(env, variables),
      ...endpoint.problems,
      ...sdkProblems(sdk, locate(name)?.version),
    ];
    if (endpointVariable && variable(env, endpointVariable) !== variable(process.env, endpointVariable)) {
      found.push({
        cause: `${name} reads ${endpointVariable} from the process's environment, where it has another value.`,
        remedy: `Set ${endpointVariable} there.`,
      });
    }
    return found;
  }

  return { info, problems, endpoint };
}

/** Loads the package, and finds its provider. */
async function loadProvider(
  env: Env,
  bridge: Bridge,
  preset: Partial<BridgePreset>,
  info: AdapterInfo,
): Promise<Provider> {
  const name = bridge.package;
  const located = locate(name);
  const loaded = (await located?.load()) ?? {};
  const exported: Record<string, unknown> = { ...Object(loaded.default), ...loaded };
  const factoryName = bridge.export ?? info.id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
  const factory = Object.hasOwn(exported, factoryName) ? exported[factoryName] : undefined;
  const valuesOf = (named = {}) =>
    Object.fromEntries(Object.entries<string>(named).map(([setting, holder]) => [setting, variable(env, holder)]));
  const settings = { ...valuesOf(preset.variables), ...bridge.settings, ...valuesOf(bridge.secrets) };
  const build = (more = {}) => (typeof factory === "function" ? factory({ ...more, ...settings })?.sandbox : undefined);
  const standing = build();
  if (typeof standing?.create !== "function") {
    const names = Object.keys(exported).filter((key) => typeof exported[key] === "function");
    throw new SetupError(
      `${name} has no sandbox provider named ${factoryName}. Set the option "export" to one of: ${names.join(", ")}.`,
    );
  }
  info.sdk = `${name}@${located?.version}`;
  return (more) => (more ? build(more) : standing);
}

export function bridgeClient(env: Env, bridge: Bridge, preset: Partial<BridgePreset>) {
  const { info, problems, endpoint } = describeBridge(env, bridge, preset);
  const open = () => loadProvider(env, bridge, preset, info);
  const client = new CloudClient({ info, env, problems, open, read: readText });

  /** No status is passed on: behind a package's retries, a refusal does not show that nothing was made. */
  function failureOf({ status, error }: WatchedRequest, thrown?: unknown): Error {
    const fallback = status === undefined ? "A request got no answer." : `A request was refused with status ${status}.`;
    const told = new Error(thrown instanceof Error ? thrown.message : fallback, { cause: error });
    return client.failure(told, {
      failureClass: status === undefined ? "error" : classOfRefusal(status, told.message),
    });
  }

  /** A create or a command. If it fails, its traffic may say why. */
  const attempt = <T>(call: Call, work: (provider: Provider) => Promise<T>) =>
    client.use(call, (provider) => {
      const seen: WatchedRequest[] = [];
      return watchTraffic(seen, () => work(provider)).catch((thrown) => {
        const cause = seen.findLast(({ status, error }) => error || OURS.includes(status ?? 0));
        throw cause && !AdapterError.is(thrown) ? failureOf(cause, thrown) : thrown;
      });
    });

  /**
   * A call whose empty answer counts only if the provider really gave it. Where no request could be seen, as through
   * a native addon, the endpoint must at least be up, unless the answer is `trusted` without that.
   */
  const ask = <T>(call: Call, work: (sandboxes: Sandboxes) => Promise<T>, { trusted = false } = {}) =>
    attempt(call, async (provider) => {
      const seen: WatchedRequest[] = [];
      const answer = await watchTraffic(seen, () => work(provider()));
      const last = seen.at(-1);
      if (last && !isAnswered(last)) throw failureOf(last);
      if (last || trusted || !endpoint.shown) return answer;
      const { status } = await fetch(endpoint.shown, { method: "HEAD", redirect: "manual", signal: call.signal });
      // 501 comes from a server that is up, and takes no such request.
      if (status >= 500 && status !== 501) throw failureOf({ status });
      return answer;
    });

  return { info, problems, client, attempt, ask };
}

export type BridgeApi = ReturnType<typeof bridgeClient>;
