import { type CompositeParts, type Report, reweigh } from "@arena/results";
import { COMPOSITE_PARTS, formatScore } from "@arena/results/internal";
import { COMPOSITE_WEIGHTS } from "@arena/scoring";
import { useId } from "react";
import { isRanked } from "../../report/parts.ts";
import { Section } from "../../shell/page.tsx";
import { useDraft } from "../../shell/url-state.ts";
import { Metered, Tag } from "../../ui/figures.tsx";
import "./what-if.css";

function Movement({ from, to }: { from: number | null | undefined; to: number | null }) {
  if (!from || !to || from === to) return <span />;
  return (
    <span className={to < from ? "good" : "bad"}>
      <span aria-hidden="true">{to < from ? "↑" : "↓"}</span>
      <span className="unseen">{to < from ? "up " : "down "}</span>
      {Math.abs(from - to)}
    </span>
  );
}

export function WhatIf({ report, shown }: { report: Report; shown: ReadonlySet<string> }) {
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
      note="All workloads, by your weights. Only their proportions matter."
      actions={<Tag tone="caution">Not the official score</Tag>}
    >
      <div className="what-if stack">
        <div className="weights">
          {COMPOSITE_PARTS.map(({ part, label }) => (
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
            {reweigh(report, weights)
              .standings.filter((standing) => isRanked(standing) && shown.has(standing.provider))
              .map(({ provider, name, score, rank }) => (
                <li key={provider}>
                  <span className="muted">{rank}</span>
                  <b>{name}</b>
                  <Movement
                    from={report.standings.find((official) => official.provider === provider)?.rank}
                    to={rank}
                  />
                  <Metered value={score ?? 0} max={100}>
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
