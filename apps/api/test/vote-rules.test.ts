import { eloUpdate } from "@arena/scoring";
import fc from "fast-check";
import { expect, test } from "vitest";
import { readSettings } from "../src/base/settings.ts";
import { judge } from "../src/matches/votes/rules.ts";
import { CHOICES, MATCH_MODES } from "../src/schemas/index.ts";

const PROVIDERS = ["p", "q", "r", "s", "t"];

test("in a day one address moves no provider's Elo by more than 75, over all modes and from any ratings", () => {
  const vote = fc.record({
    pair: fc.shuffledSubarray(PROVIDERS, { minLength: 2, maxLength: 2 }),
    choice: fc.constantFrom(...CHOICES),
    mode: fc.constantFrom(...MATCH_MODES),
  });
  const ratings = fc.array(fc.integer({ min: -3000, max: 5000 }), { minLength: 5, maxLength: 5 });
  let furthest = 0;
  const holds = (votes, start, limits) => {
    const earlier = { seen: new Set(), counts: new Map() };
    const before = () => Object.fromEntries(PROVIDERS.map((id, i) => [id, start[i]]));
    const elo = Object.fromEntries(MATCH_MODES.map((mode) => [mode, before()]));
    const moved = Object.fromEntries(PROVIDERS.map((id) => [id, 0]));
    for (const [i, { pair, choice, mode }] of votes.entries()) {
      const [a, b] = pair;
      if (judge({ voter: `${i}`, address: `${i}`, network: "one", a, b, fair: true }, earlier, limits)) continue;
      const after = eloUpdate(elo[mode][a], elo[mode][b], choice);
      for (const id of pair) moved[id] += Math.abs(after.a - elo[mode][a]);
      Object.assign(elo[mode], { [a]: after.a, [b]: after.b });
    }
    furthest = Math.max(furthest, ...Object.values(moved));
    return furthest <= 75;
  };
  const limits = fc.constantFrom(readSettings({}), readSettings({ ARENA_DAILY_VOTES: "1000000" }));
  fc.assert(fc.property(fc.array(vote, { minLength: 30, maxLength: 60 }), ratings, limits, holds), { seed: 9 });
  // Three upsets against a far higher rating were among the cases.
  expect(furthest).toBeGreaterThan(71);
});
