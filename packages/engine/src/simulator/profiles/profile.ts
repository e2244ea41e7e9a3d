import type { Identity } from "../../providers/identities.ts";
import type { Citation, ProvenanceKind } from "../../providers/measurements/series.ts";
import type { Price } from "../../providers/prices/price.ts";
import type { Tariff } from "../../providers/prices/tariff.ts";
import type { Latency } from "../random/latency.ts";

export interface Provenance {
  kind: ProvenanceKind;
  /** How the value follows from its source, or why it is assumed. */
  note: string;
  /** A data set's name, a URL, or the runs that were fitted. Only an assumption may lack it, or the date. */
  source?: string;
  date?: string;
  citations?: Citation[];
  /** A factor that was fitted to real times, and so depends on the bundle's base durations. */
  fitted?: boolean;
}

export interface Sourced<Value> extends Provenance {
  value: Value;
}

/** Median times of the dev build. `otherMs` is its first four phases together. */
export interface DevBuild {
  otherMs: number;
  cloneMs: number;
  installMs: number;
  typecheckMs: number;
}

export const FACTORS = ["cpu", "build", "io", "smallFiles", "network"] as const;
export type Factor = (typeof FACTORS)[number];

/** What the simulator knows of one provider. A factor multiplies time: 1 is the field's median, and 2 is twice as slow. */
export interface ProfileFigures {
  /** Pure computation on one core. */
  cpu: Sourced<number>;
  /** Compiling and type-checking a project. Built-in profiles always have it, and `smallFiles`. */
  build?: Sourced<number>;
  /** Writing one large file. */
  io: Sourced<number>;
  smallFiles?: Sourced<number>;
  network: Sourced<number>;
  /** Provision and cold start together, for one sandbox at a time. */
  startup: Sourced<Latency>;
  /** The part of start-up that is provision. The rest is cold start. */
  provisionShare: Sourced<number>;
  roundTrip: Sourced<Latency>;
  successRate: Sourced<number>;
  /** The chance of lasting one more minute. */
  stability: Sourced<number>;
  /** `claimed` is the vendor's list price, and `assumed` is our estimate. */
  pricing: Sourced<Tariff>;
  burst?: Sourced<Latency>;
  staggered?: Sourced<Latency>;
  devBuild?: Sourced<DevBuild>;
}

export interface Profile extends Identity, ProfileFigures {
  /** The rate for the default class of 2 vCPU and 4 GiB. */
  price: Price;
  /** The date of the newest measurement in which the provider did its work. */
  lastSuccess?: string;
  /** Why the provider is listed unranked. Missing for a ranked one. */
  provisional?: string;
}

export const restsOnMeasurement = (figure: Provenance | undefined): boolean =>
  figure?.kind === "measured" || figure?.kind === "derived";

export const assumed = <Value>(value: Value, note: string): Sourced<Value> => ({ value, kind: "assumed", note });
