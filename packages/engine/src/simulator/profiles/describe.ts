import { formatMs, formatReliability, formatSize } from "@arena/results";
import { DEFAULT_SIZE, formatNumber, formatPercent, formatUsd } from "@arena/results/internal";
import type { ProvenanceKind } from "../../providers/measurements/series.ts";
import { hourlyUsd } from "../../providers/prices/price.ts";
import type { Latency } from "../random/latency.ts";
import {
  type DevBuild,
  FACTORS,
  type Factor,
  type Profile,
  type ProfileFigures,
  type Provenance,
  type Sourced,
} from "./profile.ts";

/** One number of a profile, ready to show. */
export interface FigureRow extends Provenance {
  figure: keyof ProfileFigures;
  label: string;
  text: string;
  /** For the figures that providers are compared on: each number that the text shows, where lower is better. */
  costs?: number[];
}

export const FACTOR_LABELS: Record<Factor, string> = {
  cpu: "CPU factor",
  build: "Build factor",
  io: "Bulk-write factor",
  smallFiles: "Small-file factor",
  network: "Network factor",
};

const latency = ({ medianMs, p95Ms }: Latency) => `${formatMs(medianMs)} median, ${formatMs(p95Ms)} p95`;
const bothEnds = ({ medianMs, p95Ms }: Latency) => [medianMs, p95Ms];
const factor = (value: number) => `${formatNumber(value)}× the field's median time`;
const build = (phases: DevBuild) => formatMs(phases.otherMs + phases.cloneMs + phases.installMs + phases.typecheckMs);

function row<Value>(
  figure: keyof ProfileFigures,
  label: string,
  sourced: Sourced<Value> | undefined,
  show: (value: Value) => string,
  costsOf?: (value: Value) => number | number[],
): FigureRow[] {
  if (!sourced) return [];
  const { value, ...provenance } = sourced;
  return [{ figure, label, text: show(value), ...(costsOf && { costs: [costsOf(value)].flat() }), ...provenance }];
}

/** Every number of a profile with its provenance, in the order that tables and pages show them. */
export function profileFigures(profile: Profile): FigureRow[] {
  const { price } = profile;
  const hourly = () => `${formatUsd(hourlyUsd(price), price.estimated)} an hour for ${formatSize(DEFAULT_SIZE)}`;
  return [
    ...row("startup", "Start-up", profile.startup, latency, bothEnds),
    ...row("provisionShare", "Provision's share of start-up", profile.provisionShare, formatPercent),
    ...row("burst", "Start-up in a burst", profile.burst, latency),
    ...row("staggered", "Start-up, staggered", profile.staggered, latency),
    ...row("roundTrip", "Exec round trip", profile.roundTrip, latency, bothEnds),
    ...FACTORS.flatMap((name) => row(name, FACTOR_LABELS[name], profile[name], factor, Number)),
    ...row("successRate", "Success rate", profile.successRate, formatReliability, (rate) => 1 - rate),
    ...row("stability", "Stability", profile.stability, (value) => `${formatPercent(value)} a minute`),
    ...row("devBuild", "Dev build", profile.devBuild, build),
    ...row("pricing", "Price", profile.pricing, hourly, () => price.usdPerSecond),
  ];
}

/** Figures this close count as level. */
const LEVEL = 1.01;

/** Of several providers' rows for one figure, those that nobody beats on any of its numbers. An assumption never wins. */
export function bestFigures(rows: readonly FigureRow[]): FigureRow[] {
  const beats = (a: FigureRow, b: FigureRow) => a.costs?.some((cost, i) => cost * LEVEL < (b.costs?.[i] ?? 0));
  const unbeaten = rows.filter((row) => !rows.some((other) => beats(other, row)));
  return unbeaten.length < rows.length ? unbeaten.filter(({ kind }) => kind !== "assumed") : [];
}

/** The figures that differ between providers and decide the composite's speed and reliability. */
export const DECIDING_FIGURES = ["startup", "roundTrip", ...FACTORS, "successRate"] as const;

export interface ProvenanceSummary extends Record<ProvenanceKind, number> {
  variant?: string;
  figures: Record<(typeof DECIDING_FIGURES)[number], Pick<Provenance, "kind" | "source" | "date">>;
}

/** How many of the deciding figures are of each kind, and where each one comes from. */
export function summarizeProvenance(profile: Profile): ProvenanceSummary {
  const counts = { measured: 0, derived: 0, claimed: 0, assumed: 0 };
  const entries = DECIDING_FIGURES.map((figure) => {
    const { kind, source, date } = profile[figure] ?? { kind: "assumed" };
    counts[kind]++;
    return [figure, { kind, source, date }];
  });
  return { ...counts, variant: profile.variant, figures: Object.fromEntries(entries) };
}
