import { readdirSync, readFileSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { redactor } from "@arena/adapters/internal";
import { journalStart, readRun } from "@arena/results";
import { expect, test, vi } from "vitest";
import { estimate, evaluate, FileLedger, resume } from "../src/index.ts";
import { shortTag } from "../src/internal/lock.ts";
import { requestToResume } from "../src/run/record/resume.ts";
import { catalogRequest, hurriedClock, useCloud } from "./support/cloud.ts";

const world = useCloud();
const out = () => join(world.folder, "run.json");
const worstTrialUsd = async () => (await estimate(catalogRequest({ trials: 1 }), world.options())).atMostUsd;

/** A run that is stopped once it has this many trials. */
function stoppedAfter(count, request) {
  const stop = new AbortController();
  const onEvent = ({ type }) => type === "trial" && --count === 0 && stop.abort();
  return world.catalog({ conditions: { concurrency: 1 }, ...request }, { out: out(), signal: stop.signal, onEvent });
}

test("a file whose run is still going is neither resumed nor overwritten", async () => {
  world.cloud.faults.inject("exec", { kind: "hang" });
  const stop = new AbortController();
  const going = world.catalog({ trials: 1 }, { out: out(), signal: stop.signal });
  await vi.waitFor(() => expect(world.cloud.stats().requests.exec).toBe(1), 20_000);
  await expect(resume(out(), {}, world.options())).rejects.toThrow(/still going/);
  await expect(world.catalog({}, { out: out(), overwrite: true })).rejects.toThrow(/still going/);
  stop.abort();
  await going;
  expect(world.cloud.stats().created).toBe(1);
});

test("resumes that start together run no trial twice, and a dead process's lock stops none", async () => {
  await stoppedAfter(1, { trials: 3 });
  const dead = join(world.folder, `.lock-${shortTag("run.json")}-0123456789ab`);
  writeFileSync(dead, "");
  utimesSync(dead, 0, 0);
  await Promise.allSettled([1, 2, 3].map(() => resume(out(), {}, world.options())));
  expect((await resume(out(), {}, world.options())).trials).toHaveLength(3);
  expect(world.cloud.stats().created).toBe(3);
  expect(readdirSync(world.folder).sort()).toEqual(["data", "run.json"]);
});

test("a resumed run keeps its budget until it is given another", async () => {
  const maxUsd = (await worstTrialUsd()) * 1.5;
  world.cloud.faults.inject("destroy", { kind: "ignore" }, { times: Infinity });
  await world.catalog(
    { trials: 2, maxUsd, conditions: { concurrency: 2 } },
    { out: out(), limits: { destroyMs: 300 } },
  );
  world.cloud.faults.clear();
  expect(await resume(out(), {}, world.options())).toMatchObject({ status: "stopped", budget: { maxUsd } });
  expect(world.cloud.stats().created).toBe(1);
  const finished = await resume(out(), { maxUsd: 9 }, world.options());
  expect(finished).toMatchObject({ status: "complete", budget: { maxUsd: 9 } });
  expect(finished.warnings.filter((warning) => warning.includes("resumed"))).toHaveLength(2);
});

test("the batch that a kill cut off counts against the budget, once", async () => {
  const worst = await worstTrialUsd();
  const { endedAt: _, ...killed } = await stoppedAfter(1, { trials: 3, maxUsd: worst * 1.5 });
  writeFileSync(out(), journalStart(killed));
  await resume(out(), {}, world.options());
  const { warnings } = await resume(out(), {}, world.options());
  expect(warnings).toContainEqual(expect.stringContaining("a kill cut off"));
  expect(readRun(readFileSync(out()), { name: "run" }).budget.lostUsd).toBeCloseTo(worst, 10);
  expect(world.cloud.stats().created).toBe(1);
});

test("a parameter's secret must be given again, and is never repeated", () => {
  const parameters = { repositoryUrl: "http://127.0.0.1/a.git?token=[redacted]" };
  const earlier = { family: "dev-build", mode: "live", status: "stopped", parameters, conditions: {}, providers: [] };
  const ask = (given) => () => requestToResume(earlier, { parameters: given }, "run.json", redactor({}, []));
  expect(ask({})).toThrow("--set repositoryUrl=");
  const repositoryUrl = "http://127.0.0.1/a.git?token=hunter2";
  expect(ask({ repositoryUrl })().parameters).toEqual({ repositoryUrl });
  expect(ask({ repositoryUrl: "http://127.0.0.1/b.git?token=hunter2" })).toThrow(
    "not http://127.0.0.1/b.git?token=[redacted]",
  );
});

test("an evaluation counts what a stage spent before it failed", async () => {
  const ledger = new FileLedger(world.options().dataDir);
  const blocked = new FileLedger(import.meta.filename);
  const add = ledger.add.bind(ledger);
  let allowed = 0;
  ledger.add = (entry) => (allowed-- > 0 ? add(entry) : blocked.add(entry));
  world.cloud.options = { answer: { stdout: "v22.0.0\nreused no\nready 42\n" } };
  const bills = [];
  const hurry = hurriedClock();
  const { measures, spentUsd } = await evaluate(
    { providers: ["e2b", "twin"], workloads: ["cold-start"], conditions: { concurrency: 1 }, maxMinutes: 5 },
    world.options({
      ledger,
      onStage: ({ number }) => (allowed = number === 1 ? Infinity : 1),
      onEvent: (event) => {
        hurry(event);
        if (event.type === "trial") bills.push(event.billedUsd);
      },
    }),
  );
  expect(measures[1].notRun.detail).toMatch(/Cannot/);
  expect(spentUsd).toBeCloseTo(
    bills.reduce((sum, usd) => sum + usd),
    12,
  );
});
