import { kendallTau, mean, median, quantile } from "@arena/scoring";
import { calibrate } from "../../src/index.ts";

export function timesOf(runs, provider) {
  return runs.flatMap(({ trials }) =>
    trials.flatMap((trial) => (trial.provider === provider && trial.outcome === "success" ? trial.metrics.ttiMs : [])),
  );
}

export function calibrated(runs) {
  const fitted = calibrate(runs).profiles.providers.filter(({ burst }) => burst);
  return fitted.map(({ id, burst }) => ({ id, ...burst.value }));
}

/** The pooled median of each provider's last so many days with a success. */
export const plainMedian = (days) => (runs) =>
  calibrated(runs).map(({ id }) => {
    const recent = runs.filter((run) => timesOf([run], id).length > 0).slice(-days);
    const times = timesOf(recent, id);
    return { id, medianMs: median(times), p95Ms: quantile(times, 0.95) };
  });

/** Fits on each window of daily runs and predicts the days after it. */
export function backtest(daily, predict, { fitDays, predictDays }) {
  const windows = [];
  for (let end = fitDays; end + predictDays <= daily.length; end++) {
    const next = daily.slice(end, end + predictDays);
    const rows = predict(daily.slice(end - fitDays, end)).map((fit) => ({ ...fit, real: timesOf(next, fit.id) }));
    windows.push(rows.filter(({ real }) => real.length > 0));
  }
  const all = windows.flat();
  const error = (predicted, real) => Math.abs(predicted / real - 1);
  const taus = windows.map((rows) =>
    kendallTau(
      rows.map(({ medianMs }) => medianMs),
      rows.map(({ real }) => median(real)),
    ),
  );
  const round = (value) => Number(value.toFixed(3));
  return {
    windows: windows.length,
    predictions: all.length,
    typicalError: round(median(all.map(({ medianMs, real }) => error(medianMs, median(real))))),
    kendallTau: round(mean(taus)),
    worstKendallTau: round(Math.min(...taus)),
    tail: {
      typicalError: round(
        median(all.map(({ p95Ms, real }) => error(p95Ms, quantile(real, 0.95, { method: "nearest-rank" })))),
      ),
      exceeded: round(mean(all.flatMap(({ p95Ms, real }) => real.map((ms) => Number(ms > p95Ms))))),
    },
  };
}
