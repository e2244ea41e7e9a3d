import "../../adapters/test/stand-ins/base/guard.ts";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { report } from "@arena/results";
import { sizeMismatch } from "@arena/results/internal";
import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { startDaytona } from "../../adapters/test/stand-ins/daytona.ts";
import { startE2B } from "../../adapters/test/stand-ins/e2b.ts";
import { estimate, resume, run } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";
import { catalogRequest, classOf } from "./support/cloud.ts";

let e2b;
let daytona;
let folder;
let events;
beforeAll(async () => {
  [e2b, daytona] = await Promise.all([startE2B({ account: "new" }), startDaytona({ account: "new" })]);
});
beforeEach(() => {
  for (const { cloud } of [e2b, daytona]) Object.assign(cloud, { options: { buildMs: 0 } }).reset();
  folder = mkdtempSync(join(tmpdir(), "arena account-"));
  events = [];
  return () => rmSync(folder, { recursive: true, force: true });
});
afterAll(() => Promise.all([e2b.close(), daytona.close()]));

const options = (providers = {}, more = {}) => ({
  env: { ...e2b.env, ...daytona.env, ARENA_LIVE: "1" },
  config: configSchema.parse({ providers }),
  dataDir: folder,
  onEvent: (event) => events.push(event),
  ...more,
});
const both = (request = {}) => catalogRequest({ providers: ["e2b", "daytona"], trials: 1, ...request });
const builds = () => events.filter(({ type, state }) => type === "build" && state !== "log").map(({ state }) => state);

test("sizes are made equal by one build, which is foretold, outside the time limit and remembered", async () => {
  const request = both({ trials: 3 });
  const planned = await estimate(request, options());
  expect(planned.builds).toMatchObject([{ provider: "e2b", vcpu: 2, memoryGiB: 4, remembered: undefined }]);
  expect(planned.warnings).toEqual([]);
  expect(e2b.cloud.requests).toEqual({});

  e2b.cloud.options.cpuModels = ["Old CPU", "New CPU"];
  const record = await run(request, options());
  expect(builds()).toEqual(["started", "done"]);
  expect(record.trials.map(classOf)).toEqual(Array(6).fill("success"));
  const size = { vcpu: 2, memoryGiB: 4 };
  expect(record.providers).toMatchObject([
    {
      chosenImage: { origin: "built" },
      observed: { ...size, guests: [{ cpuModel: "Old CPU", trials: 2 }, { trials: 1 }] },
    },
    { chosenImage: { origin: "stock" }, observed: { ...size, guests: [{ cpus: 2, memoryGiB: 4, trials: 3 }] } },
  ]);

  const { name } = record.providers[0].chosenImage;
  expect((await estimate(request, options())).builds).toMatchObject([{ remembered: name }]);
  e2b.cloud.reset();
  expect((await run(both(), options())).providers[0].chosenImage.name).toBe(name);
  expect([builds(), e2b.cloud.requests.build]).toEqual([["started", "done"], undefined]);
});

test("a build that takes longer than the time limit uses none of it", async () => {
  e2b.cloud.options.buildMs = 5_000;
  const record = await run(both({ providers: ["e2b"], conditions: { memoryGiB: 3 }, maxMinutes: 4 / 60 }), options());
  expect([builds(), record.trials.length]).toEqual([["started", "done"], 1]);
});

test("a failed build leaves the others to run, and a resumed run tries it again", async () => {
  const out = join(folder, "run.json");
  e2b.cloud.faults.inject("build", { kind: "answer", stderr: "apt-get failed" });
  const record = await run(both({ conditions: { vcpu: 1, memoryGiB: 1 } }), options({}, { out }));
  expect(record.trials).toMatchObject([{ provider: "daytona", outcome: "success" }]);
  expect(record.status).toBe("stopped");
  expect(record.providers[0].skipped).toMatch(/could not be built.*apt-get failed/);

  const resumed = await resume(out, {}, options());
  expect(resumed).toMatchObject({ status: "complete", trials: [{}, { provider: "e2b", outcome: "success" }] });
  expect(report(resumed).standings.map(({ successRate }) => successRate)).toEqual([1, 1]);
});

test("a template of another size is priced as it is, and is not ranked against the rest", async () => {
  const small = await run(both(), options({ e2b: { image: "base" } }));
  expect(sizeMismatch(small)).toEqual({ configured: false, offSize: ["e2b"] });
  expect(small.providers[0].price.usdPerSecond).toBeCloseTo(2 * 0.000014 + 0.5 * 0.0000045, 12);
});

test("a default concurrency keeps inside the smallest account, so nothing is refused", async () => {
  const request = {
    family: "exec",
    providers: ["daytona"],
    trials: 4,
    parameters: { calls: 1 },
    conditions: { image: "" },
  };
  const record = await run(request, options());
  expect([record.conditions.concurrency, daytona.cloud.requests.create]).toEqual([2, 4]);
  expect(events[0].message).toMatch(/new daytona account.*allows 2 of this size at once.*providers\.daytona\.limits/);
});
