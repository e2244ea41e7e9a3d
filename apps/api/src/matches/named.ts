import { type Run, raceResult } from "@arena/results";
import { type NamedRace, namedRaceSchema } from "../schemas/index.ts";

/** A race as it is shown once its sides may be named. */
export function namedRace(run: Run): NamedRace {
  const race = raceResult(run);
  const sides = race.sides.map((side, lane) => ({ ...side, name: run.providers[lane]?.name ?? side.provider }));
  return namedRaceSchema.parse({ ...race, sides });
}
