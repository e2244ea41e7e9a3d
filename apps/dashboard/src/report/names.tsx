import type { Mode, Standing } from "@arena/results";
import { Link } from "wouter";
import { useWorkloads } from "../api/queries.ts";

export function providerPath(id: string): string {
  return `/providers/${encodeURIComponent(id)}`;
}

/** Only a simulated provider is sure to have a profile to link to. */
export function ProviderName({ standing, mode }: { standing: Pick<Standing, "provider" | "name">; mode: Mode }) {
  return mode === "simulated" ? <Link href={providerPath(standing.provider)}>{standing.name}</Link> : standing.name;
}

/** The line under a name: why there is no rank, or else the isolation. */
export function Aside({ standing: { unranked, about } }: { standing: Pick<Standing, "unranked" | "about"> }) {
  if (unranked) return <small className="aside">{unranked}</small>;
  return (
    <small className="clipped" title={about.isolation}>
      {about.isolation}
    </small>
  );
}

export function useWorkloadTitle(): (id: string) => string {
  const workloads = useWorkloads().data;
  return (id) => workloads?.find((workload) => workload.id === id)?.title ?? id;
}
