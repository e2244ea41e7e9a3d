import { type AdapterKind, type Problem, SetupError } from "@arena/adapters";
import { providerProfiles } from "@arena/engine";
import type { Participant as ParticipantRecord } from "@arena/results";
import { setReason, unknownName } from "@arena/results/internal";
import type { Context } from "../config/context.ts";
import type { RunMode } from "../config/request.ts";
import { isSwitchedOn, type MeasuredMode, switchProblems } from "./mode.ts";
import { buildParticipant, configOf, namesOf, type Participant, problemsOf } from "./participant.ts";

/** Who takes part, and in which mode. */
export type Field = { mode: "simulated"; providers: string[] } | MeasuredField;

export interface MeasuredField {
  mode: MeasuredMode;
  participants: Participant[];
  skipped: ParticipantRecord[];
  missing: Missing[];
}

/** What must be put right before a run can start. */
export interface Missing extends Problem {
  provider?: string;
}

export interface Wanted {
  kind: AdapterKind;
  providers: string[];
  mode?: RunMode;
  image?: string;
  canSimulate: boolean;
  /** Lists a missing key, SDK or switch in place of refusing. Such a field must never be run. */
  quote?: boolean;
  /** The providers that the simulator knows, when they are not its own. */
  simulatedNames?: string[];
}

const NO_ADAPTER = {
  cause: "Arena has no adapter of its own for it.",
  remedy: "Configure the computesdk bridge, or a plug-in.",
};

export function describeProblems(problems: readonly Problem[]): string {
  return problems.map(({ cause, remedy }) => `${cause} ${remedy}`).join(" ");
}

/** Picks the mode. Nothing falls back: what was asked for either runs as asked or is refused. */
export async function chooseField(wanted: Wanted, context: Context): Promise<Field> {
  const { providers, mode } = wanted;
  const twice = providers.find((id, index) => providers.indexOf(id) !== index);
  if (twice !== undefined) {
    throw new SetupError(
      `${twice} is named twice. To race it against itself, give it a second name in arena.config.json.`,
    );
  }
  if (providers.includes("all") && providers.length > 1)
    throw new SetupError('Give "all" alone, or name the providers.');
  if (mode === "simulated" && isSwitchedOn("live", context.env)) {
    throw new SetupError("Nothing is simulated under ARENA_LIVE=1. Unset it to simulate.");
  }
  if (mode === "simulated" && !wanted.canSimulate) {
    throw new SetupError("This is never simulated. Set ARENA_LIVE=1 or ARENA_LOCAL_EXEC=1 and measure it.");
  }
  return providers[0] === "all" ? everyone(wanted, context) : named(wanted, context);
}

async function everyone(
  { kind, providers, image, mode: asked, canSimulate, quote }: Wanted,
  { env, config }: Context,
): Promise<Field> {
  const on = (["live", "local"] as const).find((mode) => isSwitchedOn(mode, env));
  const mode = asked ?? on ?? (canSimulate ? "simulated" : "live");
  if (mode === "simulated") return { mode, providers };
  const off = switchProblems(mode, env, "This run");
  if (!quote) refuse(off);
  const unready: Participant[] = [];
  const participants: Participant[] = [];
  const skipped: ParticipantRecord[] = [];
  for (const id of namesOf(kind, config)) {
    const participant = await buildParticipant(id, configOf(config, id), kind, env);
    // The bare executor runs only when it is named.
    if (participant?.adapter.info.mode !== mode || participant.adapter.info.id === "local") continue;
    const problems = await problemsOf(participant, image);
    if (problems.length === 0) participants.push(participant);
    else {
      unready.push(participant);
      const reason = { code: "not-ready", detail: describeProblems(problems) } as const;
      skipped.push(setReason({ id, name: participant.adapter.info.name }, "skipped", reason));
    }
  }
  if (participants.length > 0) return { mode, participants, skipped, missing: off };
  if (quote && unready.length > 0)
    return { mode, participants: unready, skipped: [], missing: [...off, ...(await missingFrom(unready))] };
  const reasons = skipped.map(({ id, skipped }) => `\n  ${id}: ${skipped}`).join("");
  throw new SetupError(`No ${mode} ${kind} provider is ready.${reasons || " Name one in arena.config.json."}`);
}

async function named(wanted: Wanted, { env, config }: Context): Promise<Field> {
  const { kind, providers, canSimulate } = wanted;
  const profiled = kind === "sandbox" ? (wanted.simulatedNames ?? providerProfiles().map(({ id }) => id)) : [];
  const simulating = wanted.mode === "simulated" || (!wanted.mode && canSimulate && !isSwitchedOn("live", env));
  // The simulator's own names need no adapter, so a simulated run loads none.
  const isPlainProfile = (id: string) => profiled.includes(id) && !Object.hasOwn(config.providers, id);
  if (simulating && providers.every(isPlainProfile)) return { mode: "simulated", providers };

  const built = await Promise.all(providers.map((id) => buildParticipant(id, configOf(config, id), kind, env)));
  const stranger = providers.find((id, index) => !built[index] && !profiled.includes(id));
  if (stranger !== undefined) {
    const known = new Set([...profiled, ...namesOf(kind, config)]);
    throw new SetupError(unknownName(`${kind} provider`, stranger, [...known]));
  }
  const here = providers.filter((_, index) => built[index]?.adapter.info.mode === "local");
  const elsewhere = providers.filter((id) => !here.includes(id));
  if (here.length > 0 && elsewhere.length > 0) {
    throw new SetupError(
      `No run mixes modes: ${here.join(", ")} would run on this machine, and ${elsewhere.join(", ")} would not. ` +
        "Run them apart.",
    );
  }
  const mode = here.length > 0 ? "local" : "live";
  if (simulating && mode === "live" && providers.every((id) => profiled.includes(id))) {
    return { mode: "simulated", providers };
  }
  if (wanted.mode && wanted.mode !== mode) {
    throw new SetupError(`${providers.join(" and ")} can run only in ${mode} mode, not in ${wanted.mode} mode.`);
  }
  const off = switchProblems(mode, env, `Running ${new Intl.ListFormat("en-GB").format(providers)}`);
  if (!wanted.quote) refuse(off);
  const adapterless = providers.filter((_, index) => !built[index]).map((provider) => ({ provider, ...NO_ADAPTER }));
  const participants = built.filter((participant) => participant !== undefined);
  const missing = [...adapterless, ...(await missingFrom(participants))];
  refuse(wanted.quote ? adapterless : missing);
  return { mode, participants, skipped: [], missing: [...off, ...missing] };
}

async function missingFrom(participants: Participant[]): Promise<Missing[]> {
  const checked = participants.map(async ({ id, adapter }) =>
    (await adapter.check()).map((problem) => ({ provider: id, ...problem })),
  );
  return (await Promise.all(checked)).flat();
}

function refuse(missing: Missing[]): void {
  const lines = [...new Set(missing.map(({ provider }) => provider))].map((id) => {
    const problems = describeProblems(missing.filter(({ provider }) => provider === id));
    return id === undefined ? problems : `${id} is not ready. ${problems}`;
  });
  if (lines.length > 0) throw new SetupError(lines.join("\n"));
}
