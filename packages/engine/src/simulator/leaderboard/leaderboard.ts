import { type CompositeParts, families, type Report, type Run, report, type Standing } from "@arena/results";
import { filterByFit, type LeftOut } from "../../providers/features/fit.ts";
import type { RequiredFeature } from "../../providers/features/requirable.ts";
import { doubtAbout } from "../../providers/identities.ts";
import { DATASETS } from "../../providers/measurements/series.ts";
import { deriveBundle } from "../bundle/bundle.ts";
import { type ProvenanceSummary, summarizeProvenance } from "../profiles/describe.ts";
import { dateOf, findById, profilesIn } from "../profiles/field.ts";
import type { Profiles } from "../profiles/file.ts";
import type { Profile } from "../profiles/profile.ts";
import { catalogTrials } from "../races/catalog.ts";
import { conditionsOf, OWN_PROFILES, recordOf } from "../races/record.ts";
import { drawLuck } from "../races/trial.ts";
import type { RandomStream } from "../random/stream.ts";
import { ranksInOtherOrders } from "./other-orders.ts";

export interface LeaderboardOptions {
  profiles?: Profiles;
  /** For a what-if view. Other weights do not give the official score. */
  weights?: CompositeParts;
  /** Lists only the providers known to have these. Their ranks and scores stay those of the whole field. */
  require?: readonly RequiredFeature[];
}

export interface SimulatedLeaderboard extends Report {
  /** `rankRange` spans the provider's ranks over every order of the data sets. It is not a confidence interval. */
  standings: (Standing & { provenance: ProvenanceSummary })[];
  datasets: readonly string[];
  profilesDate: string;
  /** Who `require` left out, and why. */
  leftOut?: LeftOut[];
}

const SEED = "leaderboard";
/** Odd, so that the middle trial stands at the median. */
const TRIALS = 11;

/** Times stand at evenly spaced quantiles, so a rank reflects the profiles and not a seed's luck. Failures are drawn. */
function evenLuck(draw: RandomStream, round: number) {
  // A stride through the quantiles, so that the trials show no drift.
  const share = (((round * 4) % TRIALS) + 0.5) / TRIALS;
  const luck = drawLuck(draw);
  luck.startup = luck.roundTrip = luck.work = share;
  return luck;
}

function catalogRun(field: Profile[], own: boolean): Run {
  const bundle = deriveBundle(field);
  const conditions = conditionsOf(families.catalog.defaults.conditions);
  const { providers: models, workloads: works } = bundle;
  const run = recordOf(bundle, SEED, {
    family: "catalog",
    trialsWanted: TRIALS,
    parameters: { workloads: works.map(({ id }) => id) },
    conditions,
    warnings: [],
    ...catalogTrials({ models, works, conditions, trials: TRIALS, seed: SEED, luckOf: evenLuck }),
  });
  return own ? { ...run, nonStandard: [OWN_PROFILES] } : run;
}

/** The raw trials behind the leaderboard. */
export function leaderboardRun({ profiles }: Pick<LeaderboardOptions, "profiles"> = {}): Run {
  return catalogRun(profilesIn(DATASETS, profiles), profiles !== undefined);
}

/** The simulated composite, with each row's provenance and its ranks when the data sets are preferred in other orders. */
export function leaderboard({
  profiles,
  weights,
  require: features = [],
}: LeaderboardOptions = {}): SimulatedLeaderboard {
  const field = profilesIn(DATASETS, profiles);
  const official = report(catalogRun(field, profiles !== undefined), { weights, intervals: false });
  const ranked = official.standings.flatMap(({ provider, rank }) => (rank === null ? [] : provider));
  const others = ranksInOtherOrders({ ranked, profiles, weights });
  const standings = official.standings.map((standing) => {
    const ranks = [standing.rank ?? [], others.get(standing.provider) ?? []].flat();
    return {
      ...standing,
      doubt: doubtAbout(standing.provider)?.text,
      rankRange: standing.rank === null ? null : { best: Math.min(...ranks), worst: Math.max(...ranks) },
      provenance: summarizeProvenance(findById("provider", field, standing.provider)),
    };
  });
  return requiring({ ...official, standings, datasets: DATASETS, profilesDate: dateOf(profiles) }, features);
}

/** A leaderboard that was already worked out, as `require` would have given it. */
export function requiring(board: SimulatedLeaderboard, features: readonly RequiredFeature[]): SimulatedLeaderboard {
  if (features.length === 0) return board;
  const { kept, leftOut } = filterByFit(board.standings, { features });
  return { ...board, standings: kept, leftOut };
}
