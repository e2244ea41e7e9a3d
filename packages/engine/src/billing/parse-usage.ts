import { InputError } from "@arena/results";
import { formatAmount, formatSeconds } from "../providers/amounts.ts";
import { PLAN_LIMITS, type Usage } from "./usage.ts";

export type UsageQuantity = keyof Usage;

interface Quantity {
  /** Each unit's pattern, and how much of the quantity it is. */
  units: [pattern: RegExp, scale: number][];
  example: string;
  show?: (value: number) => string;
}

const COUNT: Quantity["units"] = [
  [/^$/, 1],
  [/^k$/, 1000],
];

const TIME: Quantity = {
  units: [
    [/^ms$/, 0.001],
    [/^(s|secs?|seconds?)$/, 1],
    [/^(m|mins?|minutes?)$/, 60],
    [/^(h|hrs?|hours?)$/, 3600],
    [/^(d|days?)$/, 86_400],
  ],
  example: "a length with its unit, such as 90s, 5m or 2h",
  show: formatSeconds,
};

const SHARE: Quantity = {
  units: [
    [/^$/, 1],
    [/^%$/, 0.01],
  ],
  example: "a percentage with its sign, such as 25%",
  show: (share) => `${share * 100}%`,
};

/** Vendors write GB for GiB, so the two are read alike. */
const BYTES: Quantity = {
  units: [
    [/^(|gi?b?)$/, 1],
    [/^mi?b?$/, 1 / 1024],
    [/^ti?b?$/, 1024],
  ],
  example: "a size, such as 4 GiB or 512 MiB",
  show: (gib) => `${formatAmount(gib)} GiB`,
};

const QUANTITIES: Record<UsageQuantity, Quantity> = {
  sessionsPerDay: { units: COUNT, example: "a number, such as 100 or 5,000" },
  sessionsPerMonth: { units: COUNT, example: "a number, such as 3,000 or 50k" },
  callsPerSession: { units: COUNT, example: "a number, such as 50 or 1,200" },
  concurrency: { units: COUNT, example: "a number, such as 20 or 1,000" },
  sessionSeconds: TIME,
  pauseAfterSeconds: TIME,
  lingerSeconds: TIME,
  cpuUse: SHARE,
  busyShare: SHARE,
  vcpu: { units: [[/^(|v?cpus?|cores?)$/, 1]], example: "a number, such as 2 or 0.5" },
  memoryGiB: BYTES,
  diskGiB: BYTES,
};

/** A comma or a space may only group thousands: "1,5" is refused, and never read as 15. */
const TERM = /([1-9]\d{0,2}(?:[,_\s]\d{3})+(?:\.\d*)?|\d+\.?\d*|\.\d+)\s*([a-z%]*)\s*/gy;

/** Reads one quantity as a person types it, in a flag or on a page: `4m`, `1h 30m`, `5,000`, `20%` or `4 GiB`. */
export function parseUsage(name: UsageQuantity, text: string): number {
  const quantity = QUANTITIES[name];
  const { units, example, show = formatAmount } = quantity;
  const typed = text.trim().toLowerCase();
  const terms = typed.length <= 40 ? [...typed.matchAll(TERM)] : [];
  const sum = terms.reduce((total, [, digits = "", unit = ""]) => {
    const [, scale = Number.NaN] = units.find(([pattern]) => pattern.test(unit)) ?? [];
    // Zero is the same in every unit.
    return typed === "0" ? 0 : total + Number(digits.replace(/[,_\s]/g, "")) * scale;
  }, 0);
  const whole = terms.map(([term]) => term).join("") === typed;
  const countFits = terms.length === 1 || (terms.length > 1 && quantity === TIME);
  const lacksPercentSign = quantity === SHARE && sum > 1 && !typed.includes("%");
  if (!whole || !countFits || Number.isNaN(sum) || lacksPercentSign) throw new InputError(`Give ${example}.`);
  // 7 × 0.01 is a hair over 0.07 in floating point.
  const value = Number(sum.toPrecision(15));
  const { min, max } = PLAN_LIMITS[name];
  if (value < min || value > max) throw new InputError(`Give from ${show(min)} to ${show(max)}.`);
  return value;
}
