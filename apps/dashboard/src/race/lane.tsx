import { formatMs } from "@arena/results";
import { MISSING, OUTCOME_WORDS, PHASE_LABELS } from "@arena/results/internal";
import type { LaneState } from "./playback.ts";
import { blindName, clockText, DOING, letterOf } from "./words.ts";

export interface LaneView extends LaneState {
  /** The time that the whole track stands for. */
  trackMs: number;
  /** Missing while the lane is blind. */
  name?: string | undefined;
  won?: boolean;
}

function statusOf({ outcome, stretches }: LaneState, waiting: string): string {
  if (outcome) return OUTCOME_WORDS[outcome].text;
  const latest = stretches.at(-1);
  return latest ? DOING[latest.phase] : waiting;
}

export function Lane({ lane, view, waiting }: { lane: number; view: LaneView; waiting: string }) {
  const { clockMs, stretches, outcome, trackMs, name, won } = view;
  // A failure has no timing, so its clock shows none that could be mistaken for one.
  const failed = outcome !== undefined && outcome !== "success";
  return (
    <div className="lane" data-lane={lane} data-outcome={outcome} data-failed={failed}>
      <div className="lane-who">
        <span className="plate" aria-hidden="true">
          {letterOf(lane)}
        </span>
        <div>
          <h3 key={name} className={name && "rise"}>
            {name && <span className="unseen">{blindName(lane)}: </span>}
            {name ?? blindName(lane)}
          </h3>
          <p className="label lane-status">
            <span>{statusOf(view, waiting)}</span>
            {won && <span className="winner">Winner</span>}
          </p>
        </div>
      </div>
      <p className="clock" role="timer" aria-label={`${blindName(lane)}'s clock`}>
        {failed ? "No time" : clockText(clockMs)}
        {!failed && <small>s</small>}
      </p>
      <div className="track" aria-hidden="true">
        {stretches.map(({ phase, ms }) => (
          <i key={phase} data-phase={phase} style={{ width: `${trackMs > 0 ? (100 * ms) / trackMs : 0}%` }} />
        ))}
      </div>
      <dl className="splits">
        {Object.entries(PHASE_LABELS).map(([phase, label]) => {
          const stretch = stretches.find((entered) => entered.phase === phase);
          return (
            <div key={phase}>
              <dt className="label">
                <i data-phase={phase} />
                {label}
              </dt>
              <dd>{stretch && !failed ? formatMs(Math.round(stretch.ms)) : MISSING}</dd>
            </div>
          );
        })}
      </dl>
    </div>
  );
}
