import { median } from "@arena/scoring";
import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { metricOf } from "../families/values.ts";
import { InputError } from "../internal/errors.ts";
import { unknownName } from "../internal/nearest-name.ts";
import type { Run } from "../record/run.ts";
import { arenaRules, type Judgement } from "./arena-rules.ts";
import { computeSdkRules, SOURCE } from "./computesdk-rules.ts";
import { binEdges, histogram, pooled } from "./metrics.ts";
import { clustersOf, type ParticipantTrials, trialsByParticipant } from "./participants.ts";
import { inOrder, ratioToBest } from "./ranking.ts";
import { replayBreakdown } from "./replay.ts";
import { type Report, type ReportOptions, RULES, type Rules } from "./types.ts";
import { warningsOf } from "./warnings.ts";

const JUDGES = { arena: arenaRules, computesdk: computeSdkRules };

function checkOptions({ rules = "arena", view, weights }: ReportOptions, { id, ranking }: FamilyDefinition): void {
  if (!RULES.includes(rules)) throw new InputError(unknownName("rule set", rules, RULES));
  if (weights && ranking.by !== "composite") throw new InputError(`Weights apply to the catalog, not to ${id}.`);
  if ((view?.metric ?? view?.statistic) !== undefined && (ranking.by !== "metric" || rules !== "arena")) {
    throw new InputError(`A view or statistic cannot be chosen for ${id} under the ${rules} rules. Leave it out.`);
  }
}

function addHistograms(
  { standings, headline }: Judgement,
  family: FamilyDefinition,
  participants: ParticipantTrials[],
): number[] {
  const samples = participants.map(({ trials }) => pooled(clustersOf(trials, metricOf(family, headline))));
  const bins = binEdges(pooled(samples));
  for (const [i, { metrics }] of standings.entries()) {
    const summary = metrics[headline];
    if (summary) summary.histogram = histogram(samples[i] ?? [], bins);
  }
  return bins;
}

/** Only successes give a ratio, though ComputeSDK's figures take in the times of trials that crashed. */
function addRatios(
  { standings, headline, rankedBy }: Judgement,
  family: FamilyDefinition,
  participants: ParticipantTrials[],
  rules: Rules,
): void {
  const times = standings.map(({ metrics }, i) => {
    if (rules === "arena") return metrics[headline]?.[rankedBy.statistic ?? "median"];
    const values = pooled(clustersOf(participants[i]?.trials ?? [], metricOf(family, headline)));
    return values.length > 0 ? median(values) : undefined;
  });
  for (const [i, standing] of standings.entries()) {
    const rivals = standings.flatMap((other, k) =>
      other.rank !== null && other.class === standing.class ? (times[k] ?? []) : [],
    );
    standing.ratioToBest = ratioToBest(times[i], rivals);
  }
}

function rankChanges(run: Run, family: FamilyDefinition, participants: ParticipantTrials[]): Report["rankChanges"] {
  const theirs = computeSdkRules(run, family, participants).standings;
  return arenaRules(run, family, participants, { intervals: false })
    .standings.map(({ provider, rank }, i) => ({ provider, arena: rank, computesdk: theirs[i]?.rank ?? null }))
    .filter(({ arena, computesdk }) => arena !== computesdk);
}

/** Scores a run from its raw trials. The same run and options always give the same report. */
export function report(run: Run, options: ReportOptions = {}): Report {
  const family: FamilyDefinition = families[run.family];
  checkOptions(options, family);
  const { rules = "arena" } = options;
  const participants = trialsByParticipant(run);
  const judgement = JUDGES[rules](run, family, participants, options);
  const bins = addHistograms(judgement, family, participants);
  if (!judgement.composite) addRatios(judgement, family, participants, rules);
  for (const [i, standing] of judgement.standings.entries()) {
    if (participants[i]?.sizeFault) standing.ratioToBest = null;
  }
  const { format, version, family: id, mode, providers, trials, timeline, warnings, reasons, replay, ...about } = run;
  return {
    family: id,
    mode,
    rules,
    ...judgement,
    standings: inOrder(judgement, Object.keys(family.classes?.labels ?? {})),
    bins,
    ...(run.source?.name === SOURCE.name &&
      family.ranking.by !== "composite" &&
      family.ranking.by !== "metric" && { rankChanges: rankChanges(run, family, participants) }),
    ...(id === "replay" && { replay: replayBreakdown(run) }),
    warnings: warningsOf(run, family, participants, judgement.standings),
    run: about,
  };
}
