/** The chance that a standard normal value exceeds `z`, which is 0 or more. */
export function normalTail(z: number): number {
  const density = Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
  if (z > 3) {
    let fraction = z;
    for (let k = 60; k > 0; k--) fraction = z + k / fraction;
    return density / fraction;
  }
  let sum = z;
  for (let k = 3, term = z; term > 1e-17 * sum; k += 2) {
    term *= (z * z) / k;
    sum += term;
  }
  return 0.5 - density * sum;
}

/** Where a function that rises from `low` to `high` reaches `target`. */
function bisect(rising: (x: number) => number, target: number, low: number, high: number): number {
  for (let step = 0; step < 60; step++) {
    const middle = (low + high) / 2;
    if (rising(middle) < target) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}

/** The `z` with a share `level` of the standard normal distribution between `-z` and `z`. */
export function normalCritical(level: number): number {
  return bisect((z) => -normalTail(z), (level - 1) / 2, 0, 9);
}

/** The share of Student's t distribution within `√df × tan(angle)` of zero: a finite series for a whole `df`. */
function studentWithin(angle: number, df: number): number {
  const cos = Math.cos(angle);
  const odd = df % 2;
  let term = odd ? cos : 1;
  let sum = 0;
  for (let k = odd + 1; k < df; k += 2) {
    sum += term;
    term *= (cos * cos * k) / (k + 1);
  }
  const series = Math.sin(angle) * sum;
  return odd ? ((angle + series) * 2) / Math.PI : series;
}

/** The `t` with a share `level` of Student's t distribution between `-t` and `t`. */
export function studentCritical(level: number, df: number): number {
  if (df > 1000) {
    const z = normalCritical(level);
    return z + (z ** 3 + z) / (4 * df) + (5 * z ** 5 + 16 * z ** 3 + 3 * z) / (96 * df * df);
  }
  return Math.sqrt(df) * Math.tan(bisect((angle) => studentWithin(angle, df), level, 0, Math.PI / 2));
}
