import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import { FAMILIES, type Family } from "../record/run.ts";
import { browserActions, browserStart } from "./browser.ts";
import { catalog, race } from "./catalog.ts";
import type { FamilyDefinition } from "./definition.ts";
import { devBuild } from "./dev-build.ts";
import { endurance } from "./endurance.ts";
import { exec } from "./exec.ts";
import { files } from "./files.ts";
import { gateway } from "./gateway.ts";
import { realTasks } from "./real-tasks.ts";
import { replay } from "./replay.ts";
import { pause, snapshot } from "./saved-state.ts";
import { fork, storage } from "./storage.ts";
import { timings } from "./timings.ts";
import { tti } from "./tti.ts";

export const families = {
  exec,
  tti,
  "dev-build": devBuild,
  catalog,
  replay,
  endurance,
  files,
  pause,
  snapshot,
  storage,
  fork,
  "browser-start": browserStart,
  "browser-actions": browserActions,
  gateway,
  "real-tasks": realTasks,
  race,
  timings,
} satisfies Record<Family, FamilyDefinition>;

/** A family's parameters, with defaults filled in: `ParametersOf<"tti">["launch"]`. */
export type ParametersOf<Id extends Family> =
  (typeof families)[Id] extends FamilyDefinition<infer Parameters> ? Parameters : never;

/** The definition for a name that someone typed. */
export function findFamily(id: string, among: readonly Family[] = FAMILIES): FamilyDefinition {
  const found = among.find((family) => family === id);
  if (!found) throw new InputError(unknownName("family", id, among));
  return families[found];
}
