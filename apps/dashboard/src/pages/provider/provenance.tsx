import { type Profile, type Provenance, profileFigures } from "@arena/engine";
import { formatValue, plural } from "@arena/results/internal";
import { KindTag } from "../../report/kind.tsx";
import { Source } from "../../ui/source.tsx";
import "./provider.css";

function Citations({ citations = [] }: Pick<Provenance, "citations">) {
  if (citations.length === 0) return null;
  return (
    <details>
      <summary>{plural(citations.length, "published figure")}</summary>
      <ul className="points note">
        {citations.map(({ label, metric, statistic, value, unit, n, date, source }) => (
          <li key={`${source} ${metric} ${statistic} ${date}`}>
            {label}, {statistic}: <strong>{formatValue(value, unit)}</strong>
            {n !== undefined && ` (n = ${n})`}. <Source href={source} />, {date}
          </li>
        ))}
      </ul>
    </details>
  );
}

export function ProvenanceList({ profile }: { profile: Profile }) {
  return (
    <dl className="provenance panel">
      {profileFigures(profile).map(({ label, text, kind, source, date, note, citations }) => (
        <div key={label}>
          <dt className="label">{label}</dt>
          <dd className="figure">{text}</dd>
          <dd className="origin">
            <p className="row">
              <KindTag kind={kind} />
              <Source href={source} />
              <span className="muted">{date}</span>
            </p>
            <p className="note">{note}</p>
            <Citations citations={citations} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
