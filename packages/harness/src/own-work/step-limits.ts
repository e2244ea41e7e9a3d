import type { Run } from "@arena/results";
import { stepName } from "./failure.ts";

const HANG = { finishes: 5, times: 10, soonestMs: 30_000 };

export interface Cut {
  afterMs: number;
  slowestMs: number;
}

/** How long each step has taken on any provider, from which a hang can be told long before its time limit. */
export class StepLimits {
  private readonly steps = new Map<string, { finishes: number; slowestMs: number }>();
  private readonly listeners = new Set<(step: string) => void>();
  private readonly runs = new Set<string>();

  finished(step: string, ms: number): void {
    const { finishes = 0, slowestMs = 0 } = this.steps.get(step) ?? {};
    this.steps.set(step, { finishes: finishes + 1, slowestMs: Math.max(slowestMs, ms) });
    for (const listener of this.listeners) listener(step);
  }

  /** Takes in the trials that a resumed run already has, unless they were seen as they ran. */
  recall({ id, trials }: Run): void {
    if (this.runs.has(id)) return;
    this.runs.add(id);
    for (const trial of trials) {
      if (trial.outcome !== "success") continue;
      this.finished("upload", trial.metrics.uploadMs ?? 0);
      const times = [trial.metrics.setupMs ?? 0, ...(trial.series?.stepMs ?? [])];
      for (const [number, ms] of times.entries()) this.finished(stepName(number), ms);
    }
  }

  /** For a step that starts now with no cut: calls back if finishes elsewhere show it to hang. Gives a way to stop watching. */
  watch(step: string, onHang: (cut: Cut) => void): () => void {
    const start = performance.now();
    let timer: NodeJS.Timeout | undefined;
    const listener = (finished: string) => {
      const cut = finished === step && this.cutOf(step);
      if (!cut) return;
      clearTimeout(timer);
      timer = setTimeout(onHang, Math.max(0, start + cut.afterMs - performance.now()), cut);
    };
    this.listeners.add(listener);
    return () => {
      clearTimeout(timer);
      this.listeners.delete(listener);
    };
  }

  /** When to cut a step as a hang. Undefined until it has finished often enough to tell. */
  cutOf(step: string): Cut | undefined {
    const { finishes = 0, slowestMs = 0 } = this.steps.get(step) ?? {};
    if (finishes < HANG.finishes) return undefined;
    return { afterMs: Math.ceil(Math.max(HANG.soonestMs, HANG.times * slowestMs)), slowestMs: Math.round(slowestMs) };
  }
}
