import { type Plan, type PlanRow, plan } from "@arena/engine";
import { formatMs, formatUsd } from "@arena/results";
import { useId } from "react";
import { Page, Section } from "../../shell/page.tsx";
import { useDraft } from "../../shell/url-state.ts";
import { CopyButton } from "../../ui/copy.tsx";
import { Fact, Facts, Points } from "../../ui/figures.tsx";
import { Empty } from "../../ui/states.tsx";
import { PlanTable } from "./plan-table.tsx";
import { readUsage, type UsageField } from "./usage.ts";
import "./planner.css";

function NumberField({ field: { label, text, fault }, onChange }: { field: UsageField; onChange(text: string): void }) {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      <input
        id={id}
        inputMode="decimal"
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

function Pick({ name, rows }: { name: string; rows: PlanRow[] }) {
  const [first] = rows;
  if (!first) return null;
  const hint = `${formatUsd(first.monthlyUsd, first.estimated)} a month, ${formatMs(first.waitMs)} of waiting a session`;
  return (
    <Fact name={name} hint={rows.length > 1 ? `${hint}; level with ${rows.length - 1} more` : hint}>
      {first.name}
    </Fact>
  );
}

function Answer({ answer: { rows, assumptions } }: { answer: Plan }) {
  const provisional = rows.filter((row) => row.provisional);
  return (
    <>
      <Section
        title="Every provider"
        note="Cheapest first. A best trade-off is one that nobody beats on both bill and waiting. * Estimated price."
      >
        <PlanTable label="Bills and waiting" rows={rows.filter((row) => !row.provisional)} />
        {provisional.length > 0 && (
          <details>
            <summary>{provisional.length} more, with too little evidence to recommend</summary>
            <PlanTable label="Provisional providers" rows={provisional} />
          </details>
        )}
      </Section>
      <Section title="Assumptions">
        <Points items={assumptions} />
        <details>
          <summary>What each provider's bill leaves out</summary>
          <Points items={rows.flatMap(({ name, caveats }) => (caveats[0] ? `${name}: ${caveats.join(" ")}` : []))} />
        </details>
      </Section>
    </>
  );
}

export default function PlannerPage() {
  const [params, change] = useDraft();
  const { fields, usage } = readUsage(params);
  const answer = usage && plan(usage);
  return (
    <Page
      title="Planner"
      heading="Which provider for your usage?"
      lede="The monthly bill under each vendor's billing rules, and how long your agent waits."
      mode="simulated"
      actions={<CopyButton label="Copy link" text={`${location.origin}/planner?${params}`} />}
    >
      <div className="panel board scoreboard planner">
        <fieldset>
          <legend className="unseen">Your usage</legend>
          {fields.map((field) => (
            <NumberField key={field.param} field={field} onChange={(text) => change({ [field.param]: text })} />
          ))}
        </fieldset>
        <div role="status">
          {answer && (
            <Facts large>
              <Pick name="Cheapest" rows={answer.rows.filter(({ cheapest }) => cheapest)} />
              <Pick name="Least waiting" rows={answer.rows.filter(({ fastest }) => fastest)} />
            </Facts>
          )}
        </div>
      </div>
      {answer ? (
        <Answer answer={answer} />
      ) : (
        <Empty title="No plan yet">
          <p className="muted">Mend the marked field to see the bills.</p>
        </Empty>
      )}
    </Page>
  );
}
