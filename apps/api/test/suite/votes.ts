import { bradleyTerry } from "@arena/scoring";
import { expect, onTestFinished, test, vi } from "vitest";
import { CrowdRatings } from "../../src/matches/votes/crowd.ts";
import { CHOICES } from "../../src/schemas/index.ts";
import { tidy } from "../../src/worker/upkeep.ts";
import { expectEloToReplay } from "../support/site.ts";
import { visitor } from "../support/visitor.ts";

export function voteTests(site) {
  test("fifty votes at once by one voter, through two instances, count once", async () => {
    const urls = [site.url, await site.variant({})];
    const you = visitor(site.url);
    const { id } = await you.match();
    const answers = await Promise.all(
      Array.from({ length: 50 }, (_, i) =>
        you.post(`${urls[i % 2]}/api/matches/${id}/vote`, { choice: CHOICES[i % 4] }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(49).fill(409)]);
    const { choice } = answers.find(({ status }) => status === 200).body;
    expect(await site.sql("select choice from votes where match_id = $1", [id])).toEqual([{ choice }]);
  });

  test("votes through two instances move Elo exactly as a replay does, and never move the composite", async () => {
    const urls = [site.url, await site.variant({})];
    const { crowd: before, ...composite } = (await visitor(site.url).get("/api/leaderboard")).body;
    await Promise.all(
      Array.from({ length: 20 }, async (_, i) => {
        const you = visitor(urls[i % 2]);
        for (let turn = 0; turn < 5; turn++)
          expect((await you.vote((await you.match()).id, CHOICES[(i + turn) % 4])).status).toBe(200);
      }),
    );
    await expectEloToReplay(site.sql);

    const { crowd, ...after } = (await visitor(await site.variant({})).get("/api/leaderboard")).body;
    expect(after).toEqual(composite);
    expect(crowd.simulated).toMatchObject({ votes: before.simulated.votes + 100, fittedVotes: crowd.simulated.votes });
    expect([crowd.live, crowd.local]).toEqual([before.live, before.local]);
    const log = await site.sql(
      "select a, b, choice as winner, voter from votes where counted and mode = 'simulated' order by seq",
    );
    for (const { name, rating, low, high, votes } of bradleyTerry(log).ratings) {
      expect(crowd.simulated.ratings.find(({ provider }) => provider === name)).toMatchObject({
        rating,
        low,
        high,
        votes,
      });
    }
  });

  test("a vote on one instance reaches the leaderboard of another", async () => {
    const { database, log } = site.services;
    const elsewhere = visitor(await site.variant({}, { crowd: new CrowdRatings(database, log) }));
    const total = async () => (await elsewhere.get("/api/leaderboard")).body.crowd.simulated.votes;
    const before = await total();
    const you = visitor(site.url);
    await you.vote((await you.match()).id);
    await vi.waitFor(async () => expect(await total()).toBe(before + 1), { timeout: 20_000, interval: 200 });
  });

  test.each(["update votes set choice = 'b'", "delete from votes", "truncate votes"])(
    "the log refuses: %s",
    async (sql) => {
      await expect(site.sql(sql)).rejects.toThrow(/append-only/);
    },
  );

  test("a vote needs a cookie that this server signed", async () => {
    const owner = visitor(site.url);
    const { id } = await owner.match();
    for (const cookie of [
      undefined,
      owner.cookie.replace(/=.*/, "=someone"),
      owner.cookie.replace("=", "=x"),
      "arena_voter=%",
    ]) {
      const forger = Object.assign(visitor(site.url), { cookie });
      expect((await forger.vote(id)).body).toMatchObject({ status: 403, code: "no-voter" });
    }
    expect(await site.sql("select 1 from votes where match_id = $1", [id])).toEqual([]);
  });

  test.each([
    ["excused", false],
    ["provider-failure", true],
  ])("a vote on a race with a side that is %s counts: %s", async (outcome, counted) => {
    const you = visitor(site.url);
    const { id } = await you.match();
    const [{ race }] = await site.sql("select race from matches where id = $1", [id]);
    race.sides[0].outcome = "success";
    race.sides[1].outcome = outcome;
    await site.sql("update matches set race = $2::text::json where id = $1", [id, JSON.stringify(race)]);
    const { body } = await you.vote(id, "a");
    expect([body.counted, body.ratings[1].after < body.ratings[1].before]).toEqual([counted, counted]);
    await expectEloToReplay(site.sql);
  });

  test("an address counts once a match, with any number of cookies and on any day", async () => {
    const urls = [];
    for (const ARENA_RATE_LIMIT of ["on", "off"])
      urls.push(await site.variant({ ARENA_RATE_LIMIT, ARENA_TRUST_PROXY: "loopback" }));
    const { id } = await visitor(site.url).match();
    async function voteFrom(address, url = urls[0]) {
      const you = visitor(url, { "x-forwarded-for": address });
      await you.get(`/api/matches/${id}`);
      const { body } = await you.vote(id);
      expect((await you.get(`/api/matches/${id}`)).body.reveal).toEqual(body);
      return body;
    }
    const reveals = await Promise.all(Array.from({ length: 12 }, (_, i) => voteFrom(`2001:db8:7::${i}`, urls[i % 2])));
    expect(reveals.map(({ uncounted }) => uncounted?.code).sort()).toEqual([...Array(11).fill("address"), undefined]);
    for (const { counted, ratings } of reveals) expect(ratings[0].after !== ratings[0].before).toBe(counted);

    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 2 * 86_400_000 });
    onTestFinished(() => vi.useRealTimers());
    expect([(await voteFrom("2001:db8:7::99")).counted, (await voteFrom("2001:db8:8::1")).counted]).toEqual([
      false,
      true,
    ]);
    await expectEloToReplay(site.sql);
  });

  test("each installation has its own cookie, and a voter from before that is still known", async () => {
    const you = visitor(site.url);
    const { id } = await you.match();
    await you.vote(id);
    const earlier = Object.assign(visitor(site.url), { cookie: you.cookie.replace(/^\w+/, "arena_voter") });
    expect((await earlier.get(`/api/matches/${id}`)).body.reveal).not.toBeNull();
    expect(earlier.cookie).toBe(you.cookie);

    await site.sql("update kept_values set value = reverse(value) where name = 'voter-key'");
    const elsewhere = visitor(await site.variant({}));
    await site.sql("update kept_values set value = reverse(value) where name = 'voter-key'");
    await elsewhere.match();
    expect(elsewhere.cookie.split("=")[0]).not.toBe(you.cookie.split("=")[0]);
  });

  const pass = (time) => site.sql("update vote_counts set expires_at = expires_at - $1::text::interval", [time]);

  test("an address counts in three votes in any 24 hours on a provider, whatever its cookies, instances and modes", async () => {
    const env = { ARENA_RATE_LIMIT: "on", ARENA_TRUST_PROXY: "loopback" };
    const urls = [await site.variant(env), await site.variant(env)];
    async function vote(address, providers, i = 0) {
      const you = visitor(urls[i % 2], { "x-forwarded-for": address });
      const { id } = await you.match();
      const [{ race }] = await site.sql("select race from matches where id = $1", [id]);
      race.sides = race.sides.map((side, lane) => ({ ...side, outcome: "success", provider: providers[lane] }));
      const mode = ["simulated", "local"][i % 2];
      const update = "update matches set race = $2::text::json, mode = $3 where id = $1";
      await site.sql(update, [id, JSON.stringify(race), mode]);
      return (await you.vote(id, providers[0] === "backed" ? "a" : "b")).body;
    }
    const log = await site.sql("select * from votes order by seq");
    const pairOf = (i) => (i % 3 ? ["backed", `rival-${i}`] : [`rival-${i}`, "backed"]);
    const reveals = await Promise.all(Array.from({ length: 12 }, (_, i) => vote(`2001:db8:9::${i}`, pairOf(i), i)));
    expect(reveals.flatMap(({ uncounted }) => uncounted?.code ?? [])).toEqual(Array(9).fill("provider-cap"));
    expect(reveals.every(({ race }) => race.sides.some(({ provider }) => provider === "backed"))).toBe(true);
    const [{ gain }] = await site.sql("select sum(elo - 1000) as gain from ratings where provider = 'backed'");
    expect(gain).toBeCloseTo(35, -1);

    expect((await vote("2001:db8:9::1", ["rival-1", "rival-2"])).counted).toBe(true);
    expect((await vote("2001:db8:a::1", pairOf(1))).counted).toBe(true);

    // Unless it is the day's first minute, a midnight falls within the first wait. Each vote frees only its own place.
    const countsNow = async () => (await vote("2001:db8:9::1", pairOf(1))).counted;
    await pass("23:59");
    expect(await countsNow()).toBe(false);
    await pass("00:01");
    expect(await countsNow()).toBe(true);
    await pass("12:01");
    expect([await countsNow(), await countsNow(), await countsNow()]).toEqual([true, true, false]);
    await pass("11:59");
    expect([await countsNow(), await countsNow()]).toEqual([true, false]);
    await pass("24:01");
    await tidy(site.services);
    expect(await site.sql("select * from vote_counts")).toEqual([]);
    expect((await site.sql("select * from votes order by seq")).slice(0, log.length)).toEqual(log);
    await expectEloToReplay(site.sql);
  });

  test("the operator is told once of a proxy that would make all voters one address", async () => {
    const notices = () => site.log.filter((line) => line.includes("ARENA_TRUST_PROXY")).length;
    const forwarded = { "x-forwarded-for": "198.51.100.1" };
    const [url, before] = [await site.variant({ ARENA_RATE_LIMIT: "on" }), notices()];
    await visitor(url).match();
    await visitor(await site.variant({ ARENA_RATE_LIMIT: "on", ARENA_TRUST_PROXY: "loopback" }), forwarded).match();
    expect(notices()).toBe(before);
    await visitor(url, forwarded).match();
    await visitor(url, forwarded).match();
    expect(notices()).toBe(before + 1);
  });

  test("past the daily cap of a voter or an address, a vote reveals but moves nothing", async () => {
    const url = await site.variant({ ARENA_DAILY_VOTES: "2", ARENA_TRUST_PROXY: "loopback" });
    const from = (address) => visitor(url, { "x-forwarded-for": address });
    const vote = async (you) => (await you.vote((await you.match()).id)).body;

    const you = from("192.0.2.7");
    const reveals = await Promise.all([vote(await seated(you)), vote(you), vote(you)]);
    expect(reveals.map(({ counted }) => counted).sort()).toEqual([false, true, true]);
    expect(reveals.find(({ counted }) => !counted).uncounted.code).toBe("daily-cap");
    for (const { before, after } of reveals.find(({ counted }) => !counted).ratings) expect(after).toBe(before);

    const withNewCookies = await Promise.all(Array.from({ length: 10 }, () => vote(from("192.0.2.7"))));
    expect(withNewCookies.filter(({ counted }) => counted)).toHaveLength(8);
    expect((await vote(from("192.0.2.8"))).counted).toBe(true);

    await pass("24:00");
    expect((await vote(you)).counted).toBe(true);
    await expectEloToReplay(site.sql);

    const tables = await site.sql("select tablename from pg_tables where schemaname = 'public'");
    const stored = await Promise.all(tables.map(({ tablename }) => site.sql(`select t::text from ${tablename} t`)));
    const cookieId = you.cookie.match(/=(\w+)/)[1];
    expect(JSON.stringify(stored) + site.log.join("")).not.toMatch(new RegExp(`192\\.0\\.2\\.|${cookieId}`));
  });
}

/** Gets a visitor their cookie before requests that race. */
async function seated(you) {
  await you.match();
  return you;
}
