import { type CompositeParts, formatScore, type Report } from "@arena/results";
import { COMPOSITE_WEIGHTS, composite, ranks } from "@arena/scoring";
import { useId } from "react";
import { isRanked, PARTS } from "../../report/parts.ts";
import { Section } from "../../shell/page.tsx";
import { useDraft } from "../../shell/url-state.ts";
import { Metered, Tag } from "../../ui/figures.tsx";
import "./what-if.css";

/** The ranked field scored again with other weights, best first. */
function reweighed(report: Report, weights: CompositeParts) {
  const field = report.standings.filter(isRanked);
  const scores = composite(
    field.map((standing) => ({
      name: standing.provider,
      workloads: (standing.composite?.workloads ?? []).map(({ totalMs, costUsd, parts }) =>
        totalMs === null ? null : { totalMs, costUsd: costUsd ?? 0, reliability: parts.reliability },
      ),
    })),
    { weights },
  ).map(({ score }) => score);
  const places = ranks(scores);
  return field
    .map((standing, index) => ({ standing, score: scores[index] ?? 0, place: places[index] ?? 0 }))
    .sort((a, b) => a.place - b.place);
}

function Movement({ from, to }: { from: number; to: number }) {
  if (from === to) return <span />;
  return (
    <span className={to < from ? "good" : "bad"}>
      <span aria-hidden="true">{to < from ? "↑" : "↓"}</span>
      <span className="unseen">{to < from ? "up " : "down "}</span>
      {Math.abs(from - to)}
    </span>
  );
}

export function WhatIf({ report }: { report: Report }) {
  const id = useId();
  const [params, change] = useDraft();
  const weightOf = (part: keyof CompositeParts) => {
    const asked = params.get(part) ?? "";
    return /^(100|\d\d?)$/.test(asked) ? Number(asked) : Math.round(100 * COMPOSITE_WEIGHTS[part]);
  };
  const weights = { speed: weightOf("speed"), reliability: weightOf("reliability"), cost: weightOf("cost") };
  return (
    <Section
      title="What if?"
      note="Weigh the parts your own way. Only their proportions matter."
      actions={<Tag tone="caution">Not the official score</Tag>}
    >
      <div className="what-if stack">
        <div className="weights">
          {PARTS.map(({ part, label }) => (
            <div key={part} className="field" data-part={part}>
              <p className="label">
                <label htmlFor={id + part}>{label}</label> <b>{weights[part]}</b>
              </p>
              <input
                id={id + part}
                type="range"
                min={0}
                max={100}
                step={5}
                value={weights[part]}
                onChange={(event) => change({ [part]: event.target.value })}
              />
            </div>
          ))}
        </div>
        {Object.values(weights).some((weight) => weight > 0) ? (
          <ol aria-label="What-if order">
            {reweighed(report, weights).map(({ standing, score, place }) => (
              <li key={standing.provider}>
                <span className="muted">{place}</span>
                <b>{standing.name}</b>
                <Movement from={standing.rank ?? place} to={place} />
                <Metered value={score} max={100}>
                  {formatScore(score)}
                </Metered>
              </li>
            ))}
          </ol>
        ) : (
          <p className="notice" role="status">
            Give at least one part some weight.
          </p>
        )}
        <p>
          <button
            type="button"
            className="button small"
            onClick={() => change({ speed: undefined, reliability: undefined, cost: undefined })}
          >
            Back to the official weights
          </button>
        </p>
      </div>
    </Section>
  );
}
