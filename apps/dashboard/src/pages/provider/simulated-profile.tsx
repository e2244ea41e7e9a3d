import type { Leaderboard } from "@arena/api/schemas";
import type { Profile } from "@arena/engine";
import { formatMs, usdCell, viewTable } from "@arena/results";
import { formatRatio, formatScore, formatTimesFastest, MISSING, plural } from "@arena/results/internal";
import { useLeaderboard } from "../../api/queries.ts";
import { NOT_BLIND } from "../../race/words.ts";
import { useWorkloadTitle } from "../../report/names.tsx";
import { isRanked } from "../../report/parts.ts";
import { Section } from "../../shell/page.tsx";
import { isStatic } from "../../site/address.ts";
import { Fact, Facts, Points } from "../../ui/figures.tsx";
import { ModeBadge, modeSentence } from "../../ui/mode.tsx";
import { Loaded } from "../../ui/states.tsx";
import { TableView } from "../../ui/view.tsx";
import { ProvenanceList } from "./provenance.tsx";

function Summary({ profile, board }: { profile: Profile; board: Leaderboard }) {
  const standing = board.standings.find(({ provider }) => provider === profile.id);
  const rating = board.crowd.simulated.ratings.find(({ provider }) => provider === profile.id);
  const range = standing?.rankRange;
  const field = `of ${board.standings.filter(isRanked).length}`;
  const rankHint = range && range.best !== range.worst ? `${field}; could be ${range.best} to ${range.worst}` : field;
  return (
    <div className="panel board scoreboard">
      <Facts large>
        <Fact name="Rank" hint={standing?.rank ? rankHint : "provisional"}>
          {standing?.rank ?? MISSING}
        </Fact>
        <Fact name="Composite" hint="out of 100">
          {formatScore(standing?.score)}
        </Fact>
        <Fact name="Time" hint="the fastest, as a geometric mean over the workloads">
          {formatRatio(standing?.ratioToBest)}
        </Fact>
        <Fact name="Start-up" hint={`median, ${profile.startup.kind}`}>
          {formatMs(profile.startup.value.medianMs)}
        </Fact>
        {!isStatic && (
          <Fact name="Crowd Elo" hint={`${plural(rating?.votes ?? 0, "vote")} on simulated races`}>
            {rating?.elo.toFixed(0) ?? MISSING}
          </Fact>
        )}
      </Facts>
    </div>
  );
}

function Times({ profile, board }: { profile: Profile; board: Leaderboard }) {
  const titleOf = useWorkloadTitle();
  const rows = board.standings.find(({ provider }) => provider === profile.id)?.composite?.workloads ?? [];
  const table = viewTable("Simulated workload times", rows, [
    { title: "Workload", role: "name", cell: ({ workload }) => titleOf(workload) },
    {
      title: "Total",
      cell: ({ totalMs, ratioToBest }) => ({ text: formatMs(totalMs), under: formatTimesFastest(ratioToBest) }),
    },
    { title: "One run", cell: ({ costUsd }) => usdCell(costUsd, profile.price.estimated) },
    { title: "Score", role: "lead", cell: ({ score }) => ({ text: formatScore(score), bar: score / 100 }) },
  ]);
  return <TableView table={table} />;
}

export function SimulatedProfile({ profile }: { profile: Profile }) {
  const board = useLeaderboard();
  const badge = <ModeBadge mode="simulated" />;
  return (
    <>
      <Section id="profile" title="Simulated profile" note={modeSentence("simulated")} actions={badge}>
        <Loaded query={board} what="its standing">
          {(data) => <Summary profile={profile} board={data} />}
        </Loaded>
        {!isStatic && <p className="note">{NOT_BLIND}</p>}
        {profile.provisional && <p className="notice">Listed unranked, as {profile.provisional}.</p>}
      </Section>
      <Section
        title="Where each number of the profile comes from"
        note="Measured by a third party, derived by Arena from such measurements, claimed by the vendor, or assumed. The figures were model-transcribed from their sources."
      >
        <ProvenanceList profile={profile} />
        {profile.notes.length > 0 && <Points items={profile.notes} />}
      </Section>
      {board.data && (
        <Section title="Simulated workload times" note="The median verified run of each workload." actions={badge}>
          <Times profile={profile} board={board.data} />
        </Section>
      )}
    </>
  );
}
