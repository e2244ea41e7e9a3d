import fc from "fast-check";
import { expect, test } from "vitest";
import { bradleyTerry, createElo, createTally, elo, eloUpdate, winProbability } from "../src/index.ts";
import { generator, modelVotes, times } from "./support/samples.ts";

const vote = (a, b, winner = "a", more = {}) => Object.freeze({ a, b, winner, ...more });
const byName = ({ ratings }) => new Map(ratings.map((row) => [row.name, row]));
const width = ({ low, high }) => high - low;
const POINTS = 400 / Math.LN10;

test("Elo gives the known ratings, in a batch or one vote at a time", () => {
  const votes = [vote("A", "B"), vote("A", "B", "both-bad"), vote("B", "C")];
  const { ratings } = elo(votes);
  expect(ratings.map(({ name, rating }) => `${name} ${rating.toFixed(2)}`)).toEqual([
    "A 1011.17",
    "B 1001.21",
    "C 987.61",
  ]);
  const resumed = createElo({ ratings: elo(votes.slice(0, 2)).ratings });
  resumed.add(votes[2]);
  expect(resumed.ratings()).toEqual(ratings);
  expect(eloUpdate(1000, 1000, "b", { k: 32 })).toEqual({ a: 984, b: 1016 });
  expect(winProbability(1400, 1000)).toBeCloseTo(10 / 11, 12);
});

test("one vote gives finite ratings and wide, overlapping intervals", () => {
  const [first, second] = bradleyTerry([vote("A", "B")]).ratings;
  expect(first.rating).toBeLessThan(1400);
  expect(first.low).toBeLessThan(second.rating);
  expect(width(first)).toBeLessThan(3000);
  expect([first.flags[0], second.flags[0]]).toEqual(["unbeaten", "winless"]);
});

test("500 votes from one voter keep the model's own interval, flagged", () => {
  const [first] = bradleyTerry(times(500, (i) => vote("A", "B", i < 300 ? "a" : "b", { voter: "v" }))).ratings;
  expect(first.rating).toBeCloseTo(1000 + (POINTS * Math.log(1.5)) / 2, 1);
  expect(width(first)).toBeCloseTo((1.96 * POINTS) / Math.sqrt(500 * 0.6 * 0.4), 1);
  expect(first.flags).toEqual(["few-voters"]);
});

test("voters who repeat themselves count as voters, not as votes", () => {
  const [first] = bradleyTerry(times(20, (i) => vote("A", "B", i < 10 ? "a" : "b", { voter: i, count: 50 }))).ratings;
  expect(width(first)).toBeCloseTo((2.093024 * POINTS) / Math.sqrt(19 * 0.25), 1);
});

test("a winless item moves no gap and widens no interval among the others", () => {
  const votes = modelVotes(generator(1), { votes: 2000, items: 4 });
  const [before, after] = [votes, [...votes, vote("p00", "Z")]].map((list) => byName(bradleyTerry(list)));
  const gap = (rows, name) => rows.get(name).rating - rows.get("p00").rating;
  for (const name of before.keys()) {
    expect(Math.abs(gap(after, name) - gap(before, name))).toBeLessThan(0.5);
    expect(width(after.get(name))).toBeCloseTo(width(before.get(name)), 1);
  }
  expect(after.get("Z").flags).toContain("winless");
});

test("groups that never met are reported and ranked apart", () => {
  const { ratings, groups, warnings } = bradleyTerry([vote("X", "Y"), vote("A", "B"), vote("B", "C")]);
  expect(groups).toEqual([
    ["A", "B", "C"],
    ["X", "Y"],
  ]);
  expect(ratings.map(({ group, rank }) => `${group}:${rank}`)).toEqual(["0:1", "0:2", "0:3", "1:1", "1:2"]);
  expect(ratings[1].flags).toContain("one-sided");
  expect(warnings[0]).toMatch(/2 groups that never met/);
});

test("any votes give a stationary fit that ignores order, sides and pre-counting", () => {
  const name = fc.constantFrom("__proto__", "constructor", "x-10", "y-10", "E", "F");
  const ballot = fc.record({
    a: name,
    b: name,
    winner: fc.constantFrom("a", "b", "tie", "both-bad"),
    voter: fc.constantFrom(undefined, 1, 2, 3),
    count: fc.constantFrom(1, 2, 7, 1e6),
  });
  fc.assert(
    fc.property(
      fc.array(
        ballot.filter(({ a, b }) => a !== b),
        { minLength: 1, maxLength: 25 },
      ),
      (votes) => {
        const rows = byName(bradleyTerry(votes));
        const tally = createTally();
        for (const { a, b, winner, voter, count } of votes.toReversed()) {
          for (const part of [1, count - 1])
            tally.add({ a: b, b: a, winner: { a: "b", b: "a" }[winner] ?? winner, voter, count: part });
          tally.bradleyTerry({ intervals: false });
        }
        for (const other of tally.bradleyTerry().ratings) {
          const row = rows.get(other.name);
          expect(other.rating).toBeCloseTo(row.rating, 3);
          expect(width(other) / width(row)).toBeCloseTo(1, 3);
          const expected = votes
            .filter(({ a, b }) => a === row.name || b === row.name)
            .reduce(
              (sum, { a, b, count }) =>
                sum + count * winProbability(row.rating, rows.get(a === row.name ? b : a).rating),
              0,
            );
          expect(row.wins + row.ties / 2 - expected).toBeCloseTo((POINTS * (row.rating - 1000)) / 1000 ** 2, 2);
        }
      },
    ),
    { seed: 5, numRuns: 150 },
  );
});

test.each([5, 150])("an array's fast path counts as one vote at a time does, among %i items", (items) => {
  const votes = modelVotes(generator(3), { votes: 5000, items }).map((cast, i) =>
    i % 7 ? cast : { ...cast, winner: "tie" },
  );
  expect(bradleyTerry(votes)).toEqual(bradleyTerry(votes.values()));
  expect(() => bradleyTerry([...votes, vote("p00", "p01", "A")])).toThrow("votes[5000].winner");
});

test("a large field fits without intervals, and is refused with them", () => {
  const votes = modelVotes(generator(2), { votes: 20_000, items: 2100 });
  const { ratings } = bradleyTerry(votes, { intervals: false });
  expect(ratings.filter(({ rating, low }) => Number.isFinite(rating) && low === null)).toHaveLength(2100);
  expect(() => bradleyTerry(votes)).toThrow("limited to 2000");
});

test.each([elo, bradleyTerry])("bad votes are errors that name the vote (%#)", (rate) => {
  expect(() => rate([vote("A", "B"), vote("A", "B", "draw")])).toThrow('votes[1].winner is "draw"');
  expect(() => rate([vote("A", "A")])).toThrow('votes[0] has "A" on both sides');
  expect(() => rate([vote("A", "")])).toThrow("votes[0].b");
  expect(() => rate([null])).toThrow("votes[0] is null");
  expect(() => rate([vote("A", "B", "a", { count: -1 })])).toThrow("votes[0].count is -1");
  expect(rate([]).ratings).toEqual([]);
});
