import type { RaceVerdict } from "@arena/api/schemas";
import type { Conditions, Mode, RaceEvent } from "@arena/results";
import { describeVerdict } from "@arena/results/internal";
import { type ReactNode, useEffect, useRef } from "react";
import { Board, useWorkloadCard } from "./board.tsx";
import { durationOf, laneAt, speedLabel, trackMs } from "./playback.ts";
import { usePlayback } from "./use-playback.ts";
import { blindName } from "./words.ts";

interface PlayerProps {
  /** The match's id or the replay's token. */
  id: string;
  race: { mode: Mode; workload: string; conditions: Conditions; timeline: RaceEvent[] };
  verdict: Pick<RaceVerdict, "sides" | "noWinner">;
  /** The lane that won, or -1. */
  winner: number;
  /** Missing while the race is blind. */
  names?: string[] | undefined;
  autoplay: boolean;
  /** Shown under the verdict once the race is over. */
  children: ReactNode;
}

/** Plays a race that has already been run. */
export function Player({ id, race, verdict, winner, names, autoplay, children }: PlayerProps) {
  const { timeline } = race;
  const { nowMs, over, speed, skip, restart } = usePlayback(id, timeline, autoplay);
  const durationMs = durationOf(timeline);
  const card = useWorkloadCard(race.workload);
  const sides = verdict.sides.map(({ totalMs }, lane) => ({ name: names?.[lane] ?? blindName(lane), totalMs }));
  const focusTarget = useRef<HTMLHeadingElement & HTMLButtonElement>(null);
  const result = useRef<HTMLDivElement>(null);
  const stage = over ? (names ? "named" : "blind") : "running";
  const shownStage = useRef(stage);
  useEffect(() => {
    if (stage === shownStage.current) return;
    shownStage.current = stage;
    // The button that was pressed is gone, and would take the focus with it.
    if (document.activeElement === document.body) focusTarget.current?.focus({ preventScroll: true });
    // On a screen too short for the whole board, the ballot must not arrive unseen.
    if (stage === "blind") result.current?.scrollIntoView({ block: "nearest" });
  }, [stage]);

  return (
    <Board
      {...race}
      axisMs={over ? durationMs : undefined}
      lane={(lane) => ({
        ...laneAt(timeline, lane, nowMs),
        trackMs: over ? durationMs : trackMs(timeline, lane),
        name: names?.[lane],
        won: over && winner === lane,
      })}
      tools={
        !over && (
          <>
            <span className="label speed">{speedLabel(speed)}</span>
            <button type="button" className="button small" ref={focusTarget} onClick={skip}>
              Skip
            </button>
          </>
        )
      }
    >
      <div className="stack result" ref={result}>
        <div className="result-head">
          <div role="status">
            {over ? (
              <h2 ref={focusTarget} tabIndex={-1} className="verdict rise">
                {describeVerdict(sides, winner, verdict.noWinner)}
              </h2>
            ) : (
              <p className="lede">{card?.description} A side wins only if its output verifies.</p>
            )}
          </div>
          {over && (
            <button type="button" className="button small" onClick={restart}>
              Watch again
            </button>
          )}
        </div>
        {over && children}
      </div>
    </Board>
  );
}
