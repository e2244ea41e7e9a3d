import { setFlagsFromString } from "node:v8";
import type { RunEvent } from "@arena/harness";
import { interruptible } from "../../interrupt.ts";
import { LiveLines } from "../../terminal/live.ts";

export interface Progress {
  take(event: RunEvent): void;
  lines(): string[];
}

export interface Watching {
  signal: AbortSignal;
  onEvent(event: RunEvent): void;
}

/** Runs work with a progress display, warnings as they come, and an orderly Ctrl-C. */
export function watched<T>(progress: Progress, work: (watching: Watching) => Promise<T>): Promise<T> {
  // By default V8 lets an SDK's garbage grow to four times the live heap, which doubles a long run's memory.
  setFlagsFromString("--heap-growing-percent=50");
  return interruptible(async (signal) => {
    const live = new LiveLines(() => progress.lines());
    signal.addEventListener("abort", () => live.leave());
    const onEvent = (event: RunEvent) => (event.type === "warning" ? live.warn(event.message) : progress.take(event));
    try {
      return await work({ signal, onEvent });
    } finally {
      live.end();
    }
  });
}
