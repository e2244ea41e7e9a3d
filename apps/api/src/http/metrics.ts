import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

export type Metrics = ReturnType<typeof createMetrics>;

/** No metric has a provider or an amount of money in it: watching one move would identify a blind match's sides. */
export function createMetrics() {
  const registry = new Registry();
  const registers = [registry];
  collectDefaultMetrics({ register: registry });
  return {
    registry,
    requests: new Histogram({
      name: "arena_http_request_duration_seconds",
      help: "Time to answer a request.",
      labelNames: ["method", "route", "status"],
      buckets: [0.001, 0.005, 0.025, 0.1, 0.5, 2.5],
      registers,
    }),
    matches: new Counter({ name: "arena_matches_total", help: "Matches made.", labelNames: ["mode"], registers }),
    votes: new Counter({
      name: "arena_votes_total",
      help: "Votes logged.",
      labelNames: ["mode", "counted"],
      registers,
    }),
    streams: new Gauge({ name: "arena_open_streams", help: "Event streams that are open.", registers }),
  };
}
