import type { NamedRace, Verdict } from "@arena/api/schemas";
import { formatMs, NO_WINNER_REASONS } from "@arena/results";
import { blindName } from "./words.ts";

export function winningLane({ winner }: Verdict): number | undefined {
  return winner === null ? undefined : { a: 0, b: 1 }[winner];
}

export function verdictOf({ winner, noWinner, sides }: NamedRace): Verdict {
  const lane = sides.findIndex(({ provider }) => provider === winner);
  return { winner: lane < 0 ? null : lane === 0 ? "a" : "b", noWinner, sides };
}

export function verdictText(verdict: Verdict, names?: readonly string[]): string {
  const lane = winningLane(verdict);
  if (lane === undefined) return verdict.noWinner ? `No winner: ${NO_WINNER_REASONS[verdict.noWinner]}.` : "No winner.";
  const rival = 1 - lane;
  const nameOf = (index: number) => names?.[index] ?? blindName(index);
  const [winnerMs, rivalMs] = [verdict.sides[lane]?.totalMs, verdict.sides[rival]?.totalMs];
  if (typeof winnerMs !== "number" || typeof rivalMs !== "number") {
    return `${nameOf(lane)} wins: ${nameOf(rival)} did not verify.`;
  }
  return `${nameOf(lane)} wins by ${formatMs(rivalMs - winnerMs)}.`;
}
