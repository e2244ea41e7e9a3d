import type { Replay } from "@arena/api/schemas";
import { Link } from "wouter";
import { useReplay } from "../../api/queries.ts";
import { Player } from "../../race/player.tsx";
import { Sides } from "../../race/sides.tsx";
import { replayPath } from "../../race/start.ts";
import { verdictOf } from "../../race/verdict.ts";
import { Page } from "../../shell/page.tsx";
import { CopyButton } from "../../ui/copy.tsx";
import { Loaded } from "../../ui/states.tsx";

function ReplayView({ replay: { token, race } }: { replay: Replay }) {
  const providers = race.sides.map(({ provider }) => provider).join(",");
  return (
    <Player race={race} verdict={verdictOf(race)} names={race.sides.map(({ name }) => name)} autoplay>
      <Sides race={race} />
      <div className="row">
        <Link className="button primary" href={`/?${new URLSearchParams({ workload: race.workload })}`}>
          Race blind
        </Link>
        <CopyButton label="Copy replay link" text={location.origin + replayPath(token)} />
        {race.mode === "simulated" && (
          <Link className="button" href={`/compare?${new URLSearchParams({ providers })}`}>
            Compare these two
          </Link>
        )}
      </div>
      <p className="note">
        A replay names its sides, so it takes no votes. One race is one sample, not a ranking.
        {race.mode === "simulated" && race.seed !== undefined && (
          <>
            {" "}
            Seed: <code>{race.seed}</code>
          </>
        )}
      </p>
    </Player>
  );
}

export function ReplayPage({ token }: { token: string }) {
  const replay = useReplay(token);
  const race = replay.data?.race;
  return (
    <Page title={race?.sides.map(({ name }) => name).join(" vs ") ?? "Replay"} mode={race?.mode}>
      <Loaded query={replay} what="this replay">
        {(data) => <ReplayView replay={data} />}
      </Loaded>
    </Page>
  );
}
