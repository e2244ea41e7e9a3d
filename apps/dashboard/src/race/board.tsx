import type { Conditions, Mode } from "@arena/results";
import { describeConditions } from "@arena/results/internal";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { useWorkloads } from "../api/queries.ts";
import { ModeBadge } from "../ui/mode.tsx";
import { Lane, type LaneView } from "./lane.tsx";
import { ticksFor } from "./playback.ts";
import { LANES } from "./words.ts";
import "./race.css";
import "./race-foot.css";

export function useWorkloadCard(id: string | undefined) {
  return useWorkloads().data?.find((workload) => workload.id === id);
}

interface BoardProps {
  mode: Mode | undefined;
  /** Missing while the workload is still to be drawn. */
  workload: string | undefined;
  conditions: Conditions;
  lane: (lane: number) => LaneView;
  /** What a lane says before its first phase. */
  waiting?: string;
  /** Set once both tracks are drawn to this one length of time. */
  axisMs?: number | undefined;
  tools?: ReactNode;
  children: ReactNode;
}

export function Board({ mode, workload, conditions, lane, waiting = "Ready", axisMs, tools, children }: BoardProps) {
  const card = useWorkloadCard(workload);
  return (
    <section className="board race" aria-label="Race" data-settled={axisMs !== undefined}>
      <div className="race-head">
        <h2>
          {workload ? (
            <Link href={`/workloads/${encodeURIComponent(workload)}`}>{card?.title ?? workload}</Link>
          ) : (
            "Any workload"
          )}
        </h2>
        {mode && <ModeBadge mode={mode} />}
        <p className="muted">{describeConditions({ ...conditions, concurrency: undefined })}</p>
        <div className="row">{tools}</div>
      </div>
      {LANES.map((index) => (
        <Lane key={index} lane={index} view={lane(index)} waiting={waiting} />
      ))}
      <div className="axis" aria-hidden="true">
        {axisMs !== undefined &&
          ticksFor(axisMs).map((ms) => (
            <span key={ms} style={{ left: `${(100 * ms) / axisMs}%` }}>
              {ms / 1000} s
            </span>
          ))}
      </div>
      <div className="race-foot stack">{children}</div>
    </section>
  );
}
