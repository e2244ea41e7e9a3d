import { type Plan, type PlanPick, type PlanRequest, plan, planView } from "@arena/engine";
import { BILLS_LEGEND, PART_LABELS } from "@arena/engine/internal";
import { useId, useMemo, useState } from "react";
import { LeftOutList, RequireField, readRequire } from "../../features/require.tsx";
import { Page, Section } from "../../shell/page.tsx";
import { useDraft } from "../../shell/url-state.ts";
import { pageUrl } from "../../site/address.ts";
import { CopyButton } from "../../ui/copy.tsx";
import { Fact, Facts, Points } from "../../ui/figures.tsx";
import { Empty, Warnings } from "../../ui/states.tsx";
import { Bills, Key } from "./bills.tsx";
import { Strip } from "./strip.tsx";
import { TraceDrop, type Traces } from "./trace-drop.tsx";
import { readUsage, type UsageField } from "./usage.ts";
import "./planner.css";

function NumberField({
  field: { label, text, placeholder, fault },
  onChange,
}: {
  field: UsageField;
  onChange(text: string): void;
}) {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        placeholder={placeholder}
        autoComplete="off"
        maxLength={16}
        value={text}
        aria-invalid={fault !== undefined}
        aria-describedby={`${id}-fault`}
        onChange={(event) => onChange(event.target.value)}
      />
      <small id={`${id}-fault`} className="bad" aria-live="polite">
        {fault}
      </small>
    </div>
  );
}

function Pick({ pick: { label, name, text, cautions } }: { pick: PlanPick }) {
  return (
    <Fact name={label} hint={text}>
      {name}
      {cautions.length > 0 && <small className="doubt">{cautions.join(" ")}</small>}
    </Fact>
  );
}

function Answer({ request, answer }: { request: PlanRequest; answer: Plan }) {
  const { bills, facts } = useMemo(() => planView(answer), [answer]);
  const candidates = useMemo(() => bills.filter(({ candidate }) => candidate), [bills]);
  const providers = useMemo(() => candidates.map(({ provider }) => provider), [candidates]);
  const others = bills.filter(({ candidate }) => !candidate);
  const dearest = (some: typeof bills) => Math.max(...some.flatMap(({ months }) => months.map(({ usd }) => usd)));
  return (
    <>
      <Section title="Next month’s bill" note={BILLS_LEGEND.join(" ")} actions={<Key labels={PART_LABELS} />}>
        {candidates.length > 0 && <Bills label="Bills and waiting" bills={candidates} dearest={dearest(candidates)} />}
        {others.length > 0 && (
          <details>
            <summary>{others.length} with too little evidence to recommend</summary>
            <Bills label="Provisional and unconfirmed providers" bills={others} dearest={dearest(bills)} />
          </details>
        )}
        <LeftOutList leftOut={answer.leftOut} />
      </Section>
      <Strip key={request.timelines?.length} request={request} providers={providers} />
      <Section title="What was billed">
        <div className="panel">
          <Facts>
            {facts.map(({ label, value, hint }) => (
              <Fact key={label} name={label} hint={hint}>
                {value}
              </Fact>
            ))}
          </Facts>
        </div>
        <details>
          <summary>Assumptions</summary>
          <Points items={answer.assumptions} />
        </details>
      </Section>
    </>
  );
}

function planFor(query: string, traces: Traces | undefined) {
  const params = new URLSearchParams(query);
  const { fields, usage } = readUsage(params, traces !== undefined);
  const require = readRequire(params.get("require")).features;
  const request = usage && { ...usage, require, timelines: traces?.timelines };
  return { fields, planned: request && { request, answer: plan(request) } };
}

export default function PlannerPage() {
  const [params, change] = useDraft();
  const [traces, setTraces] = useState<Traces>();
  const query = params.toString();
  const { fields, planned } = useMemo(() => planFor(query, traces), [query, traces]);
  const inputs = (some: UsageField[]) =>
    some.map((field) => (
      <NumberField key={field.param} field={field} onChange={(text) => change({ [field.param]: text })} />
    ));
  const more = fields.filter((field) => field.more);
  const [startsOpen] = useState(params.has("require") || more.some(({ text }) => text));
  return (
    <Page
      title="Planner"
      heading="What will your agent cost?"
      lede="Next month’s bill on every provider, from your agent’s own logs. No account is needed."
      mode="simulated"
      actions={<CopyButton label="Copy link" text={pageUrl(`/planner?${query}`)} />}
    >
      <div className="panel board scoreboard planner">
        <TraceDrop traces={traces} onChange={setTraces} />
        <fieldset className="usage">
          <legend className="unseen">Your usage</legend>
          {inputs(fields.filter((field) => !field.more))}
        </fieldset>
        <details open={startsOpen}>
          <summary>Required features, idle tail, concurrency and disk</summary>
          <div className="usage">{inputs(more)}</div>
          <RequireField value={params.get("require")} onChange={(require) => change({ require })} />
        </details>
        <div role="status">
          {planned && (
            <>
              <p className="muted">{planned.answer.summary}</p>
              <Warnings warnings={[...planned.answer.warnings, ...(traces?.warnings ?? [])]} />
              <Facts large>
                {planned.answer.picks.map((pick) => (
                  <Pick key={pick.label} pick={pick} />
                ))}
              </Facts>
            </>
          )}
        </div>
      </div>
      {planned ? (
        <Answer {...planned} />
      ) : (
        <Empty title="No plan yet">
          <p className="muted">Mend the marked field to see the bills.</p>
        </Empty>
      )}
    </Page>
  );
}
