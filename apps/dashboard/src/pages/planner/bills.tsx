import type { BillView, MonthView } from "@arena/engine";
import { POLICY_LABELS } from "@arena/engine/internal";
import { useId, useState } from "react";
import { Link } from "wouter";
import { providerPath } from "../../report/names.tsx";
import { Points, Tag } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { TableFrame } from "../../ui/table.tsx";

/** Names the colours of a chart. */
export function Key({ labels }: { labels: Record<string, string> }) {
  return (
    <ul className="key">
      {Object.entries(labels).map(([kind, label]) => (
        <li key={kind}>
          <i data-kind={kind} />
          {label}
        </li>
      ))}
    </ul>
  );
}

function Month({ month: { policy, parts, usd, total, wait }, dearest }: { month: MonthView; dearest: number }) {
  return (
    <div className="month" data-policy={policy}>
      <small>{POLICY_LABELS[policy]}</small>
      <b>{total}</b>
      <span className="bar" role="img" aria-label={parts.map(({ text }) => text).join(", ") || "Nothing"}>
        <span style={{ width: `${(100 * usd) / (dearest || 1)}%` }}>
          {parts.map((one) => (
            <i key={one.part} data-kind={one.part} title={one.text} style={{ width: `${(100 * one.usd) / usd}%` }} />
          ))}
        </span>
      </span>
      <small className="wait">
        {wait}
        <span className="narrow-only"> of waiting</span>
      </small>
    </div>
  );
}

function Sums({ bill: { months, notes, sources } }: { bill: BillView }) {
  return (
    <div className="stack">
      <div className="columns">
        {months.map(({ policy, sum }) => (
          <div key={policy}>
            <p className="label">{POLICY_LABELS[policy]}</p>
            <dl>
              {sum.map(({ label, text }) => (
                <div key={label}>
                  <dt>{label}</dt>
                  <dd>{text}</dd>
                </div>
              ))}
            </dl>
          </div>
        ))}
      </div>
      <Points items={notes} />
      <p className="row">
        <span className="label">Sources</span>
        {sources.map((source) => (
          <Source key={source} href={source} />
        ))}
      </p>
    </div>
  );
}

function Bill({ bill, dearest }: { bill: BillView; dearest: number }) {
  const [open, setOpen] = useState(false);
  const id = useId();
  const { provider, name, mark, plan, rules, months, cautions } = bill;
  return (
    <>
      <tr>
        <th scope="row">
          <Link href={providerPath(provider)}>{name}</Link>{" "}
          {mark.text && <Tag tone={mark.tone === "best" ? "best" : undefined}>{mark.text}</Tag>}
          <small>Plan: {plan}</small>
        </th>
        <td>
          {months.map((month) => (
            <Month key={month.policy} month={month} dearest={dearest} />
          ))}
          {cautions.length > 0 && <small className="doubt">{cautions.join(" ")}</small>}
          <small>
            <button type="button" aria-expanded={open} aria-controls={id} onClick={() => setOpen(!open)}>
              Rates and sum<span className="unseen"> for {name}</span>
            </button>{" "}
            {rules}
          </small>
        </td>
      </tr>
      <tr id={id} className="sum" hidden={!open}>
        <td colSpan={2}>{open && <Sums bill={bill} />}</td>
      </tr>
    </>
  );
}

/** Each provider's month as a split bar. A row opens to its rates and its whole sum. */
export function Bills({ label, bills, dearest }: { label: string; bills: BillView[]; dearest: number }) {
  return (
    <div className="bills">
      <TableFrame label={label}>
        <thead>
          <tr>
            <th scope="col">Provider</th>
            <th scope="col">
              Bill a month <span className="head-end">Waiting a session</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {bills.map((bill) => (
            <Bill key={bill.provider} bill={bill} dearest={dearest} />
          ))}
        </tbody>
      </TableFrame>
    </div>
  );
}
