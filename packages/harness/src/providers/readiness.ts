import { type AdapterKind, type Problem, SetupError } from "@arena/adapters";
import type { Surroundings } from "../request.ts";
import { contextOf } from "../surroundings.ts";
import { buildContestant, configOf, namesOf, problemsOf } from "./contestant.ts";
import { isSwitchedOn, type MeasuredMode } from "./mode.ts";

export interface Readiness {
  id: string;
  kind: AdapterKind;
  name: string;
  adapter?: string;
  /** Null when the adapter could not even be built. */
  mode: MeasuredMode | null;
  isolation?: string;
  unranked?: string;
  /** Empty when the provider can run now. */
  problems: Problem[];
}

const NOT_LIVE = { cause: "Live runs are off.", remedy: "Set ARENA_LIVE=1." };

/** What each provider of a kind still needs. No provider is called. */
export async function readiness(kind: AdapterKind, options: Surroundings = {}): Promise<Readiness[]> {
  const { env, config } = contextOf(options);
  const liveOn = isSwitchedOn("live", env);
  const rows = await Promise.all(
    namesOf(kind, config).map(async (id): Promise<Readiness | undefined> => {
      try {
        const contestant = await buildContestant(id, configOf(config, id), kind, env);
        if (!contestant) return undefined;
        const { id: adapter, name, mode, isolation, unranked } = contestant.adapter.info;
        const problems = [...(await problemsOf(contestant)), ...(mode === "live" && !liveOn ? [NOT_LIVE] : [])];
        return { id, kind, name, adapter, mode, isolation, unranked, problems };
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        return { id, kind, name: id, mode: null, problems: [{ cause: error.message, remedy: "" }] };
      }
    }),
  );
  return rows.filter((row) => row !== undefined);
}
