import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { simulateRace } from "@arena/engine";
import { serializeRun } from "@arena/results";
import { rateVotes } from "@arena/results/votes";
import { expect, onTestFinished, test } from "vitest";
import { randomId } from "../../src/base/ids.ts";
import { archivePieces } from "../../src/benchmarks/export/pieces.ts";
import { restoreInto } from "../../src/benchmarks/export/restore.ts";
import { matches } from "../../src/database/tables/matches.ts";
import { exportArchive, restoreArchive } from "../../src/index.ts";
import { writeArchive } from "../../src/internal.ts";
import { namedRace } from "../../src/matches/named.ts";
import { storedToken } from "../../src/matches/replays.ts";
import { appendVotes } from "../../src/matches/votes/log.ts";
import { openServer } from "../../src/server.ts";
import { measuredRun, misstated, upload } from "../support/published.ts";
import { visitor } from "../support/visitor.ts";

function contentsOf(folder) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = files.map(({ parentPath, name }) => join(parentPath, name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

/** `emptyStorage` gives the variables of another database of the same kind. */
export function archiveTests(site, emptyStorage) {
  const folder = join(site.folder, "export");
  const exportTo = (target, { services } = site) => writeArchive(target, archivePieces(services.database.db));
  const tokens = [];

  async function measuredMatch(seed) {
    const simulated = simulateRace({ workload: "cold-start", providers: ["e2b", "modal"], seed });
    const run = { ...simulated, mode: "live", providers: simulated.providers.map(({ id }) => ({ id })) };
    const race = namedRace(run);
    const match = { id: randomId(), replayToken: storedToken(), expiresAt: new Date(Date.now() + 3_600_000) };
    const about = { mode: "live", workload: race.workload, conditions: race.conditions, status: "finished" };
    await site.services.database.db.insert(matches).values({ ...match, ...about, race, run: serializeRun(run) });
    return match;
  }

  test("an export names no voter and no match, and leaves out races that are still blind", async () => {
    for (const day of [1, 0]) await upload(site.url, measuredRun({ day, warnings: ["€".repeat(100_000)] }));
    await upload(site.url, measuredRun({ family: "catalog", trials: 1, status: "interrupted" }));
    for (const file of [misstated(measuredRun({ day: 2 })), measuredRun({ day: 2 })]) await upload(site.url, file);
    await site.services.results.publisher.withdraw((await upload(site.url, measuredRun({ day: 3 }))).run.id, "Wrong.");
    const [voted, blind] = [await measuredMatch("1"), await measuredMatch("2")];
    const you = visitor(site.url);
    for (const { id } of [await you.match(), voted]) tokens.push((await you.vote(id)).body.replayToken);
    const names = ["e2b", "modal", "daytona"];
    const crowd = Array.from({ length: 2500 }, (_, i) => ({
      ...{ matchId: randomId(), voter: `secret ${i % 70}`, mode: "simulated", workload: "cold-start" },
      ...{ a: names[i % 3], b: names[(i + 1) % 3], choice: ["a", "b", "a", "tie", "both-bad"][i % 5] },
      counted: i % 50 !== 0,
    }));
    await site.services.database.transaction((session) => appendVotes(session, crowd));
    site.services.crowd.invalidate();

    expect(await exportTo(folder)).toEqual({ runs: 6, votes: 2502, replays: 1 });
    const everything = JSON.stringify(contentsOf(folder));
    const rows = await site.sql("select match_id, voter from votes");
    const secrets = [blind.id, blind.replayToken, ...rows.flatMap(Object.values)];
    expect(secrets.filter((secret) => everything.includes(secret))).toEqual([]);

    const { ratings } = await rateVotes([readFileSync(join(folder, "votes/simulated-0001.jsonl"))]);
    for (const { provider, elo } of (await site.services.crowd.current()).simulated.ratings) {
      expect(ratings.find(({ name }) => name === provider).elo).toBeCloseTo(elo, 9);
    }
  });

  test("a damaged export restores no vote, and a mended one gives the same server", async () => {
    const env = { ...site.env, ...(await emptyStorage()) };
    const copy = join(site.folder, "copy");
    cpSync(folder, copy, { recursive: true });
    const contents = contentsOf(folder);
    const runFile = Object.keys(contents).find((file) => file.startsWith("runs/tti"));
    const spoil = (file, change) => writeFileSync(join(copy, file), change(contents[file]));

    await expect(exportArchive(folder, { env })).rejects.toThrow(/There is no database in|none of Arena's tables/);
    spoil(runFile, (text) => text.replace("lab", "lob"));
    await expect(restoreArchive(copy, { env })).rejects.toThrow(/has changed since it was exported/);
    await expect(exportArchive(folder, { env })).rejects.toThrow(/holds runs or votes that this server lacks/);
    expect(contentsOf(folder)).toEqual(contents);
    for (const file of Object.keys(contents)) spoil(file, (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`);
    spoil("votes/live-0001.jsonl", () => "");
    await expect(restoreArchive(copy, { env })).rejects.toThrow(/holds 0 votes, and 1 were exported/);
    spoil("votes/live-0001.jsonl", (text) => text.trim());
    expect(await restoreArchive(copy, { env })).toEqual({ runs: 6, votes: 2502, replays: 1 });

    const restored = await openServer({ env, logger: false });
    onTestFinished(restored.close);
    const replays = tokens.flatMap((token) => [`replays/${token}`, `replays/${token}/raw`]);
    for (const path of [
      "runs",
      "runs?withdrawn=true",
      "benchmarks",
      "benchmarks/tti",
      "benchmarks/catalog",
      "leaderboard",
      ...replays,
    ]) {
      const [before, after] = await Promise.all([site, restored].map(({ url }) => visitor(url).get(`/api/${path}`)));
      expect([after.status, after.body]).toEqual([200, before.body]);
    }
    await exportTo(join(site.folder, "again"), restored);
    expect(contentsOf(join(site.folder, "again"))).toEqual(contents);
    await expect(restoreInto(restored.services.database, copy)).rejects.toThrow(/already holds votes/);
  });

  test("a later export only adds to the files", async () => {
    const { "arena-export.json": _, ...before } = contentsOf(folder);
    const you = visitor(site.url);
    await you.vote((await you.match()).id);
    expect(await exportTo(folder)).toMatchObject({ votes: 2503 });
    const after = contentsOf(folder);
    for (const [file, text] of Object.entries(before)) expect(after[file].startsWith(text)).toBe(true);
  });
}
