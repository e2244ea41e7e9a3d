import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { supply, Turnstile } from "../src/steps/off-clock.ts";

async function turns(count) {
  for (let turn = 0; turn < count; turn++) await nextTurn();
}

test("no trial's preparation, checking or clean-up overlaps another's timed steps", async () => {
  const trial = fc.record({ start: fc.nat(8), length: fc.nat(8), fails: fc.boolean() });
  const property = fc.asyncProperty(fc.array(trial, { minLength: 1, maxLength: 8 }), async (trials) => {
    const turnstile = new Turnstile();
    let timed = 0;
    let made = 0;
    const seen = [];
    const untimed = async () => {
      seen.push(timed);
      await turns(2);
      seen.push(timed);
    };
    const next = supply(turnstile, trials.length, () => untimed().then(() => made++));
    const items = await Promise.all(
      trials.map(async ({ start, length, fails }) => {
        await turns(start);
        const item = await next();
        const steps = turnstile.timed(async () => {
          timed++;
          await turns(length);
          timed--;
          if (fails) throw new Error("failed");
        });
        await steps.then(
          () => turnstile.untimed(untimed),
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
  const turnstile = new Turnstile();
  const next = supply(turnstile, 2, async () => "bytes");
  let release;
  await next();
  const first = turnstile.timed(() => new Promise((resolve) => (release = resolve)));
  await next();
  await turnstile.timed(async () => release("overlapped"));
  expect(await first).toBe("overlapped");
});
