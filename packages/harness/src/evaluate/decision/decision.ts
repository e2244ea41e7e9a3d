import { isMeasure, type StageResult } from "../stages.ts";
import type { EvaluatedProvider, Finding, Measure, PairVerdict } from "../types.ts";
import { Billing } from "./bill.ts";
import { failedCheck, unlessUnsettled } from "./checks.ts";
import { MARGIN, measureOf, ratioOf } from "./measures.ts";
import { weighPausing } from "./pausing.ts";
import { imageOf, type Question, screen } from "./providers.ts";
import { failureRateAtMost, inDoubt, triedBy } from "./reliability.ts";
import { pairsOf } from "./tries.ts";
import { compareTotals, partsOf, type WaitPart, waitOf } from "./wait.ts";

/**
 * Showing that two noisy times are within 5% takes hours. They also count as equal once the estimate is within 5%, and
 * neither the interval nor the gap between the mean waits goes beyond this.
 */
const WIDEST_EQUAL = 1.1;

/** Where an evaluation stands, worked out afresh from its runs. */
export interface Assessment {
  level: number;
  measures: Measure[];
  providers: EvaluatedProvider[];
  /** The providers that are not left out. */
  contenders: EvaluatedProvider[];
  parts: WaitPart[];
  /** On the deciding time. */
  verdicts: PairVerdict[];
  finding: Finding;
  /** The contenders whose saving from pausing changes the answer, or would if it were shown to work. */
  pausing: string[];
}

/** False when either has no bill. */
export const isCheaper = ({ monthlyUsd: own }: EvaluatedProvider, { monthlyUsd: rival }: EvaluatedProvider) =>
  own !== null && rival !== null && own * MARGIN < rival;

/** Faster and not dearer, or no slower and cheaper, if its time over the rival's is at most `ratio`. */
function beats(own: EvaluatedProvider, rival: EvaluatedProvider, ratio: number): boolean {
  return isCheaper(own, rival) ? ratio <= MARGIN : ratio < 1 / MARGIN && !isCheaper(rival, own);
}

const meanRatio = (own: EvaluatedProvider, rival: EvaluatedProvider) => Number(own.waitMs) / Number(rival.waitMs);

const tail = (spiky: EvaluatedProvider, steady: EvaluatedProvider): Finding => ({
  kind: "trade-off",
  code: "tail",
  spiky: spiky.provider,
  steady: steady.provider,
});

/** The last one standing wins only if the others were ruled out, not if they merely could not be compared. */
function decideAlone(providers: readonly EvaluatedProvider[], only: EvaluatedProvider | undefined): Finding {
  const isTooSmall = ({ sized, size }: EvaluatedProvider) =>
    sized && size?.outOfMemory && sized.memoryGiB < Number(only?.sized?.memoryGiB);
  const ruledOut = providers.every(
    (own) => !own.leftOut || ["lacks", "failed-check", "unreliable"].includes(own.leftOut.kind) || isTooSmall(own),
  );
  return only && ruledOut && only.successes > only.failures
    ? { kind: "recommended", code: "only", leader: only.provider }
    : { kind: "none", code: "too-few-providers" };
}

/** The decision's last step, between two contenders or more. */
function decideAmong(contenders: readonly EvaluatedProvider[], verdicts: readonly PairVerdict[]): Finding {
  const rivalsOf = (own: EvaluatedProvider) => contenders.filter((rival) => rival !== own);
  const ratio = (own: EvaluatedProvider, rival: EvaluatedProvider) => ratioOf(verdicts, own.provider, rival.provider);
  const leader = contenders.find((own) => rivalsOf(own).every((rival) => beats(own, rival, ratio(own, rival).high)));
  // One that another beats outright is not part of any trade-off, and its failures hold no answer back.
  const unbeaten = contenders.filter(
    (own) => !rivalsOf(own).some((rival) => beats(rival, own, ratio(rival, own).high)),
  );
  const doubted = (leader ? [leader] : unbeaten)
    .filter((own) => contenders.some((rival) => inDoubt(own, rival)))
    .map(({ provider }) => provider);
  if (doubted.length > 0) return { kind: "too-close", code: "failures", doubted, leader: leader?.provider };
  if (leader) {
    const steady = rivalsOf(leader).find((rival) => meanRatio(leader, rival) > (isCheaper(leader, rival) ? MARGIN : 1));
    return steady ? tail(leader, steady) : { kind: "recommended", code: "best", leader: leader.provider };
  }
  if (verdicts.some(({ verdict }) => verdict === "too-few")) return { kind: "too-close", code: "too-few" };

  const ordered = contenders.flatMap((own) => rivalsOf(own).map((rival) => ({ own, rival, ...ratio(own, rival) })));
  const hidden = ordered.find(
    ({ own, rival, ratio, high }) => ratio <= MARGIN && meanRatio(own, rival) > Math.max(high, WIDEST_EQUAL),
  );
  // A provider that is clearly slower than a third is no candidate, so its tail decides nothing.
  if (hidden && !ordered.some(({ own, low }) => own === hidden.own && low > MARGIN))
    return tail(hidden.own, hidden.rival);

  const mightBeat = ({ own, rival, ratio, low, high }: (typeof ordered)[number]) => {
    const isLevel = Math.max(ratio, 1 / ratio) <= MARGIN && Math.max(high, 1 / low) <= WIDEST_EQUAL;
    return beats(own, rival, low) && (isCheaper(own, rival) || !isLevel);
  };
  if (contenders.some((each) => ordered.filter(({ own }) => own === each).every(mightBeat)))
    return { kind: "too-close", code: "overlap" };
  return pairsOf(unbeaten).some(([a, b]) => isCheaper(a, b) || isCheaper(b, a))
    ? { kind: "trade-off", code: "time-or-money" }
    : { kind: "equal", code: "equal" };
}

function decide(providers: EvaluatedProvider[], verdicts: PairVerdict[]): Finding {
  const contenders = providers.filter(({ leftOut }) => !leftOut);
  const triedIt = providers.filter(({ leftOut }) => leftOut?.kind !== "lacks");
  if (triedIt.length > 1 && triedIt.every(({ successes, failures }) => successes === 0 && failures > 0))
    return { kind: "none", code: "fails-everywhere" };
  return contenders.length < 2 ? decideAlone(providers, contenders[0]) : decideAmong(contenders, verdicts);
}

/** Makes the decision from the runs so far. `lessSetUp` makes it as if the set-up took no time. */
export function assess(question: Question, results: readonly StageResult[], { lessSetUp = false } = {}): Assessment {
  const named = [...question.fits].flatMap(([provider, { status }]) => (status === "lacks" ? [] : provider));
  const compared = results.filter(isMeasure);
  const allowance = 0.05 / Math.max(1, pairsOf(named).length);
  const level =
    1 - allowance / Math.max(1, compared.filter(({ stage }) => stage.role !== "own-work" && !stage.onDemand).length);
  // The user's own work decides alone and is the dearest to repeat, so it shares its chance of error with no other measure.
  const measured = compared.map((result) =>
    measureOf(result, named, result.stage.role === "own-work" ? { level: 1 - allowance, lessSetUp } : { level }),
  );
  const deciding = measured.filter(({ stage }) => stage.decides);
  const runs = results.flatMap(({ stage, run }) => (stage.decides && run) || []);
  const screened = screen(question, runs, deciding, 1 - allowance, (name) => failedCheck(question, results, name));
  const names = screened.flatMap(({ record, leftOut }) => (leftOut ? [] : record.id));
  const parts = partsOf(deciding, names, question.usage.callsPerSession);

  const billing = new Billing(question, results, deciding, lessSetUp);
  const keptRunning = screened.map(({ record, fit, ...outcomes }): EvaluatedProvider => {
    const wait = waitOf(parts, record.id);
    return {
      provider: record.id,
      sized: question.sized?.get(record.id),
      isolation: record.isolation,
      observed: record.observed,
      image: imageOf(record, runs[0]),
      notes: [...(record.unranked ? [record.unranked] : []), ...(record.notes ?? [])],
      ...outcomes,
      successRate: triedBy(outcomes) > 0 ? outcomes.successes / triedBy(outcomes) : null,
      failureRateAtMost: failureRateAtMost(outcomes),
      ...wait,
      unconfirmed: [
        ...(fit.status === "unknown" ? [fit.reason ?? ""] : []),
        ...fit.unknownLimits,
        ...fit.plans.map((plan) => `needs ${plan}`),
      ],
      ...billing.costOf(record, wait.waitShares),
    };
  });
  const verdicts = compareTotals(parts, names, 1 - allowance);
  const { providers, pausing, finding: found } = weighPausing(keptRunning, verdicts, decide);
  const contenders = providers.filter(({ leftOut }) => !leftOut);
  const measures = measured.map(({ measure }) => measure);
  // Work that has broken everywhere gives no answer, even if it finished earlier.
  const finding: Finding = runs.some(({ replay }) => replay?.failedEverywhere)
    ? { kind: "none", code: "fails-everywhere" }
    : unlessUnsettled(found, question, results);
  return { level, measures, providers, contenders, parts, verdicts, finding, pausing };
}
