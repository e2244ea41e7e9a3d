import { median, tidy } from "../../providers/numbers.ts";
import type { Bundle } from "../bundle/bundle.ts";
import { currentBundle, frozenBundles } from "../bundle/frozen.ts";
import { assumed, FACTORS, type Factor, type Sourced } from "./profile.ts";

type Factors = Partial<Record<Factor, Sourced<number>>>;

/** The workloads that tell each factor. */
export const TELLING_WORKLOADS: Record<Factor, string[]> = {
  cpu: ["hash-chain", "python-import"],
  build: ["next-build"],
  io: ["large-write"],
  smallFiles: ["metadata-storm"],
  network: ["git-clone"],
};

/** A file that gives only the broad factors, as those of Arena 0.1 do, means them for the narrow ones too. */
const BROADER: Partial<Record<Factor, Factor>> = { build: "cpu", smallFiles: "io" };

function baseMs({ workloads }: Bundle, id: string, factor: Factor): number {
  const work = workloads.find((candidate) => candidate.id === id);
  return work?.[`${factor}Ms`] ?? work?.[`${BROADER[factor] ?? factor}Ms`] ?? Number.NaN;
}

/** Keeps a fitted factor meaning the same real times when the base durations have been retaken since. */
function rebased(figure: Sourced<number>, factor: Factor, fittedTo: Bundle): Sourced<number> {
  const ratios = TELLING_WORKLOADS[factor].map(
    (id) => baseMs(fittedTo, id, factor) / baseMs(currentBundle, id, factor),
  );
  const ratio = tidy(median(ratios));
  if (ratio === 1 || !figure.fitted) return figure;
  const note = `${figure.note} Multiplied by ${ratio}, since the base durations have been retaken.`;
  return { ...figure, value: tidy(figure.value * ratio), note };
}

/** The factors that one provider's entry in a profiles file stands for. A file with no bundle is from Arena 0.1. */
export function ownFactors(given: Factors, bundleId = frozenBundles[0]?.id): Factors {
  const fittedTo = frozenBundles.find(({ id }) => id === bundleId) ?? currentBundle;
  const factors: Factors = {};
  for (const factor of FACTORS) {
    const broader = BROADER[factor] ?? factor;
    const figure = given[factor] ?? given[broader];
    if (!figure) continue;
    const current = rebased(figure, factor, fittedTo);
    factors[factor] = given[factor]
      ? current
      : assumed(current.value, `Your profiles lack it, so their ${broader} factor stands in.`);
  }
  return factors;
}
