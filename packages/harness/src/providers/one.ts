import { type AdapterKind, SetupError } from "@arena/adapters";
import type { Context } from "../config/context.ts";
import { chooseField } from "./field.ts";
import { KINDS, namesOf, type Participant } from "./participant.ts";

/** One real provider, ready to be called. Without a kind, it is the first kind that has the name. */
export async function oneParticipant(id: string, context: Context, kind?: AdapterKind): Promise<Participant> {
  const found = kind ?? KINDS.find((each) => namesOf(each, context.config).includes(id)) ?? "sandbox";
  const field = await chooseField({ kind: found, providers: [id], canSimulate: false }, context);
  if (id === "all" || field.mode === "simulated" || !field.participants[0]) throw new SetupError("Name one provider.");
  return field.participants[0];
}
