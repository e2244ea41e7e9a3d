import type { RaceEvent } from "@arena/results";
import { useEffect, useState } from "react";
import { durationOf, speedFor } from "./playback.ts";

export function prefersStillness(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** The page's clock, read again on every frame while `running`, or once a second under reduced motion. */
export function usePageClock(running: boolean): number {
  const [pageMs, setPageMs] = useState(() => performance.now());
  useEffect(() => {
    if (!running) return;
    if (prefersStillness()) {
      const timer = setInterval(() => setPageMs(performance.now()), 1000);
      return () => clearInterval(timer);
    }
    let frame = requestAnimationFrame(function tick() {
      setPageMs(performance.now());
      frame = requestAnimationFrame(tick);
    });
    return () => cancelAnimationFrame(frame);
  }, [running]);
  return pageMs;
}

export interface Playback {
  nowMs: number;
  over: boolean;
  speed: number;
  skip(): void;
  restart(): void;
}

/** Plays a finished race. Under reduced motion it starts at the result. */
export function usePlayback(timeline: readonly RaceEvent[], autoplay: boolean): Playback {
  const durationMs = durationOf(timeline);
  const speed = speedFor(durationMs);
  const [startedMs, setStartedMs] = useState(() => (autoplay && !prefersStillness() ? performance.now() : null));
  const pageMs = usePageClock(startedMs !== null);
  const nowMs = startedMs === null ? durationMs : Math.min(durationMs, Math.max(0, pageMs - startedMs) * speed);
  const over = nowMs >= durationMs;
  if (over && startedMs !== null) setStartedMs(null);
  return { nowMs, over, speed, skip: () => setStartedMs(null), restart: () => setStartedMs(performance.now()) };
}
