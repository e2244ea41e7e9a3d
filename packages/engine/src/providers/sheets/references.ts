import type { FeatureFact, Reference, Tier } from "../features/sheet.ts";
import { BATTLESHIPS } from "../sources.ts";

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** When the pages that give no date of their own were read, from stored copies. */
export const READ_ON = "2026-12-25";

type Details = Pick<FeatureFact<unknown>, "plan" | "memoryPlan" | "notWith" | "note">;

/** Makes cells that all cite one reference. */
function citing(reference: Reference) {
  return <const Value>(value: Value, details?: Details): FeatureFact<Value> => ({ value, ...details, ...reference });
}

export const vendor = (source: string, date = READ_ON) => citing({ by: "vendor", source, date });

export const relayed = (source: string, date: string) => citing({ by: "relayed", source, date });

/** A provider's card in battleships, compiled from the vendor's pages. */
export const card = (commit: string, name: string) =>
  relayed(`${BATTLESHIPS}/${commit}/research/cards/${name}.json`, "2026-09-28");

/** BoxRouter's declaration of a provider. It tests most abilities, and quotes the vendor's docs for limits. */
export function declaration(commit: string, path: string, date: string) {
  const source = `https://github.com/boxrouter/sandbox-provider-spec/blob/${commit}/providers/${path}.yaml`;
  return { tested: citing({ by: "tested", source, date }), quoted: relayed(source, date) };
}

/** Limits by plan, lowest first: `plans({ Hobby: 20, Pro: 100 })`. A size is a pool that all sandboxes share. */
export function plans(limits: Record<string, Tier["max"] | Tier["pool"]>): Tier[] {
  return Object.entries(limits).map(([plan, limit = null]) =>
    typeof limit === "object" && limit !== null ? { plan, max: null, pool: limit } : { plan, max: limit },
  );
}

/** A limit that is the same on every plan. Null is no limit. */
export const always = (max: Tier["max"]): Tier[] => [{ max }];

export const ON_REQUEST = { note: "More on request." };
export const BY_CONTRACT = { note: "More by contract." };
