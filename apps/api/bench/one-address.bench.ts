/** How far one address can lift the weakest provider in a day, through the server's own rules. All of it is seeded. */

import { createHash } from "node:crypto";
import { providerProfiles, simulateRace } from "@arena/engine";
import { raceResult } from "@arena/results";
import { bradleyTerry, elo } from "@arena/scoring";
import { workloads } from "@arena/workloads";
import { show } from "../../../scripts/bench/kit.ts";
import { readSettings } from "../src/base/settings.ts";
import { judge } from "../src/matches/votes/rules.ts";

const SEEDS = 11;
const [HONEST_VOTES, VOTES_A_VISITOR] = [5500, 10];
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
  return Array.from({ length: HONEST_VOTES }, (_, i) => {
    const a = pick(providers, random);
    const b = otherThan(a, random);
    const race = { workload: pick(workloads, random).id, providers: [a, b], seed: `${seed} ${i}` };
    const { winner } = raceResult(simulateRace(race));
    const choice = winner === a ? "a" : winner === b ? "b" : "tie";
    return { a, b, winner: choice, voter: `visitor ${Math.floor(i / VOTES_A_VISITOR)}` };
  });
}

/** Each attempt has a new cookie. `knows` is the chance that the side it backs really is the target. */
function countedAttempts(target: string, seed: number, { knows, oneMatch = false, env = {} }) {
  const random = randomOf(`address ${seed}`);
  const [earlier, limits] = [{ seen: new Set<string>(), counts: new Map() }, readSettings(env)];
  const attempts = Array.from({ length: ATTEMPTS }, (_, i) => {
    const a = random() < knows ? target : otherThan(target, random);
    return { a, b: otherThan(a, random), winner: "a", voter: `cookie ${i}`, address: `match ${oneMatch ? 0 : i}` };
  });
  // They come after everyone else's, when they weigh most in Elo.
  return attempts.filter((vote) => judge({ ...vote, network: "one", fair: true }, earlier, limits) === null);
}

const ratingsOf = (votes, name: string) =>
  [elo(votes), bradleyTerry(votes, { intervals: false })].map(
    ({ ratings }) => ratings.find((row) => row.name === name).rating,
  );

const crowds = Array.from({ length: SEEDS }, (_, seed) => honestVotes(seed));
for (const [name, attack] of Object.entries({
  "Voting again on one revealed match": { knows: 1, oneMatch: true },
  "Naming a lane 75% of the time": { knows: 0.75 },
  "Always knowing the lane": { knows: 1 },
  "The same with no caps, as a baseline": { knows: 1, env: { ARENA_RATE_LIMIT: "off" } },
})) {
  const results = crowds.map((honest, seed) => {
    const { name: target } = bradleyTerry(honest, { intervals: false }).ratings.reduce((a, b) =>
      b.rating < a.rating ? b : a,
    );
    const added = countedAttempts(target, seed, attack);
    const [before, after] = [honest, [...honest, ...added]].map((votes) => ratingsOf(votes, target));
    return { counted: added.length, elo: after[0] - before[0], fit: after[1] - before[1] };
  });
  const most = (key: "counted" | "elo" | "fit") => Math.round(Math.max(...results.map((result) => result[key])));
  const detail = `Bradley-Terry +${most("fit")}; ${most("counted")} of ${ATTEMPTS} votes counted; the most of ${SEEDS} seeds`;
  show({ name, value: most("elo"), unit: "Elo points", detail, ...(!attack.env && { atMost: 75 }) });
}
