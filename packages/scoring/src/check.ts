/** An array or a typed array. No function in this package changes one. */
export type Sample = ArrayLike<number>;

/** Thrown for bad input. The message names the function and the place, such as `quantile: values[3]`. */
export class ScoringError extends RangeError {
  override readonly name = "ScoringError";
  readonly code = "ARENA_SCORING_INPUT";
}

export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 60 ? `${value.slice(0, 60)}…` : value);
  if (Array.isArray(value)) return "an array";
  if (typeof value === "function") return "a function";
  if (typeof value === "bigint") return `${value}n`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

export function refuse(place: string, value: unknown, wanted: string): never {
  throw new ScoringError(`${place} is ${shown(value)}; it must be ${wanted}.`);
}

export function checkList(list: ArrayLike<unknown>, place: string): void {
  if (typeof list !== "object" || list === null || !Number.isInteger(list.length)) refuse(place, list, "an array");
  if (list.length === 0) throw new ScoringError(`${place} is empty; it needs at least one entry.`);
}

export function checkSample(values: Sample, place: string): void {
  checkList(values, place);
  for (let i = 0; i < values.length; i++) {
    if (!Number.isFinite(values[i])) refuse(`${place}[${i}]`, values[i], "a finite number");
  }
}

export function checkFinite(value: unknown, place: string): number {
  return Number.isFinite(value) ? (value as number) : refuse(place, value, "a finite number");
}

export function checkPositive(value: number, place: string): number {
  return Number.isFinite(value) && value > 0 ? value : refuse(place, value, "a finite number above 0");
}

export function checkNonNegative(value: number, place: string): number {
  return Number.isFinite(value) && value >= 0 ? value : refuse(place, value, "a finite number, 0 or more");
}

export function checkFraction(value: number, place: string): number {
  return Number.isFinite(value) && value >= 0 && value <= 1 ? value : refuse(place, value, "a number from 0 to 1");
}

export function checkWhole(value: number, place: string, least: number, most = Number.MAX_SAFE_INTEGER): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  const range = most === Number.MAX_SAFE_INTEGER ? `, ${least} or more` : ` from ${least} to ${most}`;
  return refuse(place, value, `a whole number${range}`);
}

export function checkLevel(level: number, caller: string): number {
  if (Number.isFinite(level) && level > 0 && level < 1) return level;
  return refuse(`${caller}: level`, level, "a number between 0 and 1, such as 0.95");
}
