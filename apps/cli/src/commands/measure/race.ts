import { estimate, loadConfig, type RunRequest, run } from "@arena/harness";
import { raceResult, raceView } from "@arena/results";
import { failCheck } from "../../interrupt.ts";
import { print, printJson } from "../../terminal/text.ts";
import { viewText } from "../../terminal/view.ts";
import { conditionsOf, type RunFlags } from "./flags.ts";
import { RaceProgress } from "./race-progress.ts";
import { showEstimate } from "./show-estimate.ts";
import { failIfLeftovers } from "./show-run.ts";
import { watched } from "./watch.ts";

export async function race(workload: string, flags: RunFlags): Promise<void> {
  const { providers = [], seed, maxUsd, vantage, out, overwrite } = flags;
  const conditions = conditionsOf(flags);
  const request: RunRequest = {
    family: "race",
    providers,
    parameters: { workload },
    conditions,
    seed,
    maxUsd,
    vantage,
  };
  const options = { config: await loadConfig(flags.config), profilesPath: flags.profiles, out, overwrite };
  if (flags.dryRun) return showEstimate(await estimate(request, { ...options, quote: true }), flags.json);

  const record = await watched(new RaceProgress(), (watching) => run(request, { ...options, ...watching }));
  const result = raceResult(record);
  const { providers: participants, nonStandard = [], warnings, leftovers } = record;
  if (flags.json) printJson({ ...result, providers: participants, nonStandard, warnings, leftovers });
  else print(viewText(raceView(record)));
  if (!result.sides.some(({ outcome }) => outcome === "success")) failCheck();
  failIfLeftovers([record]);
}
