import { createHash } from "node:crypto";
import { once } from "node:events";
import { request } from "node:http";
import { simulateRace, simulateRun } from "@arena/engine";
import { journalStart, journalTrial, report, serializeRun } from "@arena/results";
import { FILE_LIMITS } from "@arena/results/internal";
import { expect, test, vi } from "vitest";
import { UPLOADS_AT_ONCE } from "../../src/http/routes/upload.ts";
import { measuredRun, misstated, TOKEN, upload } from "../support/published.ts";
import { visitor } from "../support/visitor.ts";

export function uploadTests(site) {
  const get = async (path) => (await visitor(site.url).get(path)).body;
  const raw = async (id) => (await fetch(`${site.url}/api/runs/${id}/raw`)).text();

  /** Sends the headers and none of the body that they announce. */
  function announce(token, bytes = 1000) {
    const headers = { authorization: `Bearer ${token}`, "content-length": bytes, "content-type": "application/json" };
    const sending = request(`${site.url}/api/runs`, { method: "POST", headers, agent: false }).on("error", () => {});
    sending.flushHeaders();
    return sending;
  }
  async function statusBeforeBody(token, bytes) {
    const sending = announce(token, bytes);
    const [{ statusCode }] = await once(sending, "response");
    sending.destroy();
    return statusCode;
  }

  test("only the operator publishes, and nobody when no token is set", async () => {
    for (const token of ["", "wrong", TOKEN.slice(0, -1), `${TOKEN}x`]) expect(await statusBeforeBody(token)).toBe(401);
    const off = await site.variant({ ARENA_OPERATOR_TOKEN: " " });
    for (const token of ["", TOKEN]) expect(await upload(off, "{}", token)).toMatchObject({ code: "no-operator" });
    expect((await fetch(`${site.url}/api/export`)).status).toBe(401);
    expect(site.log.join("")).not.toContain(TOKEN);
  });

  test("a run is stored once, however it was saved and however many send it", async () => {
    const text = serializeRun(measuredRun({ vantage: "once é" }));
    const id = createHash("sha256").update(text).digest("hex");
    const together = await Promise.all([1, 2, 3].map(() => upload(site.url, text)));
    expect(together.map(({ status }) => status).sort()).toEqual([200, 200, 201]);
    const reordered = Object.fromEntries(Object.entries(JSON.parse(text)).reverse());
    for (const copy of [
      text.replaceAll("\n", "\r\n"),
      Buffer.from(`\uFEFF${text}`, "utf16le"),
      JSON.stringify(reordered),
    ]) {
      expect(await upload(site.url, copy)).toMatchObject({ status: 200, created: false, run: { id } });
    }
    expect(await raw(id)).toBe(text);
    expect((await get(`/api/benchmarks/tti?run=${id}`)).shown.runs).toHaveLength(1);
  });

  test("a file of many slices comes back whole", async () => {
    const text = serializeRun(measuredRun({ vantage: "long", warnings: ["€".repeat(300_000)] }));
    expect(await raw((await upload(site.url, text)).run.id)).toBe(text);
  });

  test("a stated figure never reaches a page", async () => {
    const run = measuredRun({ vantage: "altered" });
    const published = await upload(site.url, misstated(run));
    expect(published.warnings).toEqual([expect.stringMatching(/^1 of the \d+ figures/)]);
    expect((await get(`/api/benchmarks/tti?run=${published.run.id}`)).shown.report).toEqual(report(run));
  });

  test("an unfinished run can be downloaded, and does not displace a complete one", async () => {
    const complete = await upload(site.url, measuredRun({ vantage: "unfinished" }));
    const later = measuredRun({ vantage: "unfinished", day: 1 });
    const journal = journalStart({ ...later, trials: [] }) + journalTrial(later.trials[0]);
    const { run } = await upload(site.url, journal);
    expect(run).toMatchObject({ status: "interrupted", series: complete.run.series });
    expect(await raw(run.id)).toBe(journal);
    for (const query of [`series=${run.series}`, `run=${complete.run.id}`]) {
      const { shown } = await get(`/api/benchmarks/tti?${query}`);
      expect([shown.run.id, shown.seriesRuns.map(({ id }) => id)]).toEqual([
        complete.run.id,
        [run.id, complete.run.id],
      ]);
    }
  });

  test("simulated runs and races are kept, and are on no page", async () => {
    const race = simulateRace({ workload: "cold-start", providers: ["e2b", "modal"], seed: "1" });
    const files = [
      simulateRun({ family: "dev-build", providers: ["e2b"], trials: 2, seed: "1" }),
      { ...race, mode: "live", providers: race.providers.map(({ id }) => ({ id })) },
    ];
    for (const file of files) {
      const { run, warnings } = await upload(site.url, file);
      expect([run.series, warnings]).toEqual([null, [expect.stringContaining("no benchmark page")]]);
      for (const path of ["dev-build", "dev-build/badge.svg", "catalog"]) {
        expect((await get(`/api/benchmarks/${path}?run=${run.id}`)).status).toBe(404);
      }
    }
    expect(await get("/api/benchmarks/dev-build")).toEqual({
      family: "dev-build",
      series: [],
      shown: null,
      withdrawn: [],
    });
    expect((await get("/api/benchmarks/dev-build/chart.svg")).status).toBe(404);
  });

  test.each([
    ["", /empty/],
    ['{"format": "arena-run",', /line 1/],
    ['{"a":'.repeat(100_000), /nest|deep/],
    ["provider,ms\na,1\n", /not a result file/],
    ['{"format":"arena-run","version":99}', /Upgrade/],
    ['{"steps":[{"tool_calls":[{"function_name":"bash","arguments":{"command":"ls"}}]}]}', /not a file of results/],
  ])("a bad file is refused with the cause: %#", async (file, cause) => {
    expect(await upload(site.url, file)).toMatchObject({ status: 400, detail: expect.stringMatching(cause) });
  });

  test("too large a file and too many at once are refused before they are read", async () => {
    expect(await statusBeforeBody(TOKEN, FILE_LIMITS.bytes + 1)).toBe(413);
    const held = [];
    await vi.waitFor(async () => {
      held.push(...Array.from({ length: UPLOADS_AT_ONCE }, () => announce(TOKEN)));
      expect(await upload(site.url, "")).toMatchObject({ status: 429, code: "busy" });
    }, 10_000);
    for (const sending of held) sending.destroy();
    await vi.waitFor(async () => expect((await upload(site.url, "")).status).toBe(400), 10_000);
  });
}
