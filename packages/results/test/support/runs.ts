import { parseParameters } from "../../src/index.ts";

export const times = (n, make) => Array.from({ length: n }, (_, i) => make(i));
export const ok = (metrics, more = {}) => ({ outcome: "success", metrics, ...more });
export const failed = (more = {}) => ({
  outcome: "provider-failure",
  failure: { class: "error", step: "create", message: "boom" },
  ...more,
});
export const excused = (cause) => ({ outcome: "excused", failure: { class: cause, step: "create", message: "no" } });
export const starts = (n, from) => times(n, (i) => ok({ ttiMs: from + ((i * 7) % n) }));

/** A live run from each provider's trials, given as entries or as an object. */
export function runOf(family, field, { about = {}, ...more } = {}) {
  const entries = Array.isArray(field) ? field : Object.entries(field);
  return {
    format: "arena-run",
    version: 1,
    id: "run",
    family,
    mode: "live",
    status: "complete",
    parameters: parseParameters(family),
    conditions: {},
    versions: {},
    warnings: [],
    providers: entries.map(([id]) => ({ id, ...(Object.hasOwn(about, id) && about[id]) })),
    trials: entries.flatMap(([provider, trials]) =>
      trials.map((trial, index) => ({ provider, index, round: 0, ...trial })),
    ),
    ...more,
  };
}

export function theirFile(rows, timestamp = "2026-07-01T00:00:00.000Z") {
  return JSON.stringify({ version: "1.1", timestamp, results: rows.map((row) => ({ provider: "a", ...row })) });
}

export const row = (scored, provider) => scored.standings.find((standing) => standing.provider === provider);
