import type { Leaderboard } from "@arena/api/schemas";
import { doubtAbout, type Profile } from "@arena/engine";
import { describeMark } from "@arena/results";
import { Link } from "wouter";
import { useLeaderboard, useMeasuredProviders, useProviders, useWorkloads } from "../../api/queries.ts";
import { FeaturesTable } from "../../features/features-table.tsx";
import { providerPath } from "../../report/names.tsx";
import { Page, Section } from "../../shell/page.tsx";
import { useUrlState } from "../../shell/url-state.ts";
import { ModeBadge } from "../../ui/mode.tsx";
import { Empty, Loaded, Warnings } from "../../ui/states.tsx";
import { findProvider } from "../provider/find.ts";
import { NamedRace } from "./named-race.tsx";
import { SideBySide } from "./side-by-side.tsx";

const SHOWN_AT_FIRST = 3;

function Unprofiled({ asked }: { asked: string }) {
  const measured = findProvider(useMeasuredProviders().data ?? [], asked);
  return (
    <p className="notice">
      There is no profile for {measured?.name ?? asked}.{" "}
      {measured && <Link href={providerPath(measured.id)}>See its measurements.</Link>}
    </p>
  );
}

function Comparison({ profiles, board }: { profiles: Profile[]; board: Leaderboard }) {
  const [params, change] = useUrlState();
  const leaders = board.standings.slice(0, SHOWN_AT_FIRST).map(({ provider }) => provider);
  const listed = params.getAll("providers").flatMap((list) => list.split(",").filter((name) => name.trim()));
  const asked = params.has("providers") ? [...new Set(listed)] : leaders;
  const shown = [...new Set(asked.flatMap((name) => findProvider(profiles, name) ?? []))];
  const chosen = shown.map(({ id }) => id);
  const unknown = asked.filter((name) => !findProvider(profiles, name));
  const byName = profiles.toSorted((a, b) => a.name.localeCompare(b.name));
  const toggle = (id: string) =>
    change({ providers: (chosen.includes(id) ? chosen.filter((other) => other !== id) : [...chosen, id]).join(",") });
  return (
    <>
      <div className="stack">
        <fieldset className="choices">
          <legend className="label">Providers</legend>
          <div>
            {byName.map(({ id, name }) => (
              <label key={id} className="choice">
                <input type="checkbox" checked={chosen.includes(id)} onChange={() => toggle(id)} />
                {name}
              </label>
            ))}
          </div>
        </fieldset>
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
          <Section id="features" title="Features and limits">
            <FeaturesTable providers={shown} />
          </Section>
          <Section
            title="Speed and price"
            note="From the simulator's profiles. Each name leads to that provider's real measurements."
            actions={<ModeBadge mode="simulated" />}
          >
            <Warnings warnings={shown.flatMap(({ id }) => doubtAbout(id)?.text ?? [])} />
            <SideBySide profiles={shown} board={board} />
            <p className="note">
              <span className="best">Bold purple</span> is the best in its row. {describeMark("estimated")} Time is a
              geometric mean over the workloads, so it is above 1× unless one provider is the fastest at all of them.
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
  return (
    <Page
      title="Compare"
      lede="Features, limits, prices and workload times, side by side."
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
                {() => <Comparison profiles={all} board={data} />}
              </Loaded>
            )}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
