import { once } from "node:events";
import { request } from "node:http";
import { providerProfiles, simulateRun } from "@arena/engine";
import { serializeRun } from "@arena/results";
import { workloads } from "@arena/workloads";
import { expect, test } from "vitest";
import { storeRun } from "../../src/benchmarks/runs/store.ts";
import { leaderboardSchema, problemSchema, providersSchema, workloadsSchema } from "../../src/schemas/index.ts";
import { PAGE } from "../support/site.ts";
import { visitor } from "../support/visitor.ts";

export function httpTests(site) {
  test("the catalog's routes answer as their schemas say", async () => {
    const you = visitor(site.url);
    expect(leaderboardSchema.parse((await you.get("/api/leaderboard")).body)).toMatchObject({
      family: "catalog",
      mode: "simulated",
    });
    expect(providersSchema.parse((await you.get("/api/providers")).body).providers).toHaveLength(
      providerProfiles().length,
    );
    const { body } = await you.get("/api/leaderboard?require=gpu");
    expect(body.leftOut).toContainEqual({ provider: "e2b", name: "E2B", status: "lacks", reason: "no GPUs" });
    expect(body.standings.map(({ provider }) => provider)).not.toContain("e2b");
    expect((await you.get("/api/leaderboard?require=nope")).status).toBe(400);
    const cards = workloadsSchema.parse((await you.get("/api/workloads")).body).workloads;
    expect(cards.map(({ command }) => command)).toEqual(workloads.map(({ command }) => command));
    expect((await you.get("/healthz")).body).toEqual({ status: "ok", database: site.services.database.kind });
    expect((await you.get("/metrics")).text).toContain('route="/api/providers",status="200"');
    expect((await you.get("/api/leaderboard")).headers["content-encoding"]).toBe("gzip");
    expect(
      (await you.get("/api/leaderboard", { "accept-encoding": "gzip;q=0" })).headers["content-encoding"],
    ).toBeUndefined();

    const { paths } = (await you.get("/api/openapi.json")).body;
    expect(Object.keys(paths)).toEqual(
      expect.arrayContaining(["/api/meta", "/api/runs/{id}", "/api/matches/{id}/events"]),
    );
    expect(paths["/api/matches/{id}/vote"].post.requestBody.content["application/json"].schema.required).toEqual([
      "choice",
    ]);
  });

  test("any path that is not the API's gets the dashboard, with security headers", async () => {
    const you = visitor(site.url);
    for (const path of ["/", "/nowhere?workload=git-clone", "/a.b.c", "/apiary"]) {
      const { status, text, headers } = await you.get(path);
      expect([status, text, headers["cache-control"]]).toEqual([200, PAGE, "no-cache"]);
      expect(headers["content-security-policy"]).toMatch(/default-src 'self'.*frame-ancestors 'none'/);
      expect(headers["x-content-type-options"]).toBe("nosniff");
    }
    expect((await you.get("/assets/app-1a2b.js")).headers["cache-control"]).toContain("immutable");
    for (const path of ["/api", "/api/nothing", "/assets/gone.js"])
      expect((await you.get(path)).body.code).toBe("not-found");
  });

  test.each([
    ["a body past the limit", 413, { workload: "x".repeat(20_000) }],
    ["deep nesting", 400, "[".repeat(8000) + "]".repeat(8000)],
    ["broken JSON", 400, '{"workload":'],
    ["a key named __proto__", 400, '{"__proto__":{"mode":"live"},"other":1}'],
    ["a form", 415, "workload=cold-start", { "content-type": "application/x-www-form-urlencoded" }],
    ["plain text", 415, "{}", { "content-type": "text/plain" }],
    ["another origin", 403, {}, { origin: "https://elsewhere.example" }],
    ["an opaque origin", 403, {}, { origin: "null" }],
    ["a sibling site", 403, {}, { "sec-fetch-site": "same-site" }],
    ["huge headers", 431, {}, { "x-padding": "x".repeat(20_000) }],
  ])("%s is refused with a problem document", async (_, status, body, headers) => {
    const answer = await visitor(site.url).post("/api/matches", body, headers);
    expect([answer.status, answer.headers["content-type"]]).toEqual([status, "application/problem+json"]);
    expect(problemSchema.parse(answer.body).status).toBe(status);
  });

  test("a page of this site may write, directly or at its public URL", async () => {
    expect((await visitor(site.url, { origin: site.url }).post("/api/matches")).status).toBe(201);
    const url = await site.variant({ ARENA_PUBLIC_URL: "https://arena.example" });
    const { status, headers } = await visitor(url, { origin: "https://arena.example" }).post("/api/matches");
    expect([status, headers["set-cookie"]]).toEqual([201, expect.stringContaining("Secure")]);
    expect(headers["strict-transport-security"]).toMatch(/^max-age=\d+$/);
  });

  test("a measuring server on loopback takes no write addressed to another name", async () => {
    const url = await site.variant({ ARENA_LOCAL_EXEC: "1" });
    const headers = { host: "rebound.example", origin: "http://rebound.example", "sec-fetch-site": "same-origin" };
    const [response] = await once(request(`${url}/api/matches`, { method: "POST", headers }).end(), "response");
    expect(response.resume().statusCode).toBe(403);
  });

  test("a broken link gets the dashboard, or from the API a sentence", async () => {
    const you = visitor(site.url);
    for (const path of ["/match/%E0%A4%A", "/%", "/providers/%00"]) {
      const { text, headers } = await you.get(path);
      expect([text, headers["x-frame-options"]], path).toEqual([expect.stringMatching(/^<!doctype html>/), "DENY"]);
    }
    for (const [path, detail] of Object.entries({
      "matches/%E0%A4%A": "The link is damaged, perhaps cut short. Copy all of it again.",
      "benchmarks/tti?rules=mine": "In the link, “rules” must be arena or computesdk.",
      "benchmarks/tti?run=3f9a": "In the link, “run” must be `latest` or a run's id, of 64 hex digits.",
      "runs?limit=1000": "In the link, “limit” must be at most 200.",
    })) {
      expect((await you.get(`/api/${path}`)).body).toMatchObject({ status: 400, detail });
    }
  });

  test("a replay's link unfurls with its race, and a blind match's is the same for all", async () => {
    const you = visitor(site.url);
    const request = { workload: "hash-chain", providers: ["e2b", "modal"], seed: "$&" };
    const { text } = await you.get(`/replay/${(await you.post("/api/races", request)).body.token}?fbclid=1`);
    expect(text).toMatch(/<title>E2B against Modal: .*\(simulated\).*content=".*simulated race: E2B \d/);
    const { id } = await you.match();
    await you.vote(id);
    const blind = (await you.get(`/match/${id}`)).text;
    expect([blind, blind]).toEqual([expect.stringContaining("A blind race"), (await you.get("/match/other")).text]);
  });

  test("the operator's name, contact and repository are public", async () => {
    const operatorAt = async (url) => (await visitor(url).get("/api/meta")).body.operator;
    expect(await operatorAt(site.url)).toEqual({ name: null, contact: null, repository: null });
    const env = {
      ARENA_OPERATOR_NAME: "A lab",
      ARENA_OPERATOR_CONTACT: "lab@example.com",
      ARENA_REPOSITORY: "https://example.com/lab.git",
    };
    expect(await operatorAt(await site.variant(env))).toEqual({
      name: "A lab",
      contact: "mailto:lab@example.com",
      repository: "https://example.com/lab",
    });
  });

  test("a run is stored once, listed by pages and downloaded as it came", async () => {
    const { db } = site.services.database;
    const texts = ["1", "2", "3"].map((seed) => {
      const run = simulateRun({ family: "tti", providers: ["e2b"], trials: 5, seed });
      return { run, raw: serializeRun(run) };
    });
    const stored = [];
    for (const { raw, run } of [...texts, texts[0]]) stored.push(await storeRun(db, raw, run));
    expect(stored.map(({ created }) => created)).toEqual([true, true, true, false]);

    const you = visitor(site.url);
    const first = (await you.get("/api/runs?family=tti&mode=simulated&limit=2")).body;
    const second = (await you.get(`/api/runs?family=tti&mode=simulated&limit=2&cursor=${first.next}`)).body;
    expect([...first.runs, ...second.runs].map(({ id }) => id)).toEqual([2, 1, 0].map((i) => stored[i].id));
    expect(second.next).toBeNull();
    expect((await you.get(`/api/runs/${stored[0].id}/raw`)).text).toBe(texts[0].raw);
  });
}
