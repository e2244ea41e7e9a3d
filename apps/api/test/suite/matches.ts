import { providerProfiles } from "@arena/engine";
import { readRun } from "@arena/results";
import { workloads } from "@arena/workloads";
import { expect, test } from "vitest";
import { tidy } from "../../src/worker/upkeep.ts";
import { visitor } from "../support/visitor.ts";

export function matchTests(site) {
  test("a match is played, voted on, revealed and replayed", async () => {
    const you = visitor(site.url);
    const made = await you.post("/api/matches", { workload: "hash-chain", warmth: "warm" });
    const { id, timeline, verdict } = made.body;
    expect(made.status).toBe(201);
    expect(made.headers["set-cookie"]).toMatch(/^arena_voter_\w{8}=.+; HttpOnly; SameSite=Lax$/);
    expect(made.body).toMatchObject({ mode: "simulated", status: "finished", reveal: null });
    expect(made.body.conditions).toEqual({ vcpu: 2, memoryGiB: 4, warmth: "warm" });

    const events = (await you.events(id)).map(({ id: _, ...event }) => event);
    expect(events).toEqual([...timeline, { type: "end", status: "finished", verdict }]);

    const { status, body: reveal } = await you.vote(id, "b");
    expect(status).toBe(200);
    expect(reveal.race.sides).toMatchObject(verdict.sides);
    expect(reveal.race.winner).toBe(reveal.race.sides[["a", "b"].indexOf(verdict.winner)]?.provider ?? null);
    expect(reveal.ratings.map(({ provider }) => provider)).toEqual(reveal.race.sides.map(({ provider }) => provider));
    expect(reveal.ratings[1].after).toBeGreaterThan(reveal.ratings[1].before);
    expect((await you.get(`/api/matches/${id}`)).body.reveal).toEqual(reveal);

    const stranger = visitor(site.url);
    expect((await stranger.get(`/api/replays/${reveal.replayToken}`)).body.race).toEqual(reveal.race);
    expect(readRun((await stranger.get(`/api/replays/${reveal.replayToken}/raw`)).text, { name: "raw" }).seed).toBe(
      reveal.race.seed,
    );
    expect((await stranger.vote(reveal.replayToken)).status).toBe(404);
  });

  test("nothing sent before a vote identifies a side, even after someone else has voted", async () => {
    for (const { id: workload } of workloads) {
      const [first, second] = [visitor(site.url), visitor(site.url)];
      const { id } = await first.match({ workload });
      const { race, replayToken } = (await first.vote(id)).body;
      first.received.pop();
      await second.get(`/api/matches/${id}`);
      await second.events(id);
      await second.vote(id, "neither");
      await second.get("/api/runs");
      const { text: metrics } = await visitor(site.url).get("/metrics");

      const sent = [...first.received, ...second.received].map(({ text, headers }) => {
        const { "set-cookie": _random, ...others } = headers;
        return JSON.stringify(others) + text;
      });
      const haystack = [...sent, metrics].join("\n").toLowerCase();
      const names = providerProfiles().flatMap(({ id, name }) => [id, name]);
      for (const name of names)
        expect(haystack).not.toMatch(new RegExp(`\\b${name.toLowerCase().replace(/\W/g, ".")}\\b`));
      const secrets = [race.seed, replayToken, ...race.sides.flatMap(({ failure }) => failure?.message ?? [])];
      for (const secret of secrets) expect(haystack).not.toContain(secret.toLowerCase());
      expect(sent.join("\n")).not.toMatch(/"(seed|provider|name|price|cost\w*|region|observed|failure|message)":/);
      expect(metrics).not.toMatch(/usd|provider/i);
    }
  });

  test("making a match changes nothing on the leaderboard", async () => {
    const you = visitor(site.url);
    const before = await you.get("/api/leaderboard");
    await you.match();
    site.services.crowd.invalidate();
    expect((await you.get("/api/leaderboard", { "if-none-match": before.headers.etag })).status).toBe(304);
  });

  test("a match with no body draws its workload from the catalog", async () => {
    const you = visitor(site.url);
    for (const body of [undefined, "", {}]) {
      expect(workloads.map(({ id }) => id)).toContain((await you.post("/api/matches", body)).body.workload);
    }
  });

  test.each([
    [{ workload: "hash-chian" }, /hash-chain/],
    [{ workload: "__proto__" }, /workload/],
    [{ workload: "cold-start", command: "true" }, /command/],
    [{ providers: ["e2b", "modal"] }, /providers/],
    [{ seed: "1" }, /seed/],
    [{ mode: "imported" }, /“mode” must be simulated, live or local/],
  ])("a match cannot be asked for with %j", async (request, detail) => {
    const { status, body } = await visitor(site.url).post("/api/matches", request);
    expect([status, body.detail]).toEqual([400, expect.stringMatching(detail)]);
  });

  test("a stream resumes after the last event seen, and stops after the end", async () => {
    const you = visitor(site.url);
    const { id } = await you.match();
    const all = await you.events(id);
    expect(await you.events(id, { "last-event-id": all[1].id })).toEqual(all.slice(2));
    expect((await you.get(`/api/matches/${id}/events`, { "last-event-id": all.at(-1).id })).status).toBe(204);
  });

  test("a match expires unless someone has voted on it", async () => {
    const you = visitor(site.url);
    const [ignored, voted] = [await you.match(), await you.match()];
    await you.vote(voted.id);
    await site.sql("update matches set expires_at = expires_at - interval '25 hours' where id in ($1, $2)", [
      ignored.id,
      voted.id,
    ]);
    expect((await you.vote(ignored.id)).body).toMatchObject({ status: 404, code: "no-match" });
    await tidy(site.services);
    expect(await site.sql("select id from matches where id in ($1, $2)", [ignored.id, voted.id])).toEqual([
      { id: voted.id },
    ]);
  });

  test("a named race is the same for the same seed, and its replay needs no database", async () => {
    const you = visitor(site.url);
    const request = { workload: "git-clone", providers: ["modal", "e2b"], seed: "é ✓/?#" };
    const { status, body } = await you.post("/api/races", request);
    expect([status, body.race.mode, body.race.sides.map(({ provider }) => provider)]).toEqual([
      201,
      "simulated",
      request.providers,
    ]);
    expect((await you.post("/api/races", request)).body).toEqual(body);
    const withoutTables = await site.variant({}, { database: { ...site.services.database, db: undefined } });
    expect((await visitor(withoutTables).get(`/api/replays/${body.token}`)).body).toEqual(body);

    for (const providers of [["e2b", "e2b"], ["e2b", "constructor"], ["e2b"]]) {
      expect((await you.post("/api/races", { ...request, providers })).status).toBe(400);
    }
    for (const token of ["nonsense", body.token.slice(0, -3), "%00", `stored-${"b".repeat(28)}`, "stored-%00"]) {
      expect((await you.get(`/api/replays/${token}`)).body).toMatchObject({ status: 404, code: "no-replay" });
    }
  });
}
