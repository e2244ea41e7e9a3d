import { fitOf } from "@arena/engine";
import { usageOf } from "@arena/engine/internal";
import { generator } from "../../../scoring/test/support/samples.ts";
import { evaluationOf } from "../../src/evaluate/evaluation.ts";
import { Schedule } from "../../src/evaluate/schedule/schedule.ts";
import { atOnceIn, stagesFor } from "../../src/evaluate/stages.ts";

const USUAL_MS = { tti: 1000, exec: 40, "next-build": 30_000 };
/** What a round takes beyond its timed steps: probes and clean-up. */
const OVERHEAD_MS = { replay: 1000 };
const STEP_LIMIT_MS = 600_000;

const trialOf = {
  replay: (ms) => ({ metrics: { startUpMs: 0, uploadMs: 0, setupMs: 0 }, series: { stepMs: [ms] } }),
  tti: (ms) => ({ metrics: { ttiMs: ms } }),
  exec: (ms) => ({ metrics: {}, series: { callMs: [ms] } }),
  catalog: (ms) => ({ metrics: { execMs: ms } }),
};

/**
 * The real schedule and decision, on made-up providers and a made-up clock. A model has `factor` (its time over the usual,
 * by measure or for all), `noise` (of a trial), `luck` (noise that a round's trials share), `failing` and `hanging` (shares of
 * trials), `draw` (its own time for a measure), `usd` an hour, and `size`. `atOnce: 1` takes turns, as on one machine.
 */
export async function evaluateModels(models, { seed = 1, minutes = 20, workMs = 20_000, atOnce = 2, ...asked } = {}) {
  const random = generator(seed);
  const providers = Object.keys(models);
  const rates = providers.flatMap((id) => (models[id].usd ? [[id, { rates: { usdPerHour: models[id].usd } }]] : []));
  const fits = new Map(providers.map((id) => [id, fitOf(id)]));
  const request = { providers, workloads: [], ...asked };
  const config = { providers: Object.fromEntries(rates) };
  const question = { mode: "live", fits, usage: usageOf(asked.usage ?? {}), typed: asked.usage, config };
  const results = stagesFor(request, "live", atOnce).map((stage) => ({ stage }));
  const finishes = [];
  let spentMs = 0;

  function take(stage, provider, luck) {
    const { factor = 1, noise = 0.1, failing = 0, hanging = 0, draw } = models[provider];
    const usual =
      (stage.id === "replay" ? workMs : (USUAL_MS[stage.id] ?? 3000)) * Math.exp(noise * random.normal() + luck);
    const ms = (factor[stage.id] ?? (Number(factor) || 1)) * (draw?.(stage.id, random, usual) ?? usual);
    const tookMs = stage.id === "exec" ? 25 * ms : ms;
    const failed = (elapsedMs, failure) => ({ tookMs: elapsedMs, elapsedMs, outcome: "provider-failure", failure });
    if (random.uniform() < failing)
      return failed(tookMs / 2, { step: "create", class: "error", message: "The create failed." });
    if (stage.id !== "replay") return { tookMs, outcome: "success", ...trialOf[stage.request.family](ms) };
    const afterMs = Math.min(
      STEP_LIMIT_MS,
      finishes.length < 5 ? Infinity : Math.max(30_000, 10 * Math.max(...finishes)),
    );
    if (random.uniform() < hanging || ms > afterMs)
      return failed(afterMs, {
        step: "step 1",
        class: "timeout",
        message: "It hung.",
        cause: { code: "hang", afterMs },
      });
    return { tookMs, outcome: "success", ...trialOf.replay(ms) };
  }

  function takeRound(result, names, round) {
    const count = atOnceIn(result);
    const turns = names.map((provider) => {
      const luck = (models[provider].luck ?? 0) * random.normal();
      return Array.from({ length: count }, (_, nth) => ({
        provider,
        round,
        index: round * count + nth,
        ...take(result.stage, provider, luck),
      }));
    });
    const lengths = turns.map(
      (turn) => Math.max(...turn.map(({ tookMs }) => tookMs)) + (OVERHEAD_MS[result.stage.id] ?? 0),
    );
    return { trials: turns.flat(), ms: atOnce === 1 ? lengths.reduce((a, b) => a + b) : Math.max(...lengths) };
  }

  async function measure(result, ms, { isEnough, sitsOut }) {
    const { stage } = result;
    const endsAt = spentMs + ms;
    result.run ??= {
      ...stage.request,
      replay: undefined,
      parameters: {},
      conditions: { vcpu: 2, memoryGiB: 4, concurrency: atOnceIn(result) },
      mode: "live",
      providers: providers.map((id) => ({ id, observed: models[id].size })),
      trials: [],
      warnings: [],
    };
    const { run } = result;
    for (let rounds = 0; rounds < 300; rounds++) {
      const names = providers.filter((name) => !sitsOut(name));
      const { trials, ms } = takeRound(result, names, (run.trials.at(-1)?.round ?? -1) + 1);
      if (spentMs + ms > endsAt) {
        const elapsedMs = endsAt - spentMs;
        const cut = ({ provider, round, index }) => ({
          provider,
          round,
          index,
          outcome: "interrupted",
          step: "step 1",
          elapsedMs,
        });
        if (atOnce > 1) run.trials.push(...trials.map((trial) => (trial.tookMs > elapsedMs ? cut(trial) : trial)));
        spentMs = endsAt;
        break;
      }
      spentMs += ms;
      run.trials.push(...trials);
      if (stage.id === "replay")
        finishes.push(...trials.flatMap(({ outcome, tookMs }) => (outcome === "success" ? tookMs : [])));
      if (isEnough(run)) return undefined;
    }
    return { code: "out-of-time" };
  }

  const totalMs = minutes * 60_000;
  const budget = { totalMs, leftMs: () => totalMs - spentMs, measure, whyOver: () => "out-of-time" };
  await new Schedule(question, results, budget).run();
  const evaluation = evaluationOf(request, question, results);
  const rounds = Object.fromEntries(evaluation.measures.map(({ id, rounds }) => [id, rounds]));
  return { ...evaluation, rounds, spentShare: spentMs / totalMs };
}
