/** One group's results: pair `e` is `games[e]` meetings of `a[e]` and `b[e]`, of which a won `wins[e]`. */
export interface Meetings {
  size: number;
  a: Int32Array;
  b: Int32Array;
  games: Float64Array;
  wins: Float64Array;
}

export const logistic = (lead: number) => 1 / (1 + Math.exp(-lead));

function dot(x: Float64Array, y: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += (x[i] as number) * (y[i] as number);
  return sum;
}

/** The log posterior's gradient, and each pair's share of its curvature. */
export function slopeAt({ a, b, games, wins }: Meetings, strengths: Float64Array, precision: number) {
  const gradient = strengths.map((strength) => -precision * strength);
  const curvature = new Float64Array(a.length);
  for (let e = 0; e < a.length; e++) {
    const i = a[e] as number;
    const j = b[e] as number;
    const lead = (strengths[i] as number) - (strengths[j] as number);
    const p = logistic(lead);
    const q = logistic(-lead);
    const surprise = (wins[e] as number) * q - ((games[e] as number) - (wins[e] as number)) * p;
    (gradient[i] as number) += surprise;
    (gradient[j] as number) -= surprise;
    curvature[e] = (games[e] as number) * p * q;
  }
  return { gradient, curvature };
}

/** Newton's step, by conjugate gradients scaled by the diagonal, so that the cost follows the pairs that met. */
function newtonStep({ size, a, b }: Meetings, gradient: Float64Array, curvature: Float64Array, precision: number) {
  const diagonal = new Float64Array(size).fill(precision);
  for (let e = 0; e < a.length; e++) {
    (diagonal[a[e] as number] as number) += curvature[e] as number;
    (diagonal[b[e] as number] as number) += curvature[e] as number;
  }
  const step = new Float64Array(size);
  const residual = gradient.slice();
  const scaled = residual.map((value, i) => value / (diagonal[i] as number));
  const direction = scaled.slice();
  const product = new Float64Array(size);
  let error = dot(residual, scaled);
  const enough = error * 1e-12;
  for (let round = 0; round < 2 * size + 20 && error > enough; round++) {
    for (let i = 0; i < size; i++) product[i] = precision * (direction[i] as number);
    for (let e = 0; e < a.length; e++) {
      const i = a[e] as number;
      const j = b[e] as number;
      const pull = (curvature[e] as number) * ((direction[i] as number) - (direction[j] as number));
      (product[i] as number) += pull;
      (product[j] as number) -= pull;
    }
    const length = error / dot(direction, product);
    for (let i = 0; i < size; i++) {
      (step[i] as number) += length * (direction[i] as number);
      (residual[i] as number) -= length * (product[i] as number);
      scaled[i] = (residual[i] as number) / (diagonal[i] as number);
    }
    const previous = error;
    error = dot(residual, scaled);
    for (let i = 0; i < size; i++) direction[i] = (scaled[i] as number) + (error / previous) * (direction[i] as number);
  }
  const shift = step.reduce((sum, value) => sum + value, 0) / size;
  return step.map((value) => value - shift);
}

/** The most probable strengths, as log odds that sum to 0, under a normal prior of the given precision. */
export function fitStrengths(meetings: Meetings, precision: number): Float64Array {
  let strengths = new Float64Array(meetings.size);
  let slope = slopeAt(meetings, strengths, precision);
  for (let round = 0; round < 200; round++) {
    const step = newtonStep(meetings, slope.gradient, slope.curvature, precision);
    const longest = step.reduce((most, value) => Math.max(most, Math.abs(value)), 0);
    const from = strengths;
    // The posterior is concave, so a step that ends still climbing has gained. Short ones are safe as they are.
    for (let length = 1; ; length /= 2) {
      strengths = from.map((strength, i) => strength + length * (step[i] as number));
      slope = slopeAt(meetings, strengths, precision);
      if (!(length * longest > 0.1) || dot(slope.gradient, step) >= 0) break;
    }
    if (longest < 1e-9) break;
  }
  return strengths;
}
