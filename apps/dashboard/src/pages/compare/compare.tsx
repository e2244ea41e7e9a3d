import type { Leaderboard } from "@arena/api/schemas";
import type { Profile } from "@arena/engine";
import { useLeaderboard, useProviders } from "../../api/queries.ts";
import { Page } from "../../shell/page.tsx";
import { useUrlState } from "../../shell/url-state.ts";
import { Empty, Loaded } from "../../ui/states.tsx";
import { NamedRace } from "./named-race.tsx";
import { SideBySide } from "./side-by-side.tsx";

const SHOWN_AT_FIRST = 3;

function Comparison({ profiles, board }: { profiles: Profile[]; board: Leaderboard }) {
  const [params, change] = useUrlState();
  const leaders = board.standings.slice(0, SHOWN_AT_FIRST).map(({ provider }) => provider);
  const asked = [...new Set(params.get("providers")?.split(",").filter(Boolean) ?? leaders)];
  const shown = asked.flatMap((id) => profiles.find((profile) => profile.id === id) ?? []);
  const chosen = shown.map(({ id }) => id);
  const unknown = asked.filter((id) => !chosen.includes(id));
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
        {unknown.length > 0 && <p className="notice">There is no profile for {unknown.join(", ")}.</p>}
        {shown.length > 0 ? (
          <>
            <SideBySide profiles={shown} board={board} />
            <p className="note">
              <span className="best">Bold purple</span> is the lowest in its row. A price with * is our estimate.
            </p>
          </>
        ) : (
          <Empty title="Nobody on the grid">
            <p className="muted">Choose providers above to see them side by side.</p>
          </Empty>
        )}
      </div>
      <NamedRace profiles={byName} chosen={chosen} />
    </>
  );
}

export default function ComparePage() {
  const profiles = useProviders();
  const board = useLeaderboard();
  return (
    <Page
      title="Compare"
      lede="Isolation, prices and workload times, side by side."
      mode="simulated"
      actions={
        <a className="button" href="#race">
          Race two by name
        </a>
      }
    >
      <Loaded query={profiles} what="the providers">
        {(all) => (
          <Loaded query={board} what="the standings">
            {(data) => <Comparison profiles={all} board={data} />}
          </Loaded>
        )}
      </Loaded>
    </Page>
  );
}
