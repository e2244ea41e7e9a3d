import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Env } from "../../contracts/adapter.ts";

const ROUTING = /^(registry|@[^:]+:registry|proxy|https-proxy|noproxy|ca|cafile|strict-ssl)$/;
const CREDENTIAL = /^(\/\/.+?)\/?:(_authToken|_auth|_password|username)$/;

/**
 * What npm needs to reach the user's registry from a fresh home folder, as `npm_config_` variables.
 * Only a private mirror's credentials go along: a token for the public registry can publish, and no install needs it.
 */
export function npmVariables(env: Env): Record<string, string> {
  const fromEnv = environmentSettings(env);
  const files = [
    fromEnv.get("globalconfig") ?? join(process.execPath, "../../etc/npmrc"),
    fromEnv.get("userconfig") ?? (env.HOME && join(env.HOME, ".npmrc")),
  ];
  const settings = new Map([...files.flatMap((file) => (file ? [...parse(readText(file), env)] : [])), ...fromEnv]);
  const registry = `${settings.get("registry")?.replace(/^https?:/, "") ?? ""}/`;
  const isPublic = /^\/\/[^/]*\b(npmjs|yarnpkg)\b/.test(registry);
  // From a fresh home folder, npm would look for a newer npm in every trial.
  const variables: Record<string, string> = { npm_config_update_notifier: "false" };
  for (const [key, value] of settings) {
    const scope = CREDENTIAL.exec(key)?.[1];
    if (scope ? isPublic || !registry.startsWith(`${scope}/`) : !ROUTING.test(key)) continue;
    const path = key === "cafile" && env.HOME && value.startsWith("~/") && join(env.HOME, value.slice(2));
    variables[`npm_config_${/^[/@]/.test(key) ? key : key.replaceAll("-", "_")}`] = path || value;
  }
  return variables;
}

function environmentSettings(env: Env): Map<string, string> {
  const settings = new Map<string, string>();
  for (const [name, value] of Object.entries(env)) {
    const key = /^npm_config_(.+)$/i.exec(name)?.[1];
    if (key && value) settings.set(key.startsWith("//") ? key : key.toLowerCase().replaceAll("_", "-"), value);
  }
  return settings;
}

/** Like npm, this treats a file that cannot be read as empty. */
function readText(path: string): string {
  try {
    const bytes = readFileSync(path);
    if (bytes[0] === 0xfe && bytes[1] === 0xff) bytes.swap16();
    return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? "utf16le" : "utf8");
  } catch {
    return "";
  }
}

function parse(text: string, env: Env): Map<string, string> {
  const settings = new Map<string, string>();
  for (const line of text.split(/[\r\n]+/)) {
    const [, key, list, raw] = /^([^\s;#=[]+)(\[\])?\s*=\s*(.*)$/.exec(line.trim()) ?? [];
    if (key === undefined || raw === undefined) continue;
    const bare = /^(["'])(.*)\1$/.exec(raw)?.[2]?.replaceAll("\\n", "\n") ?? raw.replace(/[;#].*/, "").trim();
    const value = bare.replace(/\$\{(\w+)\??\}/g, (_, name: string) => (Object.hasOwn(env, name) && env[name]) || "");
    // In a variable, npm separates a list's items with a blank line.
    settings.set(key, list && settings.has(key) ? `${settings.get(key)}\n\n${value}` : value);
  }
  return settings;
}
