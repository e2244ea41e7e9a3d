import type { Replay } from "@arena/api/schemas";
import { Link } from "wouter";
import { useReplay } from "../../api/queries.ts";
import { Player } from "../../race/player.tsx";
import { Sides } from "../../race/sides.tsx";
import { replayPath } from "../../race/start.ts";
import { NO_VOTING } from "../../race/words.ts";
import { Page } from "../../shell/page.tsx";
import { isStatic, pageUrl } from "../../site/address.ts";
import { CopyButton } from "../../ui/copy.tsx";
import { Loaded } from "../../ui/states.tsx";
import { NewRaceLink, RaceAgain } from "./race-again.tsx";

function ReplayView({ replay: { token, race } }: { replay: Replay }) {
  const providers = race.sides.map(({ provider }) => provider);
  const winner = race.sides.findIndex(({ provider }) => provider === race.winner);
  const links = (
    <>
      <CopyButton label="Copy replay link" text={pageUrl(replayPath(token))} />
      {race.mode === "simulated" && (
        <Link className="button" href={`/compare?${new URLSearchParams({ providers: providers.join(",") })}`}>
          Compare these two
        </Link>
      )}
    </>
  );
  return (
    <Player id={token} race={race} verdict={race} winner={winner} names={race.sides.map(({ name }) => name)} autoplay>
      {isStatic ? (
        <RaceAgain like={{ providers, workload: race.workload, warmth: race.conditions.warmth ?? "cold" }}>
          {links}
        </RaceAgain>
      ) : (
        <div className="row">
          <Link className="button primary" href={`/race?${new URLSearchParams({ workload: race.workload })}`}>
            Race blind
          </Link>
          {links}
        </div>
      )}
      <Sides race={race} />
      <p className="note">
        {isStatic ? NO_VOTING : "A replay names its sides, so it takes no votes."} One race is one sample, not a
        ranking.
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
    <Page title={race?.sides.map(({ name }) => name).join(" vs ") ?? "Replay"} mode={race?.mode} compact>
      <Loaded query={replay} what="this replay" wayOn={<NewRaceLink />}>
        {(data) => <ReplayView replay={data} />}
      </Loaded>
    </Page>
  );
}
