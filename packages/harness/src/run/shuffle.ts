import { hash } from "node:crypto";

/** An order that the seed and the round alone decide. */
export function shuffled<T>(items: readonly T[], nameOf: (item: T) => string, seed: string, round: number): T[] {
  return items
    .map((item) => ({ item, lot: hash("sha256", JSON.stringify([seed, round, nameOf(item)]), "buffer") }))
    .sort((a, b) => a.lot.compare(b.lot))
    .map(({ item }) => item);
}
