import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Barrier, supply } from "../src/families/off-clock.ts";

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await nextTurn();
}

test("no trial's preparation, checking or clean-up overlaps another's timed steps", async () => {
  const trial = fc.record({ start: fc.nat(8), length: fc.nat(8), fails: fc.boolean() });
  const property = fc.asyncProperty(fc.array(trial, { minLength: 1, maxLength: 8 }), async (trials) => {
    const barrier = new Barrier();
    let timed = 0;
    let made = 0;
    const seen = [];
    const untimed = async () => {
      seen.push(timed);
      await turns(2);
      seen.push(timed);
    };
    const next = supply(barrier, trials.length, () => untimed().then(() => made++));
    const items = await Promise.all(
      trials.map(async ({ start, length, fails }) => {
        await turns(start);
        const item = await next();
        const steps = barrier.timed(async () => {
          timed++;
          await turns(length);
          timed--;
          if (fails) throw new Error("failed");
        });
        await steps.then(
          () => barrier.untimed(untimed),
          () => seen.push(timed),
        );
        return item;
      }),
    );
    expect(new Set(seen)).toEqual(new Set([0]));
    expect([new Set(items).size, made]).toEqual([trials.length, trials.length]);
  });
  await fc.assert(property, { seed: 7, numRuns: 200 });
});

test("a trial that starts late joins those on the clock", async () => {
  const barrier = new Barrier();
  const next = supply(barrier, 2, async () => "bytes");
  let release;
  await next();
  const first = barrier.timed(() => new Promise((resolve) => (release = resolve)));
  await next();
  await barrier.timed(async () => release("overlapped"));
  expect(await first).toBe("overlapped");
});
