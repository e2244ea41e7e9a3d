import {
  DEFAULT_SIZE,
  formatMs,
  formatNumber,
  formatPercent,
  formatReliability,
  formatSize,
  formatUsd,
} from "@arena/results";
import type { ProvenanceKind } from "../../providers/measurements/series.ts";
import { hourlyUsd } from "../../providers/prices/price.ts";
import type { Latency } from "../random/latency.ts";
import {
  type DevBuild,
  FACTORS,
  type Factor,
  type Figures,
  type Profile,
  type Provenance,
  type Sourced,
} from "./profile.ts";

/** One number of a profile, ready to show. */
export interface FigureRow extends Provenance {
  figure: keyof Figures;
  label: string;
  text: string;
  /** For the figures that providers are compared on: the one number to compare, where lower is better. */
  cost?: number;
}

export const FACTOR_LABELS: Record<Factor, string> = {
  cpu: "CPU factor",
  build: "Build factor",
  io: "Bulk-write factor",
  smallFiles: "Small-file factor",
  network: "Network factor",
};

const latency = ({ medianMs, p95Ms }: Latency) => `${formatMs(medianMs)} median, ${formatMs(p95Ms)} p95`;
const medianOf = ({ medianMs }: Latency) => medianMs;
const factor = (value: number) => `${formatNumber(value)}× the field's median time`;
const build = (phases: DevBuild) => formatMs(phases.otherMs + phases.cloneMs + phases.installMs + phases.typecheckMs);

function row<Value>(
  figure: keyof Figures,
  label: string,
  sourced: Sourced<Value> | undefined,
  show: (value: Value) => string,
  costOf?: (value: Value) => number,
): FigureRow[] {
  if (!sourced) return [];
  const { value, ...provenance } = sourced;
  return [{ figure, label, text: show(value), ...(costOf && { cost: costOf(value) }), ...provenance }];
}

/** Every number of a profile with its provenance, in the order that tables and pages show them. */
export function profileFigures(profile: Profile): FigureRow[] {
  const { price } = profile;
  const hourly = () => `${formatUsd(hourlyUsd(price), price.estimated)} an hour for ${formatSize(DEFAULT_SIZE)}`;
  return [
    ...row("startup", "Start-up", profile.startup, latency, medianOf),
    ...row("provisionShare", "Provision's share of start-up", profile.provisionShare, formatPercent),
    ...row("burst", "Start-up in a burst", profile.burst, latency),
    ...row("staggered", "Start-up, staggered", profile.staggered, latency),
    ...row("roundTrip", "Exec round trip", profile.roundTrip, latency, medianOf),
    ...FACTORS.flatMap((name) => row(name, FACTOR_LABELS[name], profile[name], factor, Number)),
    ...row("successRate", "Success rate", profile.successRate, formatReliability, (rate) => 1 - rate),
    ...row("stability", "Stability", profile.stability, (value) => `${formatPercent(value)} a minute`),
    ...row("devBuild", "Dev build", profile.devBuild, build),
    ...row("pricing", "Price", profile.pricing, hourly, () => price.usdPerSecond),
  ];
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
