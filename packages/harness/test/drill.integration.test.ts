import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { FileLedger, sweep } from "../src/index.ts";
import { classOf, useCloud } from "./support/cloud.ts";

const world = useCloud();

/** `nth` is which of a trial's calls of that operation goes wrong. */
const DRILLS = [
  { expected: "success" },
  { expected: "success" },
  { expected: "success" },
  { at: "create", fault: { kind: "status", status: 500 }, expected: "provider-failure error at create" },
  { at: "create", fault: { kind: "status", status: 429 }, expected: "excused quota at create" },
  { at: "create", fault: { kind: "status", status: 402 }, expected: "excused balance at create" },
  { at: "create", fault: { kind: "status", status: 401 }, expected: "excused credentials at create" },
  { at: "create", fault: { kind: "lost-reply" }, expected: "provider-failure error at create" },
  { at: "create", fault: { kind: "lost-reply", status: 502 }, expected: "provider-failure error at create" },
  { at: "exec", fault: { kind: "status", status: 502 }, expected: "provider-failure error at cold-start" },
  { at: "exec", fault: { kind: "cut-output" }, expected: "provider-failure wrong-output at cold-start" },
  { at: "exec", nth: 1, fault: { kind: "vanish" }, expected: "provider-failure error at execution" },
  { at: "exec", nth: 1, fault: { kind: "lost-reply" }, expected: "provider-failure error at execution" },
  {
    at: "exec",
    nth: 1,
    fault: { kind: "cut-output", keepBytes: 3 },
    expected: "provider-failure wrong-output at execution",
  },
  {
    at: "exec",
    nth: 1,
    fault: { kind: "answer", exitCode: 137 },
    expected: "provider-failure wrong-output at execution",
  },
  { at: "destroy", fault: { kind: "status", status: 500 }, expected: "success" },
  { at: "destroy", fault: { kind: "ignore" }, expected: "success" },
  { at: "destroy", fault: { kind: "lost-reply" }, expected: "success" },
];
/** These wait out a time limit, so they are kept to one round. */
const SLOW_DRILLS = [
  { at: "create", fault: { kind: "delay", ms: 6_500 }, expected: "provider-failure timeout at create" },
  { at: "create", fault: { kind: "lost-reply", hang: true }, expected: "provider-failure timeout at create" },
  { at: "exec", fault: { kind: "hang" }, expected: "provider-failure timeout at cold-start" },
  {
    at: "destroy",
    always: true,
    fault: { kind: "ignore" },
    expected: "provider-failure unconfirmed-destroy at destroy",
  },
];

function drillOf(index) {
  return SLOW_DRILLS[index - 100] ?? DRILLS[createHash("sha256").update(`drill ${index}`).digest()[0] % DRILLS.length];
}

test("1,000 trials with faults at every step leave no sandbox, and each is in its class", {
  timeout: 240_000,
}, async () => {
  const ledger = new FileLedger(world.options().dataDir);
  const add = ledger.add.bind(ledger);
  const byKey = new Map();
  ledger.add = (entry) => {
    byKey.set(entry.key, { ...drillOf(byKey.size), calls: 0 });
    return add(entry);
  };
  world.cloud.faults.script = (operation, { id, labels = world.cloud.machines.get(id)?.labels ?? {} }) => {
    const drill = Object.values(labels)
      .map((label) => byKey.get(label))
      .find(Boolean);
    return drill?.at === operation && (drill.calls++ === (drill.nth ?? 0) || drill.always) ? drill.fault : undefined;
  };

  const limits = { createMs: 6_000, commandMs: 6_000, destroyMs: 7_000, lateCreateMs: 1_500 };
  const { trials, status } = await world.catalog({ trials: 1000, conditions: { concurrency: 25 } }, { ledger, limits });
  expect(status).toBe("complete");
  expect(trials.length).toBeGreaterThan(1000);
  expect(trials.map((trial) => [trial.index, classOf(trial)])).toEqual(
    trials.map(({ index }) => [index, drillOf(index).expected]),
  );

  // Only the sandbox that refused every destroy has outlived the run, and it is in the ledger.
  expect(world.cloud.stats().alive).toBe(1);
  world.cloud.faults.clear();
  const swept = await sweep(world.options());
  expect(swept.filter(({ result }) => result === "destroyed")).toHaveLength(1);
  expect(world.cloud.stats().alive).toBe(0);
});
