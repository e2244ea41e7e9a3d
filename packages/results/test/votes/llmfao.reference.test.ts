import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { bradleyTerry, elo } from "@arena/scoring";
import { expect, test } from "vitest";
import { rateVotes, readVotes } from "../../src/votes/index.ts";

function path(name) {
  const folder = process.env.ARENA_REFERENCE_DATA;
  if (!folder) throw new Error("Set ARENA_REFERENCE_DATA to the folder that holds votes/llmfao.csv.");
  return join(folder, "votes", name);
}

test("LLMFAO's crowd votes give the reference ratings, streamed or in a batch", async () => {
  const { ratings, votes, voterColumn, warnings } = await rateVotes(createReadStream(path("llmfao.csv")));
  expect([votes, voterColumn, warnings, ratings.length]).toEqual([8931, "worker", [], 59]);
  const reference = readFileSync(path("llmfao-ratings.csv"), "utf8").trim().split(/\r?\n/).slice(1);
  expect(reference).toHaveLength(59);
  for (const [name, fitted, sequential] of reference.map((line) => line.split(","))) {
    const row = ratings.find((rating) => rating.name === name);
    expect(Math.abs(row.rating - Number(fitted)), name).toBeLessThan(0.5);
    expect(Math.abs(row.elo - Number(sequential)), name).toBeLessThan(0.01);
  }

  const list = [];
  await readVotes(readFileSync(path("llmfao.csv")), (vote) => list.push(vote));
  expect(ratings).toMatchObject(bradleyTerry(list).ratings);
  expect(elo(list).ratings[0].rating).toBe(Math.max(...ratings.map((row) => row.elo)));
});
