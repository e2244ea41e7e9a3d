import { type AdapterKind, SetupError } from "@arena/adapters";
import type { Context } from "../surroundings.ts";
import { type Contestant, KINDS, namesOf } from "./contestant.ts";
import { chooseField } from "./field.ts";

/** One real provider, ready to be called. Without a kind, it is the first kind that has the name. */
export async function oneContestant(id: string, context: Context, kind?: AdapterKind): Promise<Contestant> {
  const found = kind ?? KINDS.find((each) => namesOf(each, context.config).includes(id)) ?? "sandbox";
  const field = await chooseField({ kind: found, providers: [id], canSimulate: false }, context);
  if (id === "all" || field.mode === "simulated" || !field.contestants[0]) throw new SetupError("Name one provider.");
  return field.contestants[0];
}
