import type { ResultView, ViewSection } from "@arena/results";
import { describeConditions, describeTime, formatUsd } from "@arena/results/internal";
import type { Evaluation } from "../types.ts";
import { costSection } from "./cost.ts";
import { comparisonsTable, measuresTable, problemsOf } from "./details.ts";
import { repeatSection } from "./repeat.ts";
import { factsFrom, isolationSection, notTestedSection, workSection } from "./scope.ts";
import { sizeSection } from "./size.ts";
import { loadSection, survivalSection } from "./survival.ts";
import { dotsOf, resultSection, timeSection } from "./times.ts";
import { isOwnWork } from "./words.ts";

const TONES = {
  recommended: "good",
  "trade-off": "caution",
  equal: "muted",
  "too-close": "muted",
  none: "bad",
} as const;

function whereAndWhen({ measured: { from, to, host, conditions }, mode, spentUsd }: Evaluation, runFolder?: string) {
  const [start, end] = [describeTime(from), describeTime(to)];
  return factsFrom({
    Measured: from && (start === end ? start : `${start} to ${end.replace(start.slice(0, "2000-01-01 ".length), "")}`),
    From: host,
    "Asked for": describeConditions(conditions),
    "Cost of test": mode === "live" && spentUsd > 0 && `about ${formatUsd(spentUsd)}`,
    "Raw trials": runFolder,
  });
}

/**
 * An evaluation as a view. All that a buyer needs to sign is open, and each measure's own figures are folded. `brief` is for a
 * terminal beside the page: it also folds what the person who ran the test knows already.
 */
export function evaluationView(
  evaluation: Evaluation,
  { runFolder, brief = false }: { runFolder?: string; brief?: boolean } = {},
): ResultView {
  const { mode, providers, measures, recommendation, finding } = evaluation;
  const names = providers.map(({ provider }) => provider);
  const ownWork = isOwnWork(evaluation);
  const aside = (section: ViewSection) => ({ ...section, folded: brief });
  const dots = measures.flatMap((measure) => (measure.id === "replay" ? [] : dotsOf(measure, evaluation)));
  const sections: ViewSection[] = [
    resultSection(evaluation),
    aside(workSection(evaluation)),
    timeSection(evaluation),
    survivalSection(evaluation),
    loadSection(evaluation),
    ...(finding.code === "fails-everywhere" ? [] : [aside(costSection(evaluation))]),
    aside(sizeSection(evaluation)),
    aside(isolationSection(evaluation)),
    notTestedSection(evaluation),
    aside(repeatSection(evaluation)),
    { title: "Each measure", folded: ownWork || !brief, blocks: [measuresTable(evaluation), ...dots] },
    { title: "Every comparison", folded: true, blocks: [comparisonsTable(evaluation)] },
    { title: "What went wrong", folded: true, blocks: [{ kind: "list", items: problemsOf(evaluation) }] },
  ];
  return {
    title: `Which sandbox: ${[names.slice(0, -1).join(", "), names.at(-1)].join(" or ")}?`,
    mode,
    answer: { headline: recommendation.headline, reasons: recommendation.reasons, tone: TONES[recommendation.kind] },
    facts: whereAndWhen(evaluation, runFolder),
    sections,
    notes: evaluation.notes,
  };
}
