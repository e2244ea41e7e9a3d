import { BATTLESHIPS, BOXROUTER } from "../sources.ts";
import type { Terms, VendorPlan } from "./terms.ts";

export interface PublishedTerms extends Omit<Terms, "pauseKeeps" | "server"> {
  /** The price of a pause is known. What survives one is in the table of features. */
  pricesPause?: true;
  /** What a named region multiplies the rates by. `other` is for any name that is not listed. */
  regions?: Record<string, number>;
  /** What the bill leaves out, or has to assume. */
  notes?: string[];
  /** Where the terms were read, besides the price list's own source. */
  sources: string[];
  /** The real bills that Arena's tests reproduce. */
  checkedAgainst?: string;
}

const regime = (commit: string, name: string) => `${BATTLESHIPS}/${commit}/research/regimes/${name}.md`;
const free = (name: string): VendorPlan => ({ name, usd: 0 });
const atLeast = (name: string, usd: number): VendorPlan => ({ name, usd, isMinimum: true });
const unpublished = (name: string, ...covers: string[]): VendorPlan => ({ name, covers, usd: null });

/** Vercel's price of a vCPU-hour in each region. Its memory prices keep the same ratios to within 0.5%. */
const VERCEL_REGIONS = {
  ...{ bom1: 0.14, yul1: 0.147, sin1: 0.16, arn1: 0.16, dub1: 0.168, icn1: 0.169, hkg1: 0.176, lhr1: 0.177 },
  ...{ cdg1: 0.177, sfo1: 0.177, syd1: 0.18, fra1: 0.184, cpt1: 0.2, kix1: 0.202, hnd1: 0.202, gru1: 0.221 },
};

/** Model-transcribed from third parties who cite the vendors' pages, dated 2026-09-28 to 2026-11-08. */
export const publishedTerms: Record<string, PublishedTerms> = {
  e2b: {
    pricesPause: true,
    pauseFreesLimits: true,
    plans: [
      free("Hobby"),
      { name: "Pro", usd: 150 },
      { name: "Pro with one add-on", usd: 650 },
      { name: "Pro with add-ons", usd: 1150 },
    ],
    notes: ["Its docs give about 4 s a GiB for a pause, and do not say whether that time is billed."],
    sources: [regime("66b3bd8208ee", "e2b")],
  },
  daytona: {
    usdPerDiskGiBHour: 0.000108,
    diskGiB: 3,
    standbyAfterSeconds: 900,
    standbyKeeps: "files",
    pricesPause: true,
    // Its bills run to the stop call and from the start call's return, though its docs say that both calls are billed.
    freePauseAndResume: true,
    plans: [free("Tier 1"), free("Tier 2"), free("Tier 3"), atLeast("Tier 4", 2000), unpublished("Enterprise")],
    notes: ["Tiers 2 and 3 need one top-up, of $25 and $500, which pays for usage."],
    sources: [
      `${BOXROUTER}/8ec35a664754/providers/daytona/evidence/2026-10-11-billing-boundary.md`,
      regime("de40941f3f43", "daytona"),
    ],
    checkedAgainst: "two real bills, to within 2%",
  },
  modal: {
    regions: { us: 1.15, eu: 1.15, ap: 1.15, other: 1.75 },
    plans: [free("Starter"), { name: "Team", usd: 250 }],
    notes: ["A month's free credit, $30 on Starter and $100 on Team, is left out."],
    sources: [regime("66b3bd8208ee", "modal")],
    checkedAgainst: "one real bill, to within 2%",
  },
  vercel: {
    usdPerStoredGiBMonth: 0.08,
    pricesPause: true,
    regions: Object.fromEntries(Object.entries(VERCEL_REGIONS).map(([region, usd]) => [region, usd / 0.128])),
    plans: [atLeast("Pro", 20), unpublished("Enterprise")],
    notes: ["Each stop leaves a snapshot that is billed until you delete it, or for 30 days. That is left out."],
    sources: [regime("1855e0ea9cc3", "vercel-sandbox")],
  },
  cloudflare: {
    usdPerDiskGiBHour: 0.000252,
    freesDiskWhenPaused: true,
    standbyAfterSeconds: 600,
    standbyKeeps: "nothing",
    plans: [{ name: "Workers Paid", usd: 5 }],
    sources: [],
  },
  blaxel: {
    usdPerStoredGiBMonth: 0.2,
    storedGiB: 0.235,
    // The middle of the 23 to 35 s that eight sandboxes were billed for. The vendor's pages say 5 s and 15 s.
    standbyAfterSeconds: 29,
    standbyKeeps: "memory",
    resumeSeconds: 0.025,
    plans: [
      free("Tier 0"),
      atLeast("Tier 1", 20),
      atLeast("Tier 2", 50),
      unpublished("a higher tier", "Tiers 3 to 9", "a paid tier, or Custom", "Custom"),
    ],
    notes: ["An open connection keeps it from going on standby."],
    sources: [
      `${BOXROUTER}/8ec35a664754/providers/blaxel/evidence/2026-10-20-standby-and-metrics-lag.md`,
      regime("de40941f3f43", "blaxel"),
    ],
    checkedAgainst: "the mean of four real bills, to within 15%",
  },
  runloop: {
    usdPerDiskGiBHour: 0.00034236,
    diskGiB: 16,
    pricesPause: true,
    plans: [free("Basic"), { name: "Pro", usd: 250 }, unpublished("Enterprise")],
    sources: [],
  },
  codesandbox: {
    pricesPause: true,
    plans: [{ name: "Scale", usd: 170 }, unpublished("Enterprise")],
    notes: ["The free plan stops after about $6 of use a month. Scale's included credit, $16 to $24, is left out."],
    sources: [],
  },
  beam: {
    plans: [atLeast("Developer", 20), { name: "Team", usd: 89 }, unpublished("Growth")],
    sources: [regime("66b3bd8208ee", "beam")],
  },
  tensorlake: {
    usdPerDiskGiBHour: 0.0002,
    freesDiskWhenPaused: true,
    usdPerStoredGiBMonth: 0.07,
    pricesPause: true,
    plans: [
      free("Usage Credits"),
      { ...atLeast("Pro", 250), rateFactor: 0.6 },
      unpublished("Enterprise", "a contract"),
    ],
    sources: [],
  },
  declaw: {
    usdPerDiskGiBHour: 0.00015264,
    freesDiskWhenPaused: true,
    pricesPause: true,
    plans: [free("Free"), atLeast("Pro", 100), unpublished("Enterprise")],
    sources: [],
  },
  dedalus: {
    usdPerDiskGiBHour: 0.0001,
    pricesPause: true,
    plans: [atLeast("Pro", 20)],
    notes: ["The free plan stops after 50 hours a month."],
    sources: [],
  },
  sprites: {
    billsMemoryAsUsed: true,
    standbyAfterSeconds: 30,
    standbyKeeps: "memory",
    resumeSeconds: 0.5,
    plans: [
      free("Pay as you go"),
      { name: "Hero", usd: 100 },
      { name: "Legend", usd: 500 },
      { name: "Mythic", usd: 2000 },
    ],
    notes: ["Storage, which is billed as written, and the hours that a plan includes are left out."],
    sources: [],
  },
  namespace: {
    plans: [
      free("Developer"),
      { ...atLeast("Team", 100), covers: ["a higher plan"] },
      { ...atLeast("Business", 250), covers: ["Business or above"] },
    ],
    notes: ["The minutes that a plan's fee buys cost a third less. That is left out."],
    sources: [],
  },
  upstash: { plans: [free("Pay as You Go")], sources: [] },
  archil: { plans: [atLeast("Developer", 10), unpublished("Enterprise")], sources: [] },
};
