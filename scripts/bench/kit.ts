/** What every benchmark shares: contenders take turns in one run, and a result is a ratio beside its target. */

export function median(values: readonly number[]): number {
  const sorted = [...values].sort((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  return ((sorted[Math.floor(middle)] ?? Number.NaN) + (sorted[Math.ceil(middle)] ?? Number.NaN)) / 2;
}

/** Runs each contender once to warm up, then `rounds` times in turn, and gives the median of what each returned. */
export async function interleave<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  rounds = 5,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const samples = new Map(names.map((name) => [name, [] as number[]]));
  for (let round = 0; round <= rounds; round++) {
    for (const name of round % 2 === 0 ? names : names.toReversed()) {
      const value = await contenders[name]();
      if (round > 0) samples.get(name)?.push(value);
    }
  }
  return Object.fromEntries(names.map((name) => [name, median(samples.get(name) ?? [])])) as Record<Name, number>;
}

export async function wallMs(task: () => unknown): Promise<number> {
  const start = performance.now();
  await task();
  return performance.now() - start;
}

export interface Finding {
  name: string;
  value: number;
  unit: string;
  /** The figures that the value was worked out from. */
  detail: string;
  atLeast?: number;
  atMost?: number;
}

export function show({ name, value, unit, detail, atLeast, atMost }: Finding): void {
  const met = value >= (atLeast ?? -Infinity) && value <= (atMost ?? Infinity);
  const bounds = [atLeast === undefined ? "" : `>= ${atLeast}`, atMost === undefined ? "" : `<= ${atMost}`];
  const target = bounds.filter(Boolean).join(" and ");
  const verdict = target ? `${met ? "meets" : "MISSES"} ${target}` : "";
  console.log(`  ${name.padEnd(52)} ${`${Number(value.toPrecision(4))} ${unit}`.padEnd(18)} ${verdict}  (${detail})`);
}

/** Says why a measurement was left out, so that a missing row is never mistaken for a pass. */
export function leaveOut(name: string, reason: string): void {
  console.log(`  ${name.padEnd(52)} not run: ${reason}`);
}
