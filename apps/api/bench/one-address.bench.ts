/** How far one address can lift the weakest provider in a day, through the server's own rules. All of it is seeded. */

import { createHash } from "node:crypto";
import { providerProfiles, simulateRace } from "@arena/engine";
import { raceResult } from "@arena/results";
import { bradleyTerry, elo } from "@arena/scoring";
import { workloads } from "@arena/workloads";
import { median, show } from "../../../scripts/bench/kit.ts";
import { readSettings, VOTERS_AN_ADDRESS } from "../src/base/settings.ts";
import { judge } from "../src/matches/votes/rules.ts";

const SEEDS = 11;
const [EARLIER_VOTES, VOTES_TODAY, VOTES_A_VISITOR] = [5000, 500, 10];
const ATTEMPTS = 2000;
const providers = providerProfiles().map(({ id }) => id);

function randomOf(seed: string): () => number {
  let draws = 0;
  return () => createHash("sha256").update(`${seed} ${draws++}`).digest().readUInt32BE() / 2 ** 32;
}
const pick = <Item>(items: readonly Item[], random: () => number) => items[Math.floor(random() * items.length)];
const otherThan = (taken: string, random: () => number) =>
  pick(
    providers.filter((id) => id !== taken),
    random,
  );

/** Honest visitors, who vote for the side that won. */
function honestVotes(seed: number) {
  const random = randomOf(`crowd ${seed}`);
  return Array.from({ length: EARLIER_VOTES + VOTES_TODAY }, (_, i) => {
    const a = pick(providers, random);
    const b = otherThan(a, random);
    const race = { workload: pick(workloads, random).id, providers: [a, b], seed: `${seed} ${i}` };
    const { winner } = raceResult(simulateRace(race));
    const choice = winner === a ? "a" : winner === b ? "b" : "tie";
    return { a, b, winner: choice, voter: `visitor ${Math.floor(i / VOTES_A_VISITOR)}`, at: i - EARLIER_VOTES };
  });
}

/** Each attempt has a new cookie. `knows` is the chance that the side it backs really is the target. */
function countedAttempts(target: string, seed: number, { knows, dailyVotes, oneMatch = false }) {
  const random = randomOf(`address ${seed}`);
  const tally = { seen: new Set<string>(), counts: new Map(), dailyVotes };
  const counted = Array.from({ length: ATTEMPTS }, (_, i) => i).filter((i) => {
    const cast = { voter: `cookie ${i}`, address: `match ${oneMatch ? 0 : i}`, addressToday: "today", fair: true };
    return judge(cast, tally) === null;
  });
  return counted.map((i, order) => {
    const a = random() < knows ? target : otherThan(target, random);
    return {
      a,
      b: otherThan(a, random),
      winner: "a",
      voter: `cookie ${i}`,
      at: ((order + 1) / counted.length) * VOTES_TODAY,
    };
  });
}

const ratingsOf = (votes, name: string) =>
  [elo(votes), bradleyTerry(votes, { intervals: false })].map(
    ({ ratings }) => ratings.find((row) => row.name === name).rating,
  );

const { dailyVotes } = readSettings({});
const crowds = Array.from({ length: SEEDS }, (_, seed) => honestVotes(seed));
for (const [name, attack] of Object.entries({
  "Voting again on one revealed match": { knows: 1, dailyVotes, oneMatch: true },
  "Naming a lane 75% of the time": { knows: 0.75, dailyVotes },
  "Always knowing the lane": { knows: 1, dailyVotes },
  "Always knowing it, with ARENA_DAILY_VOTES=10": { knows: 1, dailyVotes: 10 },
})) {
  const results = crowds.map((honest, seed) => {
    const { name: target } = bradleyTerry(honest, { intervals: false }).ratings.reduce((a, b) =>
      b.rating < a.rating ? b : a,
    );
    const added = countedAttempts(target, seed, attack);
    const [before, after] = [honest, [...honest, ...added].sort((a, b) => a.at - b.at)].map((votes) =>
      ratingsOf(votes, target),
    );
    return { counted: added.length, elo: after[0] - before[0], fit: after[1] - before[1] };
  });
  const middle = (key: "counted" | "elo" | "fit") => Math.round(median(results.map((result) => result[key])));
  const cap = attack.dailyVotes * VOTERS_AN_ADDRESS;
  const detail = `Bradley-Terry +${middle("fit")}; ${middle("counted")} of ${ATTEMPTS} votes counted, cap ${cap}; median of ${SEEDS} seeds`;
  show({ name, value: middle("elo"), unit: "Elo points", detail });
}
