import { mean, median } from "@arena/scoring";
import { expect, test } from "vitest";
import { startUpSamples } from "../../../scoring/test/support/burst-days.ts";
import { generator, times } from "../../../scoring/test/support/samples.ts";
import { evaluateModels } from "./modelled.ts";

const samples = startUpSamples();
/** `bench` takes 100 trials of start-up, and as many of exec. */
const FIXED_TRIALS = 200;

/** Both providers draw from one real provider's day, and a call takes a twenty-fifth of such a start-up. */
async function simulate(factor, repeats) {
  const { below } = generator(factor);
  const all = [];
  for (const seed of times(repeats, (i) => i)) {
    const sample = samples[below(samples.length)];
    const draw = (id, random) => sample[random.below(sample.length)] / (id === "exec" ? 25 : 1);
    all.push(await evaluateModels({ slow: { draw, factor, usd: 0.2 }, fast: { draw, usd: 0.2 } }, { seed }));
  }
  const shareOf = (provider) => mean(all.map(({ recommendation }) => +(recommendation.provider === provider)));
  const trials = median(all.map(({ rounds }) => rounds.tti + rounds.exec));
  const found = {
    fast: shareOf("fast"),
    slow: shareOf("slow"),
    trials,
    saved: 1 - trials / FIXED_TRIALS,
    underHalf: mean(all.map(({ spentShare }) => +(spentShare < 0.5))),
  };
  console.log({ factor, repeats, ...found });
  return found;
}

test("two equal providers get a recommendation at most 5% of the time", async () => {
  const { fast, slow } = await simulate(1, 40);
  expect(fast + slow).toBeLessThanOrEqual(0.05);
});

test("one that is 1.5 times as fast gets it at least 90% of the time, from far fewer trials", async () => {
  const { fast, slow, saved } = await simulate(1.5, 200);
  expect([fast >= 0.9, slow, saved > 0.5]).toEqual([true, 0, true]);
});
