/**
 * `Math.exp`, `Math.log` and `**` may differ in their last bit between JavaScript engines, and one bit can tip a
 * rounding. These use only the four operations that IEEE 754 fixes exactly, so a seed gives one race everywhere.
 * Changing them changes released races.
 */

/** The natural logarithm of a positive, finite number. */
export function ln(x: number): number {
  if (!(x > 0 && x < Infinity)) throw new RangeError(`ln needs a positive, finite number, not ${x}`);
  let twos = 0;
  let rest = x;
  for (; rest > Math.SQRT2; twos++) rest /= 2;
  for (; rest < Math.SQRT1_2; twos--) rest *= 2;
  // ln(r) = 2 atanh((r - 1) / (r + 1))
  const z = (rest - 1) / (rest + 1);
  let sum = 0;
  for (let odd = 21; odd >= 1; odd -= 2) sum = sum * z * z + 1 / odd;
  return twos * Math.LN2 + 2 * z * sum;
}

/** e to a finite power. */
export function exp(x: number): number {
  let twos = Math.round(x / Math.LN2);
  const rest = x - twos * Math.LN2;
  let sum = 1;
  for (let term = 14; term >= 1; term--) sum = 1 + (sum * rest) / term;
  for (; twos > 0; twos--) sum *= 2;
  for (; twos < 0; twos++) sum /= 2;
  return sum;
}

export function pow(base: number, exponent: number): number {
  return exp(exponent * ln(base));
}

export function logit(p: number): number {
  return ln(p / (1 - p));
}
