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

const LOOPBACK_ADDRESS = /^(?:(\w+):\/\/)?(?:\S*@)?(localhost|127(?:\.\d+){3}|\[::1\])(?::(\d+))?(?:\/|$)/i;
const NAMES_A_SERVER = /(registry|index_url|(?<!no_?)proxy)$/i;

/** The registries and proxies in these settings that are on this machine's loopback. */
export function loopbackSettings(variables: Variables): { host: string; port: number }[] {
  const found = Object.entries(variables)
    .flatMap(([name, value]) => (NAMES_A_SERVER.test(name) ? value.split(/\s+/) : []))
    .flatMap((address) => {
      const [, scheme, host, port] = LOOPBACK_ADDRESS.exec(address) ?? [];
      if (!host) return [];
      return { host: host.toLowerCase().replace(/[[\]]/g, ""), port: Number(port ?? (scheme === "https" ? 443 : 80)) };
    });
  return [...new Map(found.map((each) => [each.port, each])).values()];
}

/** A file or folder of the host, shown read-only in a sandbox. */
export interface Bind {
  source: string;
  target: string;
}

/** The same settings for a sandbox with its own root. Each CA file gets a new path, away from the home folder. */
export function guestNetwork(env: Env): { variables: Variables; binds: Bind[] } {
  const variables = networkVariables(env);
  // A proxy on this machine would otherwise carry a request for the guest's `localhost` to the host's.
  if (Object.keys(variables).some((name) => /proxy$/i.test(name))) {
    const direct = [variables.no_proxy ?? variables.NO_PROXY, "localhost,127.0.0.1,0.0.0.0,::1"]
      .filter(Boolean)
      .join(",");
    Object.assign(variables, { no_proxy: direct, NO_PROXY: direct });
  }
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
