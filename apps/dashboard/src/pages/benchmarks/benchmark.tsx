import { BENCHMARK_FAMILIES, type BenchmarkFamily, families } from "@arena/results";
import { Link } from "wouter";
import { useBenchmark } from "../../api/benchmarks.ts";
import { NothingMeasured } from "../../report/fill.tsx";
import { Filters, RawDownload } from "../../report/filters.tsx";
import { Page } from "../../shell/page.tsx";
import { among, useUrlState } from "../../shell/url-state.ts";
import { Loaded } from "../../ui/states.tsx";
import { NotFound } from "../not-found.tsx";
import { Procedure } from "./procedure.tsx";
import { Results } from "./results.tsx";

function Benchmark({ id }: { id: BenchmarkFamily }) {
  const family = families[id];
  const [params] = useUrlState();
  const benchmark = useBenchmark(id, params);
  const shown = benchmark.data?.shown;
  return (
    <Page
      title={family.title}
      lede={family.summary}
      mode={shown?.report.mode}
      actions={shown && <RawDownload shown={shown} />}
    >
      <div className="stack">
        <nav className="tabs" aria-label="Benchmarks">
          {BENCHMARK_FAMILIES.map((other) => (
            <Link key={other} href={`/benchmarks/${other}`} aria-current={other === id ? "page" : undefined}>
              {families[other].title}
            </Link>
          ))}
        </nav>
        <Loaded query={benchmark} what="this benchmark">
          {({ series }) => (shown ? <Filters all={series} shown={shown} /> : <NothingMeasured family={id} />)}
        </Loaded>
      </div>
      {shown && (
        <div className="sections" aria-busy={benchmark.isPlaceholderData}>
          <Results family={family} shown={shown} />
        </div>
      )}
      <Procedure family={family} used={shown?.report.run.parameters} />
    </Page>
  );
}

export default function BenchmarkPage({ id }: { id: string }) {
  const family = among(BENCHMARK_FAMILIES, id);
  return family ? <Benchmark id={family} /> : <NotFound what="benchmark" href="/benchmarks" back="All benchmarks" />;
}
