import type { Leaderboard } from "@arena/api/schemas";
import type { Profile } from "@arena/engine";
import { formatMs, formatRatio, formatScore, formatUsd, plural, type WorkloadRow } from "@arena/results";
import { Link } from "wouter";
import { useLeaderboard, useProviders } from "../../api/queries.ts";
import { scoreColumn } from "../../report/composite-table.tsx";
import { useWorkloadTitle } from "../../report/names.tsx";
import { isRanked } from "../../report/parts.ts";
import { Page, Section } from "../../shell/page.tsx";
import { Command } from "../../ui/copy.tsx";
import { Fact, Facts, NONE, Points } from "../../ui/figures.tsx";
import { Source } from "../../ui/source.tsx";
import { Loaded } from "../../ui/states.tsx";
import { Table } from "../../ui/table.tsx";
import { NotFound } from "../not-found.tsx";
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
          {standing?.rank ?? NONE}
        </Fact>
        <Fact name="Composite" hint="out of 100">
          {formatScore(standing?.score)}
        </Fact>
        <Fact name="Time" hint="against the best">
          {formatRatio(standing?.ratioToBest)}
        </Fact>
        <Fact name="Start-up" hint={`median, ${profile.startup.kind}`}>
          {formatMs(profile.startup.value.medianMs)}
        </Fact>
        <Fact name="Crowd Elo" hint={`${plural(rating?.votes ?? 0, "vote")} on simulated races`}>
          {rating?.elo.toFixed(0) ?? NONE}
        </Fact>
      </Facts>
    </div>
  );
}

function Times({ profile, board }: { profile: Profile; board: Leaderboard }) {
  const titleOf = useWorkloadTitle();
  const rows = board.standings.find(({ provider }) => provider === profile.id)?.composite?.workloads ?? [];
  return (
    <Table<WorkloadRow>
      label="Simulated workload times"
      rows={rows}
      rowKey={({ workload }) => workload}
      columns={[
        {
          head: "Workload",
          names: true,
          cell: ({ workload }) => <Link href={`/workloads/${workload}`}>{titleOf(workload)}</Link>,
        },
        { head: "Total", cell: ({ totalMs }) => formatMs(totalMs) },
        { head: "× the best", cell: ({ ratioToBest }) => formatRatio(ratioToBest) },
        { head: "A run costs", cell: ({ costUsd }) => formatUsd(costUsd, profile.price.estimated) },
        scoreColumn("Score", ({ score }) => score),
      ]}
    />
  );
}

function Correction({ profile: { id, name } }: { profile: Profile }) {
  const template = `Correction for ${name} (${id})\nFigure:\nShould be:\nSource (a public address):\nDate and size measured:`;
  return (
    <Section id="correction" title="Send a correction">
      <div className="columns">
        <div className="stack">
          <p className="muted">
            Open an issue in Arena's repository with these lines, or a pull request that changes the cited figure in{" "}
            <code>packages/engine/src/evidence</code>. It needs a public source and a date.
          </p>
          <Command>{template}</Command>
        </div>
        <div className="stack">
          <p className="muted">
            Better still, set up its adapter, measure it, and attach the run file, which anyone can verify.
          </p>
          <Command>{`ARENA_LIVE=1 arena bench catalog --providers ${id} --out ${id}.json`}</Command>
        </div>
      </div>
    </Section>
  );
}

function About({ profile: { isolation, isolationSource, variant, homepage } }: { profile: Profile }) {
  return (
    <>
      {isolation && (
        <>
          <Source href={isolationSource}>{isolation}</Source>.{" "}
        </>
      )}
      {variant && `These figures describe the ${variant} variant. `}
      <Source href={homepage} />
    </>
  );
}

export default function ProviderPage({ id }: { id: string }) {
  const profiles = useProviders();
  const board = useLeaderboard();
  const profile = profiles.data?.find((candidate) => candidate.id === id);
  if (profiles.data && !profile) return <NotFound what="provider" href="/leaderboard" back="All providers" />;
  return (
    <Page
      title={profile?.name ?? "Provider"}
      lede={profile && <About profile={profile} />}
      mode="simulated"
      actions={
        <Link className="button" href={`/compare?${new URLSearchParams({ providers: id })}`}>
          Compare with others
        </Link>
      }
    >
      <Loaded query={profiles} what="this provider">
        {() =>
          profile && (
            <>
              <div className="stack">
                <Loaded query={board} what="its standing">
                  {(data) => <Summary profile={profile} board={data} />}
                </Loaded>
                {profile.provisional && <p className="notice">Listed unranked, as {profile.provisional}.</p>}
              </div>
              <Section
                title="Where each number comes from"
                note="Measured by a third party, claimed by the vendor, or assumed by Arena. The figures were model-transcribed from their sources."
              >
                <ProvenanceList profile={profile} />
                {profile.notes.length > 0 && <Points items={profile.notes} />}
              </Section>
              {board.data && (
                <Section title="Simulated workload times" note="The median verified run of each workload.">
                  <Times profile={profile} board={board.data} />
                </Section>
              )}
              <Correction profile={profile} />
            </>
          )
        }
      </Loaded>
    </Page>
  );
}
