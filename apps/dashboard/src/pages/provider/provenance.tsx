import { formatValue, plural } from "@arena/results";
import { Source } from "../../ui/source.tsx";
import { ALL_FIGURES, KindTag, type Profile, type Provenance } from "./figures.tsx";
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
      {ALL_FIGURES.map(({ label, hint, read }) => {
        const figure = read(profile);
        return (
          figure && (
            <div key={label}>
              <dt>
                {label}
                <small>{hint}</small>
              </dt>
              <dd>
                <span className="figure">{figure.text}</span>
                <small>{figure.detail}</small>
              </dd>
              <dd className="origin">
                <p className="row">
                  <KindTag kind={figure.kind} />
                  <Source href={figure.source} />
                  <span className="muted">{figure.date}</span>
                </p>
                <p className="note">{figure.note}</p>
                <Citations citations={figure.citations} />
              </dd>
            </div>
          )
        );
      })}
    </dl>
  );
}
