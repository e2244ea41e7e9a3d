import { formatMs, formatNumber, formatPercent, formatUsd } from "@arena/results";
import { hourlyUsd } from "../prices/price.ts";
import type { Latency } from "../random/latency.ts";
import type { DevBuild, Figures, Profile, Provenance, ProvenanceKind, Sourced } from "./profile.ts";

/** One number of a profile, ready to show. */
export interface FigureRow extends Provenance {
  figure: keyof Figures;
  label: string;
  text: string;
}

const latency = ({ medianMs, p95Ms }: Latency) => `${formatMs(medianMs)} median, ${formatMs(p95Ms)} p95`;
const factor = (value: number) => `${formatNumber(value)}× the field's median time`;
const build = (phases: DevBuild) => formatMs(phases.otherMs + phases.cloneMs + phases.installMs + phases.typecheckMs);

function row<Value>(
  figure: keyof Figures,
  label: string,
  sourced: Sourced<Value> | undefined,
  show: (value: Value) => string,
): FigureRow[] {
  if (!sourced) return [];
  const { value, ...provenance } = sourced;
  return [{ figure, label, text: show(value), ...provenance }];
}

/** Every number of a profile with its provenance, in the order that tables and pages show them. */
export function profileFigures(profile: Profile): FigureRow[] {
  const { price } = profile;
  const hourly = () => `${formatUsd(hourlyUsd(price), price.estimated)} an hour for 2 vCPU and 4 GiB`;
  return [
    ...row("startup", "Start-up", profile.startup, latency),
    ...row("provisionShare", "Provision's share of start-up", profile.provisionShare, formatPercent),
    ...row("burst", "Start-up in a burst", profile.burst, latency),
    ...row("staggered", "Start-up, staggered", profile.staggered, latency),
    ...row("roundTrip", "Exec round trip", profile.roundTrip, latency),
    ...row("cpu", "CPU factor", profile.cpu, factor),
    ...row("io", "IO factor", profile.io, factor),
    ...row("network", "Network factor", profile.network, factor),
    ...row("successRate", "Success rate", profile.successRate, formatPercent),
    ...row("stability", "Stability", profile.stability, (value) => `${formatPercent(value)} a minute`),
    ...row("devBuild", "Dev build", profile.devBuild, build),
    ...row("pricing", "Price", profile.pricing, hourly),
  ];
}

/** The figures that differ between providers and decide the composite's speed and reliability. */
export const DECIDING_FIGURES = ["startup", "roundTrip", "cpu", "io", "network", "successRate"] as const;

export interface ProvenanceSummary extends Record<ProvenanceKind, number> {
  variant?: string;
  figures: Record<(typeof DECIDING_FIGURES)[number], Pick<Provenance, "kind" | "source" | "date">>;
}

/** How many of the deciding figures are of each kind, and where each one comes from. */
export function summarizeProvenance(profile: Profile): ProvenanceSummary {
  const counts = { measured: 0, claimed: 0, assumed: 0 };
  const entries = DECIDING_FIGURES.map((figure) => {
    const { kind, source, date } = profile[figure];
    counts[kind]++;
    return [figure, { kind, source, date }];
  });
  return { ...counts, variant: profile.variant, figures: Object.fromEntries(entries) };
}
