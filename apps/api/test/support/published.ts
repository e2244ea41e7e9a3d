import { createHash } from "node:crypto";
import { simulateRun } from "@arena/engine";
import { serializeRun } from "@arena/results";

export const TOKEN = "a token for tests only";
export const DAY_MS = 86_400_000;

/** A made-up run that claims to be measured, `day` days into 2030. */
export function measuredRun({ family = "tti", day = 0, providers = ["e2b", "modal"], trials = 6, ...rest } = {}) {
  const { vantage = "lab", parameters, conditions, ...fields } = rest;
  // Runs that differ in any way have their own trials, or they would be one run under two labels.
  const seed = `${family} ${day}${Object.keys(rest).length > 0 ? createHash("sha1").update(JSON.stringify(rest)).digest("hex") : ""}`;
  const run = simulateRun({ family, providers, trials, parameters, conditions, seed });
  return {
    ...run,
    mode: "live",
    startedAt: new Date(Date.UTC(2030, 0, 1) + day * DAY_MS).toISOString(),
    host: { vantage },
    providers: run.providers.map(({ model, ...provider }) => provider),
    ...fields,
  };
}

export async function upload(url, file, token = TOKEN) {
  const body = typeof file === "string" || file instanceof Uint8Array ? file : serializeRun(file);
  const response = await fetch(`${url}/api/runs`, {
    method: "POST",
    headers: { authorization: `Bearer ${token}` },
    body,
  });
  return { status: response.status, ...(await response.json()) };
}

/** The run as it stood when it was interrupted. */
export const unfinished = (run) => ({ ...run, status: "interrupted", trials: run.trials.slice(0, 3) });

/** The run's file, with a score that does not follow from its trials. */
export function misstated(run, score = 100) {
  const file = JSON.parse(serializeRun(run));
  file.summary.standings[1].score = score;
  return JSON.stringify(file);
}

/** `names` gives new ids by the old. */
export function renamed(run, names = {}) {
  const providers = run.providers.map((one) => (names[one.id] ? { id: names[one.id] } : one));
  return {
    ...run,
    providers,
    trials: run.trials.map((one) => ({ ...one, provider: names[one.provider] ?? one.provider })),
  };
}
