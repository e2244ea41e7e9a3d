import { families, type PublishedFamily } from "@arena/results";
import { PUBLISHED_FAMILIES, procedureSection, rankingSection } from "@arena/results/internal";
import { Link, useLocation } from "wouter";
import { useBenchmark } from "../../api/benchmarks.ts";
import { NothingMeasured } from "../../report/fill.tsx";
import { Filters, RawDownload } from "../../report/filters.tsx";
import { Page } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { useNarrow } from "../../shell/use-narrow.ts";
import { Select } from "../../ui/fields.tsx";
import { Loaded } from "../../ui/states.tsx";
import { SectionView } from "../../ui/view.tsx";
import { NotFound } from "../not-found.tsx";
import { Results } from "./results.tsx";
import { Withdrawn } from "./withdrawn.tsx";

/** On a phone the tabs are a list, which leaves the first screen to the standings. */
function FamilyTabs({ current }: { current: PublishedFamily }) {
  const [, navigate] = useLocation();
  const options = PUBLISHED_FAMILIES.map((value) => ({ value, label: families[value].title }));
  if (useNarrow()) {
    return (
      <Select label="Benchmark" value={current} options={options} onChange={(id) => navigate(`/benchmarks/${id}`)} />
    );
  }
  return (
    <nav className="tabs" aria-label="Benchmarks">
      {options.map(({ value, label }) => (
        <Link key={value} href={`/benchmarks/${value}`} aria-current={value === current ? "page" : undefined}>
          {label}
        </Link>
      ))}
    </nav>
  );
}

function Benchmark({ id }: { id: PublishedFamily }) {
  const family = families[id];
  const [params] = useUrlState();
  const benchmark = useBenchmark(id, params);
  const shown = benchmark.data?.shown;
  return (
    <Page
      title={family.title}
      lede={family.summary}
      mode={shown?.report.mode}
      compact
      actions={shown && <RawDownload shown={shown} />}
    >
      <div className="stack">
        <FamilyTabs current={id} />
        <Loaded query={benchmark} what="this benchmark">
          {({ series, withdrawn }) => (
            <>
              {shown ? <Filters all={series} shown={shown} pools /> : <NothingMeasured family={id} />}
              <Withdrawn runs={withdrawn} />
            </>
          )}
        </Loaded>
      </div>
      {shown && (
        <div className="sections" aria-busy={benchmark.isPlaceholderData}>
          <Results family={family} shown={shown} />
        </div>
      )}
      {benchmark.data &&
        !shown &&
        [procedureSection(id), rankingSection(id)].map((section) => <SectionView key={section.id} section={section} />)}
    </Page>
  );
}

export default function BenchmarkPage({ id }: { id: string }) {
  const family = among(PUBLISHED_FAMILIES, id);
  return family ? (
    <Benchmark key={family} id={family} />
  ) : (
    <NotFound what="benchmark" href="/benchmarks" back="All benchmarks" />
  );
}
