import type { ResultSource, SyncConfig } from "@arena/harness";

export const DEFAULT_SOURCES: readonly ResultSource[] = [
  {
    name: "ComputeSDK",
    url: "https://github.com/computesdk/benchmarks",
    licence: "MIT",
    path: "results",
    // Its last commit of results, on 2026-10-30. It has stopped committing them.
    ref: "111a0ce912abe2c3572ca0f56dc1f4addf12e9c8",
  },
  {
    name: "StarSling",
    url: "https://github.com/starslingdev/hpc-sandbox-benchmarks",
    licence: "MIT",
    path: "data/dataset/runs",
  },
];

/** Whom a repository's runs are credited to. It is safe to show: it holds no password and no path on this machine. */
export interface RepositoryCredit {
  name: string;
  url?: string;
  licence?: string;
}

const withoutSuffix = (url: string) => url.replace(/(\/*\.git)?\/*$/, "");

/** The repository at `url` alone, with what is known of it, or else the default and the configured ones. */
export function sourcesToSync({ sources = [], defaults = true }: SyncConfig = {}, url?: string): ResultSource[] {
  const same = (a: string) => (source: ResultSource) => withoutSuffix(source.url) === withoutSuffix(a);
  if (url !== undefined) return [[...sources, ...DEFAULT_SOURCES].find(same(url)) ?? { url }];
  return [...DEFAULT_SOURCES.filter((source) => defaults && !sources.some(same(source.url))), ...sources];
}

export function creditOf({ url, name, licence }: ResultSource): RepositoryCredit {
  const parsed = URL.canParse(url) ? new URL(url) : undefined;
  const parts = withoutSuffix(parsed?.pathname ?? url)
    .split(/[/:\\]/)
    .filter(Boolean);
  const hosted = Boolean(parsed?.host) || /^[^/]+@[^/]+:/.test(url);
  return {
    name:
      name ??
      (parts
        .slice(hosted ? -2 : -1)
        .join("/")
        .slice(-100) ||
        parsed?.host ||
        "repository"),
    ...(parsed && /^https?:$/.test(parsed.protocol) && { url: withoutSuffix(parsed.origin + parsed.pathname) }),
    ...(licence !== undefined && { licence }),
  };
}
