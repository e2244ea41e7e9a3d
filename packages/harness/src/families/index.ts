import type { ParametersOf } from "@arena/results";
import type { RunRequest } from "../config/request.ts";
import { browserStartPlan } from "./browser.ts";
import { browserActionsPlan } from "./browser-actions.ts";
import { devBuildPlan } from "./dev-build.ts";
import { endurancePlan } from "./endurance.ts";
import { execPlan } from "./exec.ts";
import { filesPlan } from "./files.ts";
import { forkPlan } from "./fork.ts";
import { gatewayPlan } from "./gateway.ts";
import type { Brief, FamilyPlan } from "./plan.ts";
import { replayPlan } from "./replay.ts";
import { pausePlan, snapshotPlan } from "./saved-state.ts";
import { storagePlan } from "./storage.ts";
import { ttiPlan } from "./tti.ts";
import { catalogPlan, racePlan } from "./workloads.ts";

type Planners = { [Id in RunRequest["family"]]: (brief: Brief<ParametersOf<Id>>) => FamilyPlan | Promise<FamilyPlan> };

/** Each family's steps. Its parameters, metrics and score are defined in @arena/results. */
export const planners: Planners = {
  race: racePlan,
  catalog: catalogPlan,
  exec: execPlan,
  tti: ttiPlan,
  "dev-build": devBuildPlan,
  replay: replayPlan,
  endurance: endurancePlan,
  files: filesPlan,
  pause: pausePlan,
  snapshot: snapshotPlan,
  storage: storagePlan,
  fork: forkPlan,
  "browser-start": browserStartPlan,
  "browser-actions": browserActionsPlan,
  gateway: gatewayPlan,
};
