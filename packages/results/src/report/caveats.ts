import type { Participant, Run } from "../record/run.ts";
import { sizeMismatch } from "../record/sizes.ts";
import type { Report, Standing } from "./types.ts";

const LOOPBACK = /^(\w+:\/\/)?(localhost|127(\.\d+){3}|\[::1\])([:/]|$)/i;

/** Where a participant was sent in place of the provider's own service, if it was. No provider is on loopback. */
export function overriddenEndpoint({ reasons, endpoint }: Standing["about"], mode: Run["mode"]): string | undefined {
  return reasons?.redirectedTo ?? (mode !== "local" && LOOPBACK.test(endpoint ?? "") ? endpoint : undefined);
}

/** One line for each overridden endpoint. Such a run must not share a history with runs of the real services. */
export function overridesOf({ providers, mode }: Pick<Run, "providers" | "mode">): string[] {
  return providers.flatMap((one) =>
    overriddenEndpoint(one, mode) ? `${one.id} ran against an overridden endpoint` : [],
  );
}

export function sizeMismatchOf({ standings, run }: Report) {
  const providers = standings.map(({ provider, about }): Participant => ({ id: provider, ...about }));
  return sizeMismatch({ providers, conditions: run.conditions });
}

/** What sets a run apart from a standard one, in words short enough for a badge. Every image carries them. */
export function caveatsOf(report: Report): string[] {
  const { standings, mode, run } = report;
  return [
    standings.some(({ about }) => overriddenEndpoint(about, mode)) && "endpoint overridden",
    Boolean(run.nonStandard?.length) && "non-standard",
    sizeMismatchOf(report) !== undefined && "sizes differ",
    run.status !== "complete" && "unfinished",
  ].filter((caveat) => caveat !== false);
}
