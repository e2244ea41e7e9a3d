import type { Shortlist, ShortlistRow } from "@arena/engine";
import { describeAge, describeMark } from "@arena/results/internal";
import { Link } from "wouter";
import { Dated, StartUpFigure } from "../../report/dated.tsx";
import { providerPath } from "../../report/names.tsx";
import { Section } from "../../shell/page.tsx";
import { Fact, Facts, NONE, Points } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { Warnings } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";

const ANOTHER_SET = "From another data set, so it does not compare with the rest.";

function PriceSource({ row: { priceSource, priceDate } }: { row: ShortlistRow }) {
  return (
    <>
      <Source href={priceSource}>List price</Source>, <span className="date">{priceDate}</span>
    </>
  );
}

function PickCard({ pick }: { pick: ShortlistRow }) {
  const { provider, name, bill, startUp, bestAt, cautions } = pick;
  return (
    <li className="pick">
      <p className="row">
        {bestAt.map(({ label }) => (
          <strong key={label} className="crown">
            {label}
          </strong>
        ))}
      </p>
      <h2>
        <Link href={providerPath(provider)}>{name}</Link>
      </h2>
      <Facts large>
        <Fact name="A month" hint={<PriceSource row={pick} />}>
          {bill}
        </Fact>
        <Fact
          name="Start-up"
          hint={
            startUp ? (
              <>
                <Dated {...startUp} />
                <br />
                {startUp.comparable ? startUp.detail : ANOTHER_SET}
              </>
            ) : (
              "Not measured"
            )
          }
        >
          <span className={startUp?.comparable && !startUp.unranked ? undefined : "muted"}>
            {startUp?.figure ?? NONE}
          </span>
        </Fact>
      </Facts>
      <div className="why">
        {bestAt.map(({ label, evidence }) => (
          <p key={label}>{evidence}</p>
        ))}
        {cautions.length > 0 && <p className="caution">{cautions.join(" ")}</p>}
      </div>
    </li>
  );
}

export function Picks({ shortlist: { usage, picks, startUps } }: { shortlist: Shortlist }) {
  const age = describeAge(startUps?.date, Date.now());
  return (
    <section className="board picks" aria-label="The short answer">
      <p className="picks-head">
        <span className="label">For a coding agent</span> <span>{usage}</span>{" "}
        <Link href="/planner">Change the usage</Link>
      </p>
      <ul>
        {picks.map((pick) => (
          <PickCard key={pick.provider} pick={pick} />
        ))}
      </ul>
      {startUps && (
        <p className="picks-foot">
          Start-up is the median time to a first command, measured by {startUps.source.name}: {startUps.method}.{" "}
          {age && <strong className="caution">That data is {age}. </strong>}
          <a href="#trust">This is a list to try, not a verdict</a>.
        </p>
      )}
    </section>
  );
}

export function Trust({ shortlist: { limits, passedOver } }: { shortlist: Shortlist }) {
  return (
    <Section id="trust" title="How far to trust it" note="Far enough to choose which to try, and no further.">
      <Points items={limits} />
      {passedOver.length > 0 && (
        <details>
          <summary>Who was passed over, and why</summary>
          <Points items={passedOver} />
        </details>
      )}
      <p className="note">
        Read the <Link href="/benchmarks">real measurements</Link>, or{" "}
        <Link href="/methodology#shortlist">how the picks are made</Link>.
      </p>
    </Section>
  );
}

export function Field({ shortlist: { field, startUps } }: { shortlist: Shortlist }) {
  const doubts = field.flatMap(({ warning }) => warning ?? []);
  return (
    <details id="field">
      <summary>All {field.length} providers considered, cheapest first</summary>
      <div className="stack">
        <Table
          label="Providers considered"
          rows={field}
          rowKey={({ provider }) => provider}
          columns={[
            {
              head: "Provider",
              names: true,
              cell: ({ provider, name, bestAt, warning }) => (
                <>
                  <Link href={providerPath(provider)}>{name}</Link>
                  <small>{bestAt.map(({ label }) => label).join(", ")}</small>
                  {warning && <small className="caution">See the warning below</small>}
                </>
              ),
            },
            {
              head: "A month",
              cell: (row) => (
                <>
                  <span className="figure">{row.bill}</span>
                  <small>{row.priceDate}</small>
                </>
              ),
            },
            {
              head: "Start-up",
              hint: startUps?.source.name,
              className: "folding",
              cell: ({ startUp }) =>
                startUp?.comparable ? <StartUpFigure startUp={startUp} /> : <small>Not in this data set</small>,
            },
          ]}
        />
        <Warnings warnings={doubts} />
        <p className="note">
          {describeMark("estimated")} Each bill has the date of its price.{" "}
          <Link href="/compare">Compare features and limits</Link>.
        </p>
      </div>
    </details>
  );
}
