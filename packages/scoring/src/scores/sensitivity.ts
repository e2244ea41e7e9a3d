import { ranks } from "../ranks/ranks.ts";
import { type CompositeOptions, type Contender, composite } from "./composite.ts";

/**
 * Min-max scores depend on who else is in the field. For each contender, in the order given, this names the rivals
 * whose absence would change its rank among those who remain. Provisional contenders have no rank, and get none.
 */
export function rankSensitivity(field: readonly Contender[], options: CompositeOptions = {}): string[][] {
  const ranked = composite(field, options).map(({ score }, i) => ({
    score,
    contender: field[i] as Contender,
    rivals: [] as string[],
  }));
  const settled = ranked.filter(({ contender }) => !contender.provisional);
  const ranksOf = (rows: { score: number }[]) => ranks(rows.map(({ score }) => Math.round(score * 1e9)));
  for (const absent of settled.length > 2 ? settled : []) {
    const rest = settled.filter((row) => row !== absent);
    const before = ranksOf(rest);
    const after = ranksOf(
      composite(
        rest.map(({ contender }) => contender),
        options,
      ),
    );
    for (const [i, { rivals }] of rest.entries()) {
      if (before[i] !== after[i]) rivals.push(absent.contender.name);
    }
  }
  return ranked.map(({ rivals }) => rivals);
}
