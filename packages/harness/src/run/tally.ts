import type { MetricDefinition, Run, Trial } from "@arena/results";
import { findFamily, metricOf, valuesOf } from "@arena/results/internal";
import { median } from "@arena/scoring";
import type { RunEvent } from "../config/request.ts";

export interface ProviderTally {
  provider: string;
  successes: number;
  failures: number;
  excused: number;
  /** Of the family's headline metric: the median of the trials' own medians. */
  median: number | null;
}

export interface TallySnapshot extends Pick<Run, "family" | "mode"> {
  metric: MetricDefinition;
  /** Trials that count. An excused one is run again, so it is not done. */
  done: number;
  total: number;
  etaMs: number | null;
  providers: ProviderTally[];
}

/** Follows a run's events, for a progress display. It is kept cheap, since it shares a process with the clock. */
export class Tally {
  private state: Omit<TallySnapshot, "etaMs" | "providers"> | undefined;
  private readonly rows = new Map<string, ProviderTally & { medians: number[]; stale: boolean }>();
  private started = { atMs: 0, done: 0 };
  private lastTrialAtMs = 0;

  constructor(private readonly now: () => number = () => performance.now()) {}

  take(event: RunEvent): void {
    if (event.type === "trial") this.count(event.trial);
    if (event.type !== "start") return;
    const { family, mode, providers, trials } = event.run;
    this.state = { family, mode, metric: metricOf(findFamily(family)), done: 0, total: 0 };
    this.rows.clear();
    for (const { id: provider, skipped } of providers) {
      if (skipped) continue;
      this.rows.set(provider, {
        provider,
        successes: 0,
        failures: 0,
        excused: 0,
        median: null,
        medians: [],
        stale: false,
      });
    }
    for (const trial of trials) this.count(trial);
    this.state.total = this.state.done + event.remaining;
    this.started = { atMs: this.now(), done: this.state.done };
  }

  /** Undefined until the run has started. */
  snapshot(): TallySnapshot | undefined {
    if (!this.state) return undefined;
    const { done, total } = this.state;
    const msEach = (this.lastTrialAtMs - this.started.atMs) / (done - this.started.done);
    const etaMs =
      done > this.started.done ? Math.max(0, msEach * (total - done) - (this.now() - this.lastTrialAtMs)) : null;
    const providers = [...this.rows.values()].map((row) => {
      if (row.stale) Object.assign(row, { median: median(row.medians), stale: false });
      const { medians: _, stale: __, ...shown } = row;
      return shown;
    });
    return { ...this.state, etaMs, providers };
  }

  private count(trial: Trial): void {
    const row = this.rows.get(trial.provider);
    if (!row || !this.state || trial.outcome === "interrupted") return;
    row[({ success: "successes", "provider-failure": "failures", excused: "excused" } as const)[trial.outcome]]++;
    if (trial.outcome !== "excused") this.state.done++;
    this.lastTrialAtMs = this.now();
    const values = valuesOf(trial, this.state.metric);
    if (values.length === 0) return;
    row.medians.push(median(values));
    row.stale = true;
  }
}
