import { existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { registry, SetupError } from "@arena/adapters";
import { parseJson, unknownName } from "@arena/results/internal";
import { describeIssues } from "../internal/errors.ts";
import { readText } from "../internal/read.ts";
import { type Config, configSchema } from "./schema.ts";

const CONFIG_FILE = "arena.config.json";
const MAX_BYTES = 1024 * 1024;
const GIT_URL = /^[\w+]+:\/\/|^[\w.-]+@[\w.-]+:/;

/** Checks a configuration. Paths in it are made absolute, from the folder of the file that `name` names. */
export function parseConfig(input: Uint8Array | string, name = CONFIG_FILE): Config {
  const parsed = configSchema.safeParse(parseJson(input, { name, maxBytes: MAX_BYTES }));
  if (!parsed.success) throw new SetupError(`${name}: ${describeIssues(parsed.error)}. Correct the file.`);
  const config = parsed.data;
  const folder = dirname(resolve(name));
  for (const [id, provider] of Object.entries(config.providers)) {
    const { module, kind, adapter = id } = provider;
    const known = (kind ? registry[kind] : Object.values(registry).flat()).map((entry) => entry.id);
    // Left unchecked, a mistyped adapter would silently drop out of `all`.
    if (!module && !known.includes(adapter)) {
      throw new SetupError(`${name}: providers.${id}: ${unknownName("adapter", adapter, [...new Set(known)])}`);
    }
    if (provider.module?.startsWith(".")) provider.module = resolve(folder, provider.module);
  }
  for (const { replay } of Object.values(config.suites).flat()) {
    if (replay?.trace) replay.trace = resolve(folder, replay.trace);
    if (replay?.dockerfile) replay.dockerfile = resolve(folder, replay.dockerfile);
    if (replay?.repo && !GIT_URL.test(replay.repo)) replay.repo = resolve(folder, replay.repo);
  }
  return { ...config, workloads: config.workloads.map((path) => resolve(folder, path)) };
}

/** Reads the named file, or `arena.config.json` in the current folder if there is one. */
export async function loadConfig(path?: string): Promise<Config> {
  if (path === undefined && !existsSync(CONFIG_FILE)) return configSchema.parse({});
  const name = path ?? CONFIG_FILE;
  return parseConfig(await readText(name, MAX_BYTES), name);
}
