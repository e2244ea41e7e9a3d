import type { Verdict } from "@arena/api/schemas";
import type { Conditions, Mode, RaceEvent } from "@arena/results";
import { type ReactNode, useEffect, useRef } from "react";
import { Board, useWorkloadCard } from "./board.tsx";
import { durationOf, laneAt, speedLabel, trackMs } from "./playback.ts";
import { usePlayback } from "./use-playback.ts";
import { verdictText, winningLane } from "./verdict.ts";

interface PlayerProps {
  race: { mode: Mode; workload: string; conditions: Conditions; timeline: RaceEvent[] };
  verdict: Verdict;
  /** Missing while the race is blind. */
  names?: string[] | undefined;
  autoplay: boolean;
  /** Shown under the verdict once the race is over. */
  children: ReactNode;
}

/** Plays a race that has already been run. */
export function Player({ race, verdict, names, autoplay, children }: PlayerProps) {
  const { timeline } = race;
  const { nowMs, over, speed, skip, restart } = usePlayback(timeline, autoplay);
  const durationMs = durationOf(timeline);
  const card = useWorkloadCard(race.workload);
  const headline = useRef<HTMLHeadingElement>(null);
  const revealed = names !== undefined;
  const wasRevealed = useRef(revealed);
  useEffect(() => {
    // The vote buttons leave with the reveal, and would take the focus with them.
    if (revealed && !wasRevealed.current) headline.current?.focus({ preventScroll: true });
    wasRevealed.current = revealed;
  }, [revealed]);

  return (
    <Board
      {...race}
      axisMs={over ? durationMs : undefined}
      lane={(lane) => ({
        ...laneAt(timeline, lane, nowMs),
        trackMs: over ? durationMs : trackMs(timeline, lane),
        name: names?.[lane],
        won: over && winningLane(verdict) === lane,
      })}
      tools={
        <>
          {!over && <span className="label speed">{speedLabel(speed)}</span>}
          <button type="button" className="button small" onClick={over ? restart : skip}>
            {over ? "Watch again" : "Skip"}
          </button>
        </>
      }
    >
      <div role="status">
        {over ? (
          <h2 ref={headline} tabIndex={-1} className="verdict rise">
            {verdictText(verdict, names)}
          </h2>
        ) : (
          <p className="lede">{card?.description} A side wins only if its output verifies.</p>
        )}
      </div>
      {over && children}
    </Board>
  );
}
