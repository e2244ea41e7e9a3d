import type { Leaderboard } from "@arena/api/schemas";
import { filterByFit, type Profile } from "@arena/engine";
import { describeMark } from "@arena/results/internal";
import { Link } from "wouter";
import { useLeaderboard, useMeasuredProviders, useProviders, useShortlist, useWorkloads } from "../../api/queries.ts";
import { FeaturesTable } from "../../features/features-table.tsx";
import { LeftOutList, RequireField, readRequire } from "../../features/require.tsx";
import { providerPath } from "../../report/names.tsx";
import { MeasuredStartUps } from "../../report/start-ups.tsx";
import { Page, Section } from "../../shell/page.tsx";
import { useUrlState } from "../../shell/url-state.ts";
import { FoldedOnPhone } from "../../ui/folded.tsx";
import { ModeBadge } from "../../ui/mode.tsx";
import { Empty, Loaded } from "../../ui/states.tsx";
import { findProvider } from "../provider/find.ts";
import { NamedRace } from "./named-race.tsx";
import { SideBySide } from "./side-by-side.tsx";

const SHOWN_AT_FIRST = 4;

function Unprofiled({ asked }: { asked: string }) {
  const measured = findProvider(useMeasuredProviders().data ?? [], asked);
  return (
    <p className="notice">
      There is no profile for {measured?.name ?? asked}.{" "}
      {measured && <Link href={providerPath(measured.id)}>See its measurements.</Link>}
    </p>
  );
}

function Comparison({ profiles, board, picks }: { profiles: Profile[]; board: Leaderboard; picks: string[] }) {
  const [params, change] = useUrlState();
  const { kept, leftOut } = filterByFit(
    profiles.map(({ id, name }) => ({ provider: id, name })),
    readRequire(params.get("require")),
  );
  const fits = (id: string) => kept.some(({ provider }) => provider === id);
  const atFirst = [...new Set([...picks, ...profiles.map(({ id }) => id)])].filter(fits).slice(0, SHOWN_AT_FIRST);
  const listed = params.getAll("providers").flatMap((list) => list.split(",").filter((name) => name.trim()));
  const asked = params.has("providers") ? [...new Set(listed)] : atFirst;
  const named = [...new Set(asked.flatMap((name) => findProvider(profiles, name) ?? []))];
  const shown = named.filter(({ id }) => fits(id));
  const chosen = named.map(({ id }) => id);
  const unknown = asked.filter((name) => !findProvider(profiles, name));
  const byName = profiles.toSorted((a, b) => a.name.localeCompare(b.name));
  const toggle = (id: string) =>
    change({ providers: (chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]).join(",") });
  return (
    <>
      <div className="stack">
        <FoldedOnPhone summary="Filter by feature">
          <RequireField value={params.get("require")} onChange={(require) => change({ require })} />
        </FoldedOnPhone>
        <fieldset className="choices">
          <legend className="label">Providers</legend>
          <div>
            {byName
              .filter(({ id }) => fits(id))
              .map(({ id, name }) => (
                <label key={id} className="choice">
                  <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
                  {name}
                </label>
              ))}
          </div>
        </fieldset>
        {leftOut.length > 0 && (
          <details open={shown.length < named.length}>
            <summary>{leftOut.length} left out by what you must have</summary>
            <LeftOutList leftOut={leftOut} />
          </details>
        )}
        {unknown.map((name) => (
          <Unprofiled key={name} asked={name} />
        ))}
        {shown.length === 0 && (
          <Empty title="Nobody on the grid">
            <p className="muted">Choose providers above to see them side by side.</p>
          </Empty>
        )}
      </div>
      {shown.length > 0 && (
        <>
          <MeasuredStartUps providers={shown} />
          <Section id="features" title="Features and limits">
            <FeaturesTable providers={shown} />
          </Section>
          <Section
            title="Simulated speed"
            note="From the simulator's profiles, which fill the gaps between measurements. Do not choose on these times."
            actions={<ModeBadge mode="simulated" />}
          >
            <SideBySide profiles={shown} board={board} />
            <p className="note">
              <span className="best">Bold purple</span> is the best in its row, on every number that the row shows.{" "}
              {describeMark("estimated")} Time is a geometric mean over the workloads, so it is above 1× unless one
              provider is the fastest at all of them.
            </p>
          </Section>
        </>
      )}
      <NamedRace profiles={byName} chosen={chosen} />
    </>
  );
}

export default function ComparePage() {
  const profiles = useProviders();
  const board = useLeaderboard();
  const workloads = useWorkloads();
  const shortlist = useShortlist();
  return (
    <Page
      title="Compare"
      lede="Measured start-ups, bills, features and limits, side by side."
      actions={
        <a className="button" href="#race">
          Race two by name
        </a>
      }
    >
      <Loaded query={profiles} what="the providers">
        {(all) => (
          <Loaded query={board} what="the standings">
            {(data) => (
              <Loaded query={workloads} what="the workloads">
                {() => (
                  <Loaded query={shortlist} what="the short answer">
                    {({ picks }) => (
                      <Comparison profiles={all} board={data} picks={picks.map(({ provider }) => provider)} />
                    )}
                  </Loaded>
                )}
              </Loaded>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
