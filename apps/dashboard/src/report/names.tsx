import { describeMismatches, describeUnranked, type Mode, type Standing } from "@arena/results";
import { Link } from "wouter";
import { useWorkloads } from "../api/queries.ts";

export function providerPath(id: string): string {
  return `/providers/${encodeURIComponent(id)}`;
}

/** Only a simulated provider is sure to have a profile to link to. */
export function ProviderName({ standing, mode }: { standing: Pick<Standing, "provider" | "name">; mode: Mode }) {
  return mode === "simulated" ? <Link href={providerPath(standing.provider)}>{standing.name}</Link> : standing.name;
}

/** The lines under a name: its isolation, why it has no rank, and how it departed from the conditions. */
export function Aside({ standing }: { standing: Standing }) {
  const { unranked, about } = standing;
  const mismatches = describeMismatches(standing);
  return (
    <>
      <small className="clipped" title={about.isolation}>
        {about.isolation}
      </small>
      {unranked && <small className="aside">{describeUnranked(unranked)}</small>}
      {mismatches.length > 0 && (
        <small className="aside">
          <span className="bad">{mismatches.join(" ")}</span>
        </small>
      )}
    </>
  );
}

export function useWorkloadTitle(): (id: string) => string {
  const workloads = useWorkloads().data;
  return (id) => workloads?.find((workload) => workload.id === id)?.title ?? id;
}
