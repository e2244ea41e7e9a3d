import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { Env } from "../../contracts/adapter.ts";
import { npmVariables } from "./npmrc.ts";

export type Variables = Record<string, string>;

const PROXIES = ["HTTP_PROXY", "HTTPS_PROXY", "ALL_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);
const INDEXES = ["PIP_INDEX_URL", "PIP_EXTRA_INDEX_URL", "PIP_TRUSTED_HOST"];
const CERTIFICATES = [
  "NODE_EXTRA_CA_CERTS",
  "SSL_CERT_FILE",
  "SSL_CERT_DIR",
  "CURL_CA_BUNDLE",
  "GIT_SSL_CAINFO",
  "REQUESTS_CA_BUNDLE",
  "PIP_CERT",
];

export function pick(env: Env, names: readonly string[]): Variables {
  return Object.fromEntries(names.flatMap((name) => (env[name] ? [[name, env[name]]] : [])));
}

/** The user's registry, proxy and CA settings, and nothing else. */
export function networkVariables(env: Env): Variables {
  return { ...pick(env, [...PROXIES, ...INDEXES, ...CERTIFICATES]), ...npmVariables(env) };
}

/** A file or folder of the host, shown read-only in a sandbox. */
export interface Bind {
  source: string;
  target: string;
}

/** The same settings for a sandbox with its own root. Each CA file gets a new path, away from the home folder. */
export function guestNetwork(env: Env): { variables: Variables; binds: Bind[] } {
  const variables = networkVariables(env);
  const targets = new Map<string, string>();
  for (const name of [...CERTIFICATES, "npm_config_cafile"]) {
    const path = variables[name];
    delete variables[name];
    // A folder of certificates is mostly links to elsewhere, and may hold anything.
    if (!path || name === "SSL_CERT_DIR" || !existsSync(path)) continue;
    const target = targets.get(resolve(path)) ?? `/opt/arena-ca-${targets.size}.pem`;
    targets.set(resolve(path), target);
    variables[name] = target;
  }
  return { variables, binds: [...targets].map(([source, target]) => ({ source, target })) };
}
