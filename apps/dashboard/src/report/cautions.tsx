import { plural, type Report } from "@arena/results";
import { Points } from "../ui/figures.tsx";
import { Warnings } from "../ui/states.tsx";

/** What concerns the whole run stands in the open, and what concerns one provider is a click away. */
export function Cautions({ report: { warnings, rankChanges = [] } }: { report: Report }) {
  const general = warnings.filter(({ provider }) => provider === undefined).map(({ message }) => message);
  const particular = warnings.filter(({ provider }) => provider !== undefined).map(({ message }) => message);
  const changes = rankChanges.map(
    ({ provider, arena, computesdk }) =>
      `${provider}: ${arena ?? "unranked"} under Arena's rules, ${computesdk ?? "unranked"} under ComputeSDK's.`,
  );
  return (
    <>
      <Warnings warnings={general} />
      {particular.length > 0 && (
        <details>
          <summary>{plural(particular.length, "caution")} about single providers</summary>
          <Points items={particular} />
        </details>
      )}
      {changes.length > 0 && (
        <details>
          <summary>The two rule sets rank {plural(changes.length, "provider")} differently</summary>
          <Points items={changes} />
        </details>
      )}
    </>
  );
}
