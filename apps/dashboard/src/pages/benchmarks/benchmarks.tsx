import { useBenchmarks } from "../../api/benchmarks.ts";
import { FamilyCard } from "../../report/family-card.tsx";
import { Page, Section } from "../../shell/page.tsx";
import { Loaded } from "../../ui/states.tsx";

export default function BenchmarksPage() {
  return (
    <Page title="Benchmarks" lede="Real runs of sandboxes, storage, browsers and AI gateways. Each says its own mode.">
      <Loaded query={useBenchmarks()} what="the benchmarks">
        {(entries) =>
          Object.entries({
            Measured: entries.filter(({ leaders }) => leaders),
            "Waiting for a first run": entries.filter(({ leaders }) => !leaders),
          }).map(
            ([title, group]) =>
              group.length > 0 && (
                <Section key={title} title={title}>
                  <ul className="cards">
                    {group.map((entry) => (
                      <FamilyCard key={entry.family} entry={entry} />
                    ))}
                  </ul>
                </Section>
              ),
          )
        }
      </Loaded>
    </Page>
  );
}
