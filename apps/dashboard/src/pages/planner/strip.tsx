import { type PlanRequest, type Policy, sessionStrip } from "@arena/engine";
import { POLICY_LABELS } from "@arena/engine/internal";
import { type ReactNode, useDeferredValue, useMemo, useState } from "react";
import { Section } from "../../shell/page.tsx";
import { Choices } from "../../ui/fields.tsx";
import { Key } from "./bills.tsx";

const POLICIES = Object.entries(POLICY_LABELS).map(([value, label]) => ({ value: value as Policy, label }));
const SESSION_KEY = { command: "A command", model: "Waiting for the model", person: "Waiting for a person" };
const BILLED_KEY = { compute: "Billed for compute", idle: "Billed while idle", storage: "Asleep" };

type StripSpan = { kind: string; from: number; to: number; height?: number };

/** One path for each kind of span, on a grid of 1,000 by 100. */
function Lane({ name, spans, children }: { name: string; spans: StripSpan[]; children: ReactNode }) {
  const box = ({ from, to, height = 1 }: StripSpan) =>
    `M${(from * 1000).toFixed(2)} 100v${(-100 * height).toFixed(1)}H${(to * 1000).toFixed(2)}V100z`;
  const isWork = (kind: string) => Number(kind === "command" || kind === "compute");
  const kinds = [...new Set(spans.map(({ kind }) => kind))].sort((a, b) => isWork(a) - isWork(b));
  return (
    <li>
      <span>{name}</span>
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        {kinds.map((kind) => (
          <path key={kind} data-kind={kind} d={spans.map((span) => (span.kind === kind ? box(span) : "")).join("")} />
        ))}
      </svg>
      <b className="total">{children}</b>
    </li>
  );
}

export function Strip({ request, providers }: { request: PlanRequest; providers: string[] }) {
  const [policy, setPolicy] = useState<Policy>("running");
  const [chosen, setChosen] = useState<number>();
  const index = useDeferredValue(chosen);
  const strip = useMemo(() => sessionStrip(request, { providers, policy, index }), [request, providers, policy, index]);
  const { sessions, spans } = strip;
  const seen = Object.entries(SESSION_KEY).filter(([kind]) => spans.some((span) => span.kind === kind));
  return (
    <Section
      id="session"
      title="One session, second by second"
      note={`${strip.caption} A lane’s height is what that provider charges at that moment, so its area is the bill.`}
    >
      <div className="panel stack strip">
        <div className="controls">
          <Choices label="While it waits" options={POLICIES} value={policy} onChange={setPolicy} />
          {sessions > 1 && (
            <label className="field">
              <span className="label">
                Session {strip.index + 1} of {sessions}, shortest first
              </span>
              <input
                type="range"
                min={1}
                max={sessions}
                value={(chosen ?? strip.index) + 1}
                onChange={(event) => setChosen(event.target.valueAsNumber - 1)}
              />
            </label>
          )}
        </div>
        <Key labels={Object.fromEntries(seen)} />
        <ul className="lanes" aria-label="The session, and its bill on each provider">
          <Lane name={request.timelines ? "Your session" : "The session"} spans={spans}>
            {strip.length}
          </Lane>
          {strip.lanes.map(({ provider, name, spans, total }) => (
            <Lane key={provider} name={name} spans={spans}>
              {total}
            </Lane>
          ))}
        </ul>
        <Key labels={BILLED_KEY} />
      </div>
    </Section>
  );
}
