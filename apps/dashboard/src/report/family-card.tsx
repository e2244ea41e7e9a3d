import type { Benchmarks } from "@arena/api/schemas";
import { families } from "@arena/results";
import { describeAge, describeChoices, plural } from "@arena/results/internal";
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
  const day = first.latest.startedAt?.slice(0, 10);
  const credit = [
    first.source ? `Measured by ${first.source.name}` : first.vantage,
    ...describeChoices(family, first.parameters),
    leaders.pooledRuns ? [`${leaders.pooledRuns} runs pooled`, day].filter(Boolean).join(", to ") : day,
    plural(leaders.providers, "provider"),
  ];
  const cautions = [
    first.example && "example",
    first.nonStandard.length > 0 && "non-standard",
    describeAge(first.latest.startedAt, Date.now()),
  ];
  return (
    <LeadersCard
      title={title}
      href={href}
      mode={first.mode}
      leaders={leaders}
      classes={families[family].classes?.labels}
      credit={credit.filter(Boolean).join(" · ")}
      cautions={cautions.filter((caution) => typeof caution === "string")}
    />
  );
}
