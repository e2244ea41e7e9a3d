import { type Env, type Problem, SetupError } from "@arena/adapters";

const SWITCHES = { live: "ARENA_LIVE", local: "ARENA_LOCAL_EXEC" } as const;
export type MeasuredMode = keyof typeof SWITCHES;

/** A value such as `true` is refused: read as off, it would simulate a run that was meant to be real. */
export function isSwitchedOn(mode: MeasuredMode, env: Env): boolean {
  const value = env[SWITCHES[mode]]?.trim() ?? "";
  if (value === "1") return true;
  if (value === "" || value === "0") return false;
  throw new SetupError(`${SWITCHES[mode]} must be 1 or 0. Set ${SWITCHES[mode]}=1 to switch it on, or unset it.`);
}

export function switchProblems(mode: MeasuredMode, env: Env, what: string): Problem[] {
  if (isSwitchedOn(mode, env)) return [];
  const effect = mode === "live" ? "calls a real service, which may bill you" : "really runs commands on this machine";
  return [{ cause: `${what} ${effect}.`, remedy: `Set ${SWITCHES[mode]}=1 to allow that.` }];
}
