import { randomInt } from "node:crypto";

export function drawOne<T>(items: readonly T[]): T {
  return items[randomInt(items.length)] as T;
}

/** Two different items. Every ordered pair is equally likely, so this draws the lanes too. */
export function drawPair<T>(items: readonly T[]): [T, T] {
  const first = drawOne(items);
  return [first, drawOne(items.filter((item) => item !== first))];
}
