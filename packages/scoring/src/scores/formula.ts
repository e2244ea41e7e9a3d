import { checkFinite, checkFraction, checkList, checkNonNegative, refuse } from "../check.ts";
import { ceilingScore, rangeScore } from "./normalize.ts";

export type FigureName = "median" | "mean" | "p95" | "p99" | "min" | "max";

/** One weighted figure. Lower is better (`ceilingScore`), unless the term has a floor (`rangeScore`). */
export interface ScoreTerm {
  readonly metric: string;
  readonly statistic: FigureName;
  readonly weight: number;
  readonly floor?: number;
  readonly ceiling: number;
}

/** Plain data, so that a page can show it. Weights that add up to 1 give a score from 0 to 100. */
export type ScoreFormula = readonly ScoreTerm[];

/** Figures by metric, such as `{ ttiMs: summarize(times) }`. */
export type FiguresByMetric = Readonly<Record<string, Readonly<Partial<Record<FigureName, number>>> | undefined>>;

export interface ScoredTerm extends ScoreTerm {
  value: number;
  /** The value on the scale of 0 to 100, before its weight. */
  score: number;
}

function figureOf({ metric, statistic }: ScoreTerm, figures: FiguresByMetric, caller: string): number {
  const value = figures?.[metric]?.[statistic];
  return Number.isFinite(value) ? (value as number) : checkFinite(value, `${caller}: figures.${metric}.${statistic}`);
}

export function termScore(term: ScoreTerm, value: number): number {
  return term.floor === undefined ? ceilingScore(value, term.ceiling) : rangeScore(value, term.floor, term.ceiling);
}

export function checkFormula(formula: ScoreFormula, caller: string): void {
  checkList(formula, `${caller}: formula`);
  for (let i = 0; i < formula.length; i++) {
    const term = formula[i] ?? refuse(`${caller}: formula[${i}]`, formula[i], "a term");
    if (!(term.weight >= 0 && Number.isFinite(term.weight))) {
      checkNonNegative(term.weight, `${caller}: formula[${i}].weight`);
    }
  }
}

/** The weighted sum of a formula's terms, times the success rate. At a rate of 0 it is 0, and needs no figures. */
export function formulaScore(formula: ScoreFormula, figures: FiguresByMetric, successRate = 1): number {
  checkFormula(formula, "formulaScore");
  if (checkFraction(successRate, "formulaScore: successRate") === 0) return 0;
  let sum = 0;
  for (const term of formula) sum += term.weight * termScore(term, figureOf(term, figures, "formulaScore"));
  return sum * successRate;
}

/** Each term with its value and its score, to show where a total came from. */
export function explainScore(formula: ScoreFormula, figures: FiguresByMetric): ScoredTerm[] {
  checkFormula(formula, "explainScore");
  return formula.map((term) => {
    const value = figureOf(term, figures, "explainScore");
    return { ...term, value, score: termScore(term, value) };
  });
}
