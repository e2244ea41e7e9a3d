import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { providerProfiles } from "@arena/engine";
import { elo } from "@arena/scoring";
import autocannon from "autocannon";
import { interleave, show } from "../../../scripts/bench/kit.ts";
import { onPostgres, rateOf } from "./support.ts";

const VOTES = 1_000_000;
const VOTERS = 100_000;
const FEW_VOTES = 1000;
const PATH = "/api/leaderboard";

/** Writes a seeded log straight into the tables, with the ratings that replaying it gives. */
async function fill(query, count: number): Promise<void> {
  const names = providerProfiles().map(({ id }) => id);
  await query(
    `insert into votes (match_id, voter, mode, workload, a, b, choice, counted, a_before, a_after, b_before, b_after)
     select lpad(i::text, 8, '0'), 'voter ' || abs(hashint4(i)) % $3, 'simulated', 'cold-start',
       ($2::text[])[1 + i % $4], ($2::text[])[1 + (i + 1 + (i / $4) % ($4 - 1)) % $4],
       (array['a', 'a', 'b', 'b', 'tie'])[1 + abs(hashint4(-i)) % 5], true, 0, 0, 0, 0
     from generate_series(1, $1::int) i`,
    [count, names, VOTERS, names.length],
  );
  for (const { name, rating, votes } of elo(await query("select a, b, choice as winner from votes order by seq"))
    .ratings) {
    await query("insert into ratings (mode, provider, elo, votes) values ('simulated', $1, $2, $3)", [
      name,
      rating,
      votes,
    ]);
  }
}

await onPostgres("Leaderboard route", async ({ postgres, serve, start }) => {
  async function serveWith(count: number): Promise<string> {
    const database = await postgres.createDatabase(`votes_${count}`);
    const url = await serve(database);
    await fill((text, values) => postgres.query(text, values, database), count);
    while ((await (await fetch(url + PATH)).json()).crowd.simulated.fittedVotes < count) await sleep(500);
    return url;
  }
  const [few, million] = await Promise.all([serveWith(FEW_VOTES), serveWith(VOTES)]);
  const bare = await start([few + PATH], {
    command: [process.execPath, fileURLToPath(new URL("bare-fastify.mjs", import.meta.url))],
  });
  const bytes = (await (await fetch(bare + PATH)).arrayBuffer()).byteLength;
  globalThis.gc?.();

  const load = (url: string) => async () => rateOf(await autocannon({ url: url + PATH, connections: 16, duration: 1 }));
  const rates = await interleave({ bare: load(bare), few: load(few), million: load(million) });
  show({
    name: "Leaderboard route against bare Fastify",
    value: rates.few / rates.bare,
    unit: "x",
    atLeast: 0.5,
    detail: `${Math.round(rates.few)} and ${Math.round(rates.bare)} requests/s, ${bytes} bytes each`,
  });
  show({
    name: "Leaderboard route with a million votes stored",
    value: rates.million / rates.few,
    unit: "x",
    atLeast: 0.8,
    detail: `${Math.round(rates.million)} requests/s, against ${Math.round(rates.few)} with ${FEW_VOTES} votes`,
  });
});
