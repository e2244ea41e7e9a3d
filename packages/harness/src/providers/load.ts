import { SetupError } from "@arena/adapters";
import { messageOf } from "../errors.ts";
import type { Plan } from "../steps/plan.ts";
import type { Context } from "../surroundings.ts";
import { Interrupted, withDeadline } from "../trial/deadline.ts";
import { type Redact, redactor } from "../trial/redact.ts";
import type { Contestant } from "./contestant.ts";

export function redactorFor(contestants: readonly Contestant[], { env }: Context): Redact {
  return redactor(
    env,
    contestants.flatMap(({ adapter }) => adapter.info.secretVariables),
  );
}

/** Loads a provider's SDK and stages its image, off the clock. Being stopped meanwhile is no error. */
export async function loadContestant(contestant: Contestant, context: Context, plan?: Plan): Promise<void> {
  const { limits, signal } = context;
  try {
    await withDeadline(limits.createMs, signal, async (call) => contestant.adapter.load?.(call));
    await withDeadline(limits.stageMs, signal, async (call) => plan?.stage?.(contestant, call));
  } catch (error) {
    if (error instanceof Interrupted) return;
    // The cause is left off, since an SDK's own error can hold the request's headers.
    const reason = redactorFor([contestant], context)(messageOf(error));
    throw new SetupError(`${contestant.id} could not be readied: ${reason}\nRun \`arena doctor\` to check the set-up.`);
  }
}

export async function closeAll(contestants: readonly Contestant[]): Promise<void> {
  await Promise.allSettled(contestants.map(({ adapter }) => adapter.close?.()));
}
