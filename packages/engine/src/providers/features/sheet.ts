import type { Size } from "../prices/tariff.ts";

/** Where a cell of the table was read. Every cell was model-transcribed. */
export interface Reference {
  /** A URL. */
  source: string;
  /** The date that the source gives for the fact, or else the day that it was read. */
  date: string;
  /** Who says so: the vendor, a third party who tested it, or a third party who read the vendor's pages. */
  by: "vendor" | "tested" | "relayed";
}

export interface FeatureFact<Value> extends Reference {
  value: Value;
  /** The plan or product that it needs, where a new account's default sandbox does not have it. */
  plan?: string;
  /** What a pause or snapshot needs in order to keep memory. Without that, it keeps files. */
  memoryPlan?: string;
  /** A feature that the same sandbox cannot have. */
  notWith?: Feature;
  note?: string;
}

/** What survives a pause or a snapshot. `true` is an ability whose source does not say. */
export type Kept = "memory" | "files" | boolean;

/** The most that one plan allows. A `max` of null means that the source gives it no limit. */
export interface Tier {
  max: number | null;
  /** For concurrency: the vCPUs and memory that all of an account's sandboxes share. */
  pool?: Size;
  plan?: string;
}

/** One provider's features and limits. A missing cell is unknown, which is not the same as no. */
export interface FeatureSheet {
  pause?: FeatureFact<Kept>;
  snapshot?: FeatureFact<Kept>;
  ports?: FeatureFact<boolean>;
  egress?: FeatureFact<boolean>;
  images?: FeatureFact<boolean>;
  docker?: FeatureFact<boolean>;
  gpu?: FeatureFact<boolean>;
  /** The regions that a customer can choose from, or whether there is a choice. */
  regions?: FeatureFact<readonly string[] | boolean>;
  selfHosting?: FeatureFact<boolean>;
  /** Each limit lists its plans from the lowest to the highest. */
  vcpu?: FeatureFact<Tier[]>;
  memoryGiB?: FeatureFact<Tier[]>;
  sessionSeconds?: FeatureFact<Tier[]>;
  concurrency?: FeatureFact<Tier[]>;
}

export const LIMITS = ["vcpu", "memoryGiB", "sessionSeconds", "concurrency"] as const;
export type Limit = (typeof LIMITS)[number];
export type Feature =
  "pause" | "snapshot" | "ports" | "egress" | "images" | "docker" | "gpu" | "regions" | "selfHosting";
