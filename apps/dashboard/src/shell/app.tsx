import { lazy, Suspense, useEffect, useRef } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useMeta } from "../api/queries.ts";
import { MatchPage, NoMatchPage } from "../pages/arena/match.tsx";
import { RacePage } from "../pages/arena/race.tsx";
import { ReplayPage } from "../pages/arena/replay.tsx";
import { HomePage } from "../pages/home/home.tsx";
import { NotFoundPage } from "../pages/not-found.tsx";
import { apiHref, isStatic } from "../site/address.ts";
import { Source } from "../ui/source.tsx";
import { Loading } from "../ui/states.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { Masthead } from "./masthead.tsx";
import { useAnchor } from "./use-anchor.ts";

const LeaderboardPage = lazy(() => import("../pages/leaderboard/leaderboard.tsx"));
const ComparePage = lazy(() => import("../pages/compare/compare.tsx"));
const ProvidersPage = lazy(() => import("../pages/provider/providers.tsx"));
const ProviderPage = lazy(() => import("../pages/provider/provider.tsx"));
const WorkloadsPage = lazy(() => import("../pages/workloads/workloads.tsx"));
const WorkloadPage = lazy(() => import("../pages/workloads/workload.tsx"));
const MethodologyPage = lazy(() => import("../pages/methodology/methodology.tsx"));
const PlannerPage = lazy(() => import("../pages/planner/planner.tsx"));
const BenchmarksPage = lazy(() => import("../pages/benchmarks/benchmarks.tsx"));
const BenchmarkPage = lazy(() => import("../pages/benchmarks/benchmark.tsx"));

/** The router leaves characters such as a slash encoded, and a provider's id may hold any. */
function decoded(part: string): string {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/race" component={RacePage} />
      <Route path="/match/:id">{({ id }) => (isStatic ? <NoMatchPage /> : <MatchPage id={id} />)}</Route>
      <Route path="/replay/:token">{({ token }) => <ReplayPage token={token} />}</Route>
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/compare" component={ComparePage} />
      <Route path="/providers" component={ProvidersPage} />
      <Route path="/providers/:id">{({ id }) => <ProviderPage id={decoded(id)} />}</Route>
      <Route path="/workloads" component={WorkloadsPage} />
      <Route path="/workloads/:id">{({ id }) => <WorkloadPage id={id} />}</Route>
      <Route path="/methodology" component={MethodologyPage} />
      <Route path="/planner" component={PlannerPage} />
      <Route path="/benchmarks" component={BenchmarksPage} />
      <Route path="/benchmarks/:id">{({ id }) => <BenchmarkPage id={id} />}</Route>
      <Route component={NotFoundPage} />
    </Switch>
  );
}

function Footer() {
  const { version, operator, site } = useMeta().data ?? {};
  return (
    <footer className="footer">
      <div className="wrap row">
        <p>
          Arena {version}
          {operator?.name && `, run by ${operator.name}`}
          {site && `, built on ${site.builtAt.slice(0, 10)}`}. Each time, price and feature names its source, and a
          simulated figure says so.
        </p>
        <p className="row">
          <Link href="/methodology">Method and sources</Link>
          <Link href="/methodology#corrections">Corrections</Link>
          {operator?.repository && <Source href={operator.repository}>Repository</Source>}
          {operator?.contact && <a href={operator.contact}>Contact</a>}
          {!isStatic && <a href={apiHref("/api/openapi.json")}>API</a>}
        </p>
      </div>
    </footer>
  );
}

export function App() {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
  useAnchor(main, path);
  const shownPath = useRef(path);
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    // A new page starts at its top, for the eye and the keyboard alike.
    if (!location.hash) scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);
  return (
    <>
      <a className="skip" href="#main">
        Skip to content
      </a>
      <Masthead />
      <main id="main" ref={main} tabIndex={-1}>
        <CrashGuard key={path}>
          <Suspense
            fallback={
              <div className="wrap page">
                <Loading what="the page" />
              </div>
            }
          >
            <Routes />
          </Suspense>
        </CrashGuard>
      </main>
      <Footer />
    </>
  );
}
