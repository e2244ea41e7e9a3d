import { AdapterError, abilityOf, type SandboxAdapter } from "@arena/adapters";
import {
  type CheckId,
  formatMs,
  type ParametersOf,
  parseParameters,
  type RunParameters,
  type Trial,
} from "@arena/results";
import { isExcuse, TRIES_AFTER_A_FAILURE, triesOf } from "@arena/results/internal";
import { lifetimeFor } from "../config/limits.ts";
import { Interrupted } from "../internal/deadline.ts";
import { limitsOf } from "../providers/account-limits.ts";
import type { Participant } from "../providers/participant.ts";
import { checks } from "./endurance-checks.ts";
import type { Brief, FamilyPlan, Slot } from "./plan.ts";
import { firstCommand, observe, provision, requireTools, sandboxPlan, specFor } from "./sandbox.ts";

type Parameters = ParametersOf<"endurance">;

/**
 * The checks that share a sandbox, in order. The two long waits are apart, so that they can run at once. Memory comes
 * last since it may wreck its sandbox, and some providers make a different kind of sandbox for pausing.
 */
const SHARING: CheckId[][] = [["background", "large-output", "silent-command"], ["idle", "memory"], ["pause-cycles"]];

/** A check is given up after this many trials that ended before it for a cause other than a failed check. */
const MOST_BLOCKED = 3;
/** Assumptions for estimates. */
const TYPICAL_START_MS = 10_000;
const TYPICAL_STEP_MS = 5_000;

const slotOf = (ids: readonly CheckId[]): Slot => ({ variant: ids.join("+") });
const checksIn = ({ variant = "" }: Slot) => variant.split("+") as CheckId[];

function shared(ids: readonly CheckId[]): Slot[] {
  const groups = SHARING.map((group) => group.filter((id) => ids.includes(id)));
  return groups.filter((group) => group.length > 0).map(slotOf);
}

function lengthOf(ids: readonly CheckId[], parameters: Parameters, stepMs: number): number {
  const one = (id: CheckId) => (checks[id].waitMs?.(parameters) ?? 0) + checks[id].slowSteps(parameters) * stepMs;
  return ids.reduce((sum, id) => sum + one(id), 0);
}

const typicalMs = (slot: Slot, parameters: Parameters) =>
  TYPICAL_START_MS + lengthOf(checksIn(slot), parameters, TYPICAL_STEP_MS);

/** About how long an endurance run takes with this many sandboxes at once, if no check fails. Providers run side by side. */
export function enduranceMs(given: RunParameters, concurrency: number): number {
  const parameters = parseParameters("endurance", given);
  const lengths = shared(parameters.checks).map((slot) => typicalMs(slot, parameters));
  let total = 0;
  while (lengths.length > 0) total += Math.max(...lengths.splice(0, Math.max(1, concurrency)));
  return total;
}

/** Why each check that a provider cannot be given is left out. */
function notOffered(participant: Participant<SandboxAdapter>, parameters: Parameters): Map<CheckId, string> {
  const { maxLifetimeMs = Infinity } = limitsOf(participant);
  const pausing = abilityOf(participant.adapter, "pause");
  const reasons = new Map<CheckId, string>();
  for (const id of parameters.checks) {
    if (id === "pause-cycles" && !pausing.supported) reasons.set(id, pausing.reason);
    else if (typicalMs(slotOf([id]), parameters) > maxLifetimeMs) {
      reasons.set(id, `The account ends a sandbox after ${formatMs(maxLifetimeMs)}.`);
    }
  }
  return reasons;
}

function triesOwed(id: CheckId, trials: readonly Trial[], wanted: number): number {
  const given = trials.filter((trial) => checksIn(trial).includes(id) && trial.outcome !== "interrupted");
  if (given.some(({ details }) => details?.[id] === "size-unenforced")) return 0;
  const blocked = given.filter(({ details = {} }) => !details[id] && !Object.values(details).includes("failed"));
  if (blocked.length >= MOST_BLOCKED) return 0;
  const { tries, failed } = triesOf(trials, id);
  return Math.max(0, Math.max(wanted, failed.length > 0 ? TRIES_AFTER_A_FAILURE : 0) - tries.length);
}

/** A check that has failed, or could not be run, is tried alone from then on, so that it holds up no other. */
function slotsOwed(ids: readonly CheckId[], trials: readonly Trial[], wanted: number): Slot[] {
  const isAlone = (id: CheckId) => trials.some((trial) => "failure" in trial && trial.details?.check === id);
  const owed = new Map(ids.map((id) => [id, triesOwed(id, trials, wanted)]));
  return Array.from({ length: Math.max(0, ...owed.values()) }, (_, nth) => {
    const due = ids.filter((id) => (owed.get(id) ?? 0) > nth);
    return [...shared(due.filter((id) => !isAlone(id))), ...due.filter(isAlone).map((id) => slotOf([id]))];
  }).flat();
}

export function endurancePlan(brief: Brief<Parameters>): FamilyPlan<SandboxAdapter> {
  const { parameters, limits, trials: wanted } = brief;
  const needsOf = (ids: readonly CheckId[]) => ({
    workLimitMs: lengthOf(ids, parameters, parameters.stepTimeoutMs),
    network: false,
    ...(ids.includes("pause-cycles") && { prepareFor: "pause" as const }),
  });
  const common = sandboxPlan(brief, needsOf([]));
  return {
    ...common,
    slots: shared(parameters.checks),
    sideBySide: true,
    notOffered: (participant) => [...notOffered(participant, parameters).keys()],
    notes: (participant) => [
      ...(common.notes?.(participant) ?? []),
      ...[...notOffered(participant, parameters)].map(([id, reason]) => `${id} is not offered. ${reason}`),
    ],
    owed(participant, trials) {
      const left = notOffered(participant, parameters);
      const offered = parameters.checks.filter((id) => !left.has(id));
      return slotsOwed(offered, trials, wanted);
    },
    lifetime: (slot) => ({
      typicalMs: typicalMs(slot, parameters),
      lifetimeMs: lifetimeFor(needsOf(checksIn(slot)).workLimitMs),
    }),
    async trial(scope, slot) {
      const ids = checksIn(slot);
      const spec = specFor(scope.participant, brief, needsOf(ids));
      const { value: sandbox } = await provision(scope, spec, limits.createMs);
      await firstCommand(scope, sandbox, "ready", limits.commandMs);
      await observe(scope, sandbox, limits.commandMs);
      const { details, observed } = scope;
      for (const id of ids) {
        // Without a limit, the check would take the memory of the machine and of whatever else runs on it.
        if (id === "memory" && !(observed.sizeEnforced && observed.memoryGiB)) {
          details[id] = "size-unenforced";
          continue;
        }
        details.check = id;
        await requireTools(scope, sandbox, checks[id].tools, limits.commandMs);
        await checks[id].run(scope, sandbox, parameters).catch((error: unknown) => {
          const isOurs = error instanceof Interrupted || (AdapterError.is(error) && isExcuse(error.failureClass));
          if (!isOurs) details[id] = "failed";
          scope.current = id;
          throw error;
        });
        details[id] = "passed";
        delete details.check;
      }
      return { metrics: {} };
    },
  };
}
