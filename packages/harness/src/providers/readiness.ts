import {
  type Ability,
  type AbilityName,
  type AccountLimits,
  type AdapterKind,
  abilityOf,
  type NewAccount,
  type Problem,
  SetupError,
} from "@arena/adapters";
import { ABILITIES } from "@arena/adapters/internal";
import { contextOf } from "../config/context.ts";
import type { HarnessOptions } from "../config/request.ts";
import { limitsOf } from "./account-limits.ts";
import { isSwitchedOn, type MeasuredMode } from "./mode.ts";
import { buildParticipant, configOf, namesOf, type Participant, problemsOf } from "./participant.ts";

export interface Readiness {
  id: string;
  kind: AdapterKind;
  name: string;
  adapter?: string;
  /** Null when the adapter could not even be built. */
  mode: MeasuredMode | null;
  isolation?: string;
  unranked?: string;
  /** The package to install, for an adapter that Arena does not ship with. */
  package?: string;
  /** The variables that it needs. */
  variables?: string[];
  /** Only for a sandbox provider, as are the next two. */
  abilities?: Record<AbilityName, Ability>;
  /** What its runs keep to: a new account's limits, with the configured ones in their place. */
  limits?: AccountLimits;
  newAccount?: NewAccount;
  /** Empty when the provider can run now. */
  problems: Problem[];
}

const NOT_LIVE = { cause: "Live runs are off.", remedy: "Set ARENA_LIVE=1." };

function sandboxFacts(participant: Participant): Pick<Readiness, "abilities" | "limits" | "newAccount"> {
  const { adapter } = participant;
  if (adapter.kind !== "sandbox") return {};
  const abilities = Object.fromEntries(ABILITIES.map((name) => [name, abilityOf(adapter, name)]));
  return {
    abilities: abilities as Readiness["abilities"],
    limits: limitsOf(participant),
    newAccount: adapter.newAccount,
  };
}

/** What each provider of a kind still needs. No provider is called. */
export async function readiness(kind: AdapterKind, options: HarnessOptions = {}): Promise<Readiness[]> {
  const { env, config } = contextOf(options);
  const liveOn = isSwitchedOn("live", env);
  const rows = await Promise.all(
    namesOf(kind, config).map(async (id): Promise<Readiness | undefined> => {
      try {
        const participant = await buildParticipant(id, configOf(config, id), kind, env);
        if (!participant) return undefined;
        const { info } = participant.adapter;
        const { id: adapter, name, mode, isolation, unranked } = info;
        const problems = [...(await problemsOf(participant)), ...(mode === "live" && !liveOn ? [NOT_LIVE] : [])];
        const needs = { package: info.package, variables: info.variables ?? info.secretVariables };
        return { id, kind, name, adapter, mode, isolation, unranked, ...needs, ...sandboxFacts(participant), problems };
      } catch (error) {
        if (!(error instanceof SetupError)) throw error;
        return { id, kind, name: id, mode: null, problems: [{ cause: error.message, remedy: "" }] };
      }
    }),
  );
  return rows.filter((row) => row !== undefined);
}
