import { createLocal } from "@arena/adapters/local";
import { report } from "@arena/results";
import { expect, test, vi } from "vitest";
import { run, sweep } from "../src/index.ts";
import { configSchema } from "../src/internal.ts";
import { classOf, useCloud } from "./support/cloud.ts";

vi.mock("@arena/adapters/local", { spy: true });
const { createLocal: realLocal } = await vi.importActual("@arena/adapters/local");

const world = useCloud();
const SMALL = {
  files: { calls: 2, listedFiles: 3, largeBytes: "100kB" },
  pause: { dataBytes: "10kB" },
  snapshot: { dataBytes: "10kB" },
};
const request = (family, providers) => ({ family, providers, trials: 1, parameters: SMALL[family] });

test.each(["files", "pause", "snapshot"])("%s runs through E2B's SDK, and leaves nothing", async (family) => {
  const record = await run(request(family, ["e2b"]), world.options());
  expect(record.trials.map(classOf)).toEqual(["success"]);
  const { headline, standings } = report(record);
  expect(standings[0].metrics[headline].n).toBe(family === "files" ? 2 : 1);
  expect([world.cloud.stats().alive, await sweep(world.options())]).toEqual([0, []]);
});

/** Runs a family on the local executor, which is given every ability by `change`. */
async function onLocal(family, change) {
  vi.mocked(createLocal).mockImplementationOnce((options) => {
    const local = realLocal(options);
    const made = [];
    return {
      ...local,
      abilities: { [family]: { supported: true } },
      snapshots: { find: async () => [], destroy: async () => {}, exists: async () => false },
      async create({ snapshot, ...spec }, claim, call) {
        made.push(await local.create(spec, claim, call));
        const sh = (script) => made[0].exec(script, { ...call, timeoutMs: 10_000 });
        return { ...made.at(-1), resume: async () => {}, ...change({ source: made[0], sh }) };
      },
    };
  });
  const options = world.options({ env: { ARENA_LOCAL_EXEC: "1" }, config: configSchema.parse({}) });
  const [trial] = (await run(request(family, ["local"]), options)).trials;
  return trial.details?.survived && !trial.failure ? trial.details.survived : classOf(trial);
}

test.each([
  ["true", "memory"],
  ['kill "$(cat arena-holder)"', "files"],
  ["rm arena-marker", "provider-failure wrong-output at first-read"],
  ["echo x >>arena-data", "provider-failure wrong-output at verify"],
])("a pause that does `%s` gives: %s", async (script, expected) => {
  expect(await onLocal("pause", ({ sh }) => ({ pause: () => sh(script) }))).toBe(expected);
});

test("a copy that shares its source's disk fails", async () => {
  const shared = ({ source }) => ({ snapshot: async () => ({ id: "one" }), exec: source.exec });
  expect(await onLocal("snapshot", shared)).toBe("provider-failure wrong-output at isolation");
});

test.each([
  ["list", (files) => ({ list: async (...args) => (await files.list(...args)).slice(1) })],
  ["read", (files) => ({ read: async (...args) => (await files.read(...args)).reverse() })],
  ["verify", (files) => ({ write: (path, bytes, call) => files.write(path, bytes.subarray(0, 5000), call) })],
  ["download", (files) => ({ read: async (...args) => (await files.read(...args)).subarray(0, 5000) })],
])("a file API that is wrong is caught at %s", async (step, change) => {
  const outcome = await onLocal("files", ({ source: { files } }) => ({ files: { ...files, ...change(files) } }));
  expect(outcome).toBe(`provider-failure wrong-output at ${step}`);
});

test("a provider without the ability is listed as lacking it, and nothing is simulated", async () => {
  const config = configSchema.parse({
    providers: {
      e2b: { image: "base", limits: "none" },
      old: { module: `${import.meta.dirname}/support/no-abilities.ts` },
    },
  });
  const record = await run(request("pause", ["e2b", "old"]), world.options({ config }));
  expect([record.providers[1].skipped, record.trials.length]).toEqual([expect.stringMatching(/^lacks pause/), 1]);
  await expect(run(request("pause", ["e2b"]), world.options({ env: {} }))).rejects.toThrow(/ARENA_LIVE/);
});
