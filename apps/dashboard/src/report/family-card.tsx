import type { Benchmarks } from "@arena/api/schemas";
import { families, plural } from "@arena/results";
import { Link } from "wouter";
import { LeadersCard } from "./leaders.tsx";

export function FamilyCard({ entry: { family, series, leaders } }: { entry: Benchmarks["families"][number] }) {
  const { title, summary } = families[family];
  const href = `/benchmarks/${family}`;
  const [first] = series;
  if (!first || !leaders) {
    return (
      <li className="panel card">
        <h3>
          <Link href={href}>{title}</Link>
        </h3>
        <p className="muted">{summary}</p>
        <p className="label">No runs yet</p>
      </li>
    );
  }
  const credit = [
    first.source ? `Measured by ${first.source.name}` : first.vantage,
    first.parameters.launch,
    first.latest.startedAt?.slice(0, 10),
    plural(leaders.providers, "provider"),
    first.nonStandard.length > 0 && "non-standard",
  ];
  return (
    <LeadersCard
      title={title}
      href={href}
      mode={first.mode}
      leaders={leaders}
      credit={credit.filter(Boolean).join(" · ")}
    />
  );
}
