import { formatMs } from "@arena/results";
import { formatFixed, formatPercent, formatUsd, listOf, plural } from "@arena/results/internal";
import { isCheaper } from "../decision/decision.ts";
import { commonest, ratioOf, sideOf } from "../decision/measures.ts";
import { waitWithResumes } from "../decision/pausing.ts";
import { triedBy } from "../decision/reliability.ts";
import type { EvaluatedProvider, Recommendation } from "../types.ts";
import { costSentences, hasFlatFee } from "./cost.ts";
import { sizeSentence } from "./size.ts";
import { crowdSentence, survivalSentence } from "./survival.ts";
import {
  against,
  describeExclusion,
  describeTry,
  type Figures,
  finishedOf,
  fullNameOf,
  inOrder,
  intervalEnds,
  isOwnWork,
  isolationOf,
  namesOf,
  percentUp,
  unitOf,
} from "./words.ts";

const failuresOn = ({ measures, deciding }: Figures, provider: string) =>
  measures.flatMap((measure) =>
    deciding.parts.some((part) => part.measure === measure.id) ? (sideOf(measure, provider)?.failure ?? []) : [],
  );

function failureHeadline(figures: Figures): string {
  const steps = new Set(
    figures.providers.flatMap(({ provider }) => failuresOn(figures, provider)).map(({ step }) => step),
  );
  const what = !isOwnWork(figures)
    ? "Every trial"
    : steps.size === 1 && steps.has("setup")
      ? "Your set-up"
      : "Your work";
  return `${what} failed on every provider.`;
}

/** Each different cause once, after the providers that met it. */
function causes(figures: Figures, providers: readonly EvaluatedProvider[]): string[] {
  const byCause = new Map<string, EvaluatedProvider[]>();
  for (const own of providers) {
    const failure = commonest(failuresOn(figures, own.provider));
    const text = failure && own.failures > 0 ? describeTry(failure, own.provider) : undefined;
    if (text) byCause.set(text, [...(byCause.get(text) ?? []), own]);
  }
  return [...byCause].map(([text, alike]) => `On ${namesOf(alike)}: ${text}`);
}

/** Dollars that rest on an assumed usage stay out of a headline. So does a share, if a flat fee or a pause makes it rest on one. */
function extraCost(dear: EvaluatedProvider, cheap: EvaluatedProvider, figures: Figures): string {
  const { assumed } = figures;
  const pausesByGuess = ({ bill }: EvaluatedProvider) =>
    bill?.policy === "paused" && [bill.basis.pauseAfterSeconds, bill.basis.callsPerSession].includes("assumed");
  if ([dear, cheap].some(pausesByGuess)) return "more";
  const [more, less] = [Number(dear.monthlyUsd), Number(cheap.monthlyUsd)];
  const isAssumed = assumed.includes("sessionsPerDay") || (!isOwnWork(figures) && assumed.includes("sessionSeconds"));
  if (!isAssumed) return `${formatUsd(more - less)} a month more`;
  return less === 0 || [dear, cheap].some(hasFlatFee) ? "more" : `${formatFixed(100 * (more / less - 1), 0)}% more`;
}

function tradeOffHeadline(figures: Figures): string {
  const byWait = inOrder(figures).sort((a, b) => waitWithResumes(a) - waitWithResumes(b));
  const [fastest, ...rest] = byWait as [EvaluatedProvider, ...EvaluatedProvider[]];
  const [cheapest] = rest
    .filter((each) => isCheaper(each, fastest))
    .sort((a, b) => Number(a.monthlyUsd) - Number(b.monthlyUsd));
  if (!cheapest) return "No provider is better than all the others on both time and price.";
  const saved = formatMs(waitWithResumes(cheapest) - waitWithResumes(fastest));
  return `A trade-off: ${fastest.provider} saves ${saved} a ${isOwnWork(figures) ? "run" : "session"}, and costs ${extraCost(fastest, cheapest, figures)} than ${cheapest.provider}.`;
}

function choiceOf({ providers }: Figures, leader: string): string {
  const own = providers.find(({ provider }) => provider === leader) as EvaluatedProvider;
  return `${fullNameOf(own)}${own.bill?.policy === "paused" ? ", and pause it when idle" : ""}`;
}

function headlineOf(figures: Figures): string {
  const { finding, deciding } = figures;
  switch (finding.code) {
    case "best":
    case "only":
      return `Use ${choiceOf(figures, finding.leader)}.`;
    case "time-or-money":
      return tradeOffHeadline(figures);
    case "tail":
      return `No winner on speed: ${finding.spiky} keeps up in a typical run, but you wait longer for it on average.`;
    case "equal":
      return deciding.verdicts.every(({ verdict }) => verdict === "too-close")
        ? "They are equal: choose by features or by terms."
        : "The best are equal: none is faster than all the others.";
    case "failures":
      return finding.leader
        ? `No answer yet: ${finding.leader} leads when it finishes, but it failed more often.`
        : `No answer yet, though ${listOf(finding.doubted)} failed more often.`;
    case "check":
      return `No answer yet: ${finding.leader} leads, but it failed a try of a check that your work needs.`;
    case "too-few":
      return `No answer yet: too few ${unitOf(figures)}s have finished.`;
    case "overlap":
      return "Too close to call.";
    case "fails-everywhere":
      return failureHeadline(figures);
    case "too-few-providers":
      return "No recommendation: too few providers are left to compare.";
  }
}

function timeSentence(figures: Figures): string | undefined {
  const timed = inOrder(figures).filter(({ waitMs }) => waitMs !== null);
  if (timed.length === 0) return undefined;
  const waits = against(timed, ({ waitMs }) => formatMs(waitMs));
  const counting = timed.some(({ failures }) => failures > 0) ? ", counting the time lost to failures" : "";
  return `${isOwnWork(figures) ? "Your work takes" : "One session waits"} ${waits}, on average${counting}.`;
}

/** The interval in plain words. No single ratio is given, since it would differ a little from that of the two waits. */
function certaintySentence(figures: Figures): string | undefined {
  const { finding, deciding, mode } = figures;
  const order = inOrder(figures);
  const first = order.find(({ provider }) => finding.code === "tail" && provider === finding.spiky) ?? order[0];
  if (!first || mode === "simulated") return undefined;
  const clauses = order.flatMap(({ provider }) => {
    const { low, high } = ratioOf(deciding.verdicts, provider, first.provider);
    return provider === first.provider || high === Infinity
      ? []
      : `${intervalEnds(low, high).join(" to ")} times as long on ${provider}`;
  });
  const typical = isOwnWork(figures) ? "run" : "session";
  return clauses.length > 0
    ? `We are 95% sure that a typical ${typical} takes ${listOf(clauses)} as on ${first.provider}.`
    : undefined;
}

function failureSentence(figures: Figures): string | undefined {
  const tried = inOrder(figures).filter((own) => triedBy(own) > 0);
  const [first] = tried;
  if (!first) return undefined;
  const unit = unitOf(figures);
  const isAlike = tried.length > 1 && tried.every((own) => finishedOf(own) === finishedOf(first));
  const counts = isAlike
    ? `Each finished ${finishedOf(first)} ${unit}s.`
    : `${listOf(tried.map((own) => `${own.provider} finished ${finishedOf(own)} ${unit}s`))}.`;
  if (figures.mode === "simulated" || first.successes === 0) return counts;
  const rate = percentUp(first.failureRateAtMost ?? 1);
  return first.failures === 0
    ? `${counts} A failure rate of up to ${rate} on ${first.provider} could have gone unseen.`
    : `${counts} The true failure rate on ${first.provider} could be up to ${rate}.`;
}

/** Said beside the answer only where the provider that leads protects less than a rival. */
function isolationSentence(leader: EvaluatedProvider, figures: Figures): string | undefined {
  const strengthOf = ({ isolation }: EvaluatedProvider) => isolationOf(isolation)?.strength ?? Number.NaN;
  const safer = inOrder(figures).filter((rival) => strengthOf(rival) > strengthOf(leader));
  return safer.length > 0
    ? `${leader.provider} isolates code less strongly than ${namesOf(safer)}, which this answer does not weigh.`
    : undefined;
}

function whatWouldSettle(figures: Figures, minutes: number | undefined): string | undefined {
  const { finding, mode, measures, margin } = figures;
  if (finding.kind !== "too-close") return undefined;
  if (finding.code === "check") return "The budget ended before its other tries. Add --resume to run them.";
  if (mode === "simulated") return "Measuring the real services, with ARENA_LIVE=1 and their keys, could settle it.";
  const money = measures.some(({ cutShort, notRun }) => (cutShort ?? notRun)?.code === "out-of-money");
  if (minutes)
    return `About ${plural(minutes, "more minute")} would probably settle it: add --resume, with --max-minutes ${minutes}${money ? " and a larger --max-usd" : ""}.`;
  return finding.code === "overlap"
    ? `The gap is so near ${formatPercent(margin - 1)} that hours of measuring might not settle it, so choose by price or by features.`
    : "A larger --max-minutes or --max-usd could settle it.";
}

function reasonsOf(figures: Figures, minutesToSettle: number | undefined): (string | undefined)[] {
  const { finding, providers } = figures;
  if (finding.code === "fails-everywhere") {
    const tried = providers.filter((own) => triedBy(own) > 0);
    const counts = `Finished: ${listOf(tried.map((own) => `${finishedOf(own)} on ${own.provider}`))}. Nothing can be compared until it runs.`;
    return [...causes(figures, tried), counts];
  }
  const leader = providers.find(({ provider }) => "leader" in finding && provider === finding.leader);
  const together = (...sentences: (string | undefined)[]) => sentences.filter(Boolean).join(" ");
  const exclusions = providers.map((own) =>
    together(describeExclusion(own, figures), ...causes(figures, own.leftOut?.kind === "unreliable" ? [own] : [])),
  );
  const comparison = [
    together(timeSentence(figures), certaintySentence(figures)),
    together(failureSentence(figures), ...causes(figures, inOrder(figures))),
  ];
  return [
    // With no two providers left to compare, who was left out is the answer.
    ...(inOrder(figures).length < 2 ? [...exclusions, ...comparison] : [...comparison, ...exclusions]),
    together(survivalSentence(figures), crowdSentence(figures)),
    ...costSentences(figures),
    sizeSentence(figures),
    leader && isolationSentence(leader, figures),
    leader?.unconfirmed.length ? `Check first with ${leader.provider}: ${leader.unconfirmed.join(", ")}.` : undefined,
    whatWouldSettle(figures, minutesToSettle),
  ];
}

/** The decision in words: a headline, then the time, the failures, who is left out and the price. */
export function recommendationOf(figures: Figures, minutesToSettle: number | undefined): Recommendation {
  const { finding, mode } = figures;
  const headline = headlineOf(figures);
  return {
    provider: finding.kind === "recommended" ? finding.leader : null,
    kind: finding.kind,
    headline:
      mode === "simulated" ? `In this simulation: ${headline.replace(/^./, (first) => first.toLowerCase())}` : headline,
    reasons: reasonsOf(figures, minutesToSettle).flatMap((reason) => reason || []),
    ...(minutesToSettle && { minutesToSettle }),
  };
}
