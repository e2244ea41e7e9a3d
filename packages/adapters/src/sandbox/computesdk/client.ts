import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { AdapterInfo, Env, Problem } from "../../contracts/adapter.ts";
import { SetupError } from "../../errors.ts";
import { installedVersion } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import { endpointFrom, variable } from "../cloud/settings.ts";
import { readText } from "./failure.ts";
import type { Bridge } from "./options.ts";

/** The part of ComputeSDK's provider interface that the bridge uses, as in `@computesdk/provider` 2.1. */
export interface Remote {
  sandboxId: string;
  runCommand(
    line: string,
    options: { timeout: number },
  ): Promise<{ exitCode: number; stdout?: string; stderr?: string }>;
  getInstance?(): unknown;
}

interface Sandboxes {
  create(options: Record<string, unknown>): Promise<Remote>;
  getById(id: string): Promise<Remote | null>;
  list(): Promise<Remote[]>;
  destroy(id: string): Promise<void>;
}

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

export function bridgeClient(env: Env, bridge: Bridge) {
  const { package: name, endpointVariable } = bridge;
  const id = name.replace(/^.*\//, "");
  const endpoint =
    endpointVariable && variable(env, endpointVariable) && endpointFrom(env, endpointVariable, "its own");
  const info: AdapterInfo = {
    id,
    name: `${id} via ComputeSDK`,
    mode: "live",
    endpoint: endpoint ? endpoint.shown : undefined,
    notes: [
      `Measured via ComputeSDK (${name}): its retries and connection pool cannot be set, and a call cannot be cancelled.`,
      "A ComputeSDK package may report an outage as a missing sandbox, so a confirmed destroy is only its word.",
    ],
    secretVariables: Object.values(bridge.secrets),
  };

  function problems(): Problem[] {
    const found = [...missingVariables(env, info.secretVariables), ...(endpoint ? endpoint.problems : [])];
    if (!locate(name))
      found.push({ cause: `The ${name} package is not installed.`, remedy: `Run: npm install ${name}` });
    if (endpointVariable && variable(env, endpointVariable) !== variable(process.env, endpointVariable)) {
      found.push({
        cause: `${name} reads ${endpointVariable} from the process's environment, where it has another value.`,
        remedy: `Set ${endpointVariable} there.`,
      });
    }
    return found;
  }

  async function open(): Promise<Sandboxes> {
    const located = locate(name);
    const loaded = (await located?.load()) ?? {};
    const exported: Record<string, unknown> = { ...Object(loaded.default), ...loaded };
    const factoryName = bridge.export ?? id.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    const factory = Object.hasOwn(exported, factoryName) ? exported[factoryName] : undefined;
    const secrets = Object.entries(bridge.secrets).map(([setting, holder]) => [setting, variable(env, holder)]);
    const provider = typeof factory === "function" && factory({ ...bridge.settings, ...Object.fromEntries(secrets) });
    if (typeof provider?.sandbox?.create !== "function") {
      const names = Object.keys(exported).filter((key) => typeof exported[key] === "function");
      throw new SetupError(
        `${name} has no sandbox provider named ${factoryName}. Set the option "export" to one of: ${names.join(", ")}.`,
      );
    }
    info.sdk = `${name}@${located?.version}`;
    return provider.sandbox;
  }

  return { info, problems, client: new CloudClient({ info, env, problems, open, read: readText }) };
}
