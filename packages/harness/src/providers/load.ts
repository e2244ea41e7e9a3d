import { SetupError } from "@arena/adapters";
import { type Redact, redactor } from "@arena/adapters/internal";
import type { Context } from "../config/context.ts";
import { withDeadline } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import type { Participant } from "./participant.ts";

/** `more` names further variables that hold secrets. */
export function redactorFor(participants: readonly Participant[], { env }: Context, more: string[] = []): Redact {
  return redactor(env, [...participants.flatMap(({ adapter }) => adapter.info.secretVariables), ...more]);
}

/** Loads a provider's SDK and warms its client, off the clock. The session closes it. */
export async function loadParticipant({ adapter }: Participant, { limits, signal, session }: Context): Promise<void> {
  const loaded = session.keep(["loaded"], () => new Set<object>());
  if (loaded.has(adapter)) return;
  session.onClose(() => adapter.close?.());
  await withDeadline(limits.loadMs, signal, async (call) => adapter.load?.(call));
  loaded.add(adapter);
}

/** The cause is left off, since an SDK's own error can hold the request's headers. */
export function setUpError(participant: Participant, what: string, error: unknown, context: Context): SetupError {
  return new SetupError(`${participant.id} ${what}: ${redactorFor([participant], context)(messageOf(error))}`);
}
