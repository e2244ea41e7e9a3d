import { lazy, Suspense, useEffect, useRef } from "react";
import { Link, Route, Switch, useLocation } from "wouter";
import { useMeta } from "../api/queries.ts";
import { HomePage } from "../pages/arena/home.tsx";
import { MatchPage } from "../pages/arena/match.tsx";
import { ReplayPage } from "../pages/arena/replay.tsx";
import { NotFoundPage } from "../pages/not-found.tsx";
import { Loading } from "../ui/states.tsx";
import { CrashGuard } from "./crash-guard.tsx";
import { Masthead } from "./masthead.tsx";

const LeaderboardPage = lazy(() => import("../pages/leaderboard/leaderboard.tsx"));
const ComparePage = lazy(() => import("../pages/compare/compare.tsx"));
const ProviderPage = lazy(() => import("../pages/provider/provider.tsx"));
const WorkloadsPage = lazy(() => import("../pages/workloads/workloads.tsx"));
const WorkloadPage = lazy(() => import("../pages/workloads/workload.tsx"));
const MethodologyPage = lazy(() => import("../pages/methodology/methodology.tsx"));
const PlannerPage = lazy(() => import("../pages/planner/planner.tsx"));
const BenchmarksPage = lazy(() => import("../pages/benchmarks/benchmarks.tsx"));
const BenchmarkPage = lazy(() => import("../pages/benchmarks/benchmark.tsx"));

function Routes() {
  return (
    <Switch>
      <Route path="/" component={HomePage} />
      <Route path="/match/:id">{({ id }) => <MatchPage id={id} />}</Route>
      <Route path="/replay/:token">{({ token }) => <ReplayPage token={token} />}</Route>
      <Route path="/leaderboard" component={LeaderboardPage} />
      <Route path="/compare" component={ComparePage} />
      <Route path="/providers/:id">{({ id }) => <ProviderPage id={id} />}</Route>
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
  const version = useMeta().data?.version;
  return (
    <footer className="footer">
      <div className="wrap row">
        <p>Arena {version}. Every figure follows from raw trials, and a simulated one says so.</p>
        <p className="row">
          <Link href="/methodology">Method and sources</Link>
          <a href="/api/openapi.json">API</a>
        </p>
      </div>
    </footer>
  );
}

export function App() {
  const [path] = useLocation();
  const main = useRef<HTMLElement>(null);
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
