import { formatMs } from "../internal/numbers.ts";
import { type RaceSide, raceResult } from "../record/race.ts";
import type { Run } from "../record/run.ts";
import type { Block, ResultView, ViewNote } from "./document.ts";
import { participantNotes, runNotes, sharedNotes } from "./notes.ts";
import { describeDeparture, describeFailure, describeVerdict, OUTCOME_WORDS, PHASE_LABELS } from "./race-words.ts";
import { type ColumnOf, usdCell, viewTable } from "./table.ts";
import { describeConditions, describeUnranked } from "./words.ts";

const TAIL_LINES = 6;

function failureBlocks({ provider, failure }: RaceSide): Block[] {
  if (!failure) return [];
  const tail = failure.outputTail?.trim().split("\n").slice(-TAIL_LINES).join("\n");
  return [
    { kind: "text", text: `${provider}: ${describeFailure(failure)}` },
    ...(tail ? [{ kind: "code", text: tail } as const] : []),
  ];
}

function sideNotes(participant: Run["providers"][number], { conditions, mode }: Run): ViewNote[] {
  const { unranked, observed } = participant;
  const departure = observed?.sizeEnforced === false ? undefined : describeDeparture(conditions, participant);
  const given = mode === "simulated" || departure ? "" : describeConditions({ ...observed, concurrency: undefined });
  return [
    ...(departure ? [{ text: departure, weight: "decisive" } as const] : []),
    ...(unranked ? [{ text: describeUnranked(unranked), weight: "minor" } as const] : []),
    ...(given ? [{ text: `Observed: ${given}.`, weight: "minor" } as const] : []),
    ...participantNotes(participant, mode),
  ];
}

/** A run of the `race` family: the winner, each side's times, and why a side failed. */
export function raceView(run: Run): ResultView {
  const { mode, workload, conditions, seed, sides, winner, noWinner } = raceResult(run);
  const lane = sides.findIndex(({ provider }) => provider === winner);
  const verdict = describeVerdict(
    sides.map((side) => ({ ...side, name: side.provider })),
    lane,
    noWinner,
  );
  const time = (title: string, of: (side: RaceSide) => number | null): ColumnOf<RaceSide> => ({
    title,
    cell: (side) => formatMs(of(side)),
  });
  const table = viewTable("Sides", sides, [
    { title: "Provider", role: "name", cell: ({ provider }) => ({ text: provider, provider }) },
    { title: "Result", role: "text", cell: ({ outcome }) => OUTCOME_WORDS[outcome] },
    time(PHASE_LABELS.provision, (side) => side.provisionMs),
    time(PHASE_LABELS["cold-start"], (side) => side.coldStartMs),
    time(PHASE_LABELS.execution, (side) => side.execMs),
    { ...time("Total", (side) => side.totalMs), role: "lead" },
    { title: "Cost", cell: ({ costUsd, costEstimated }) => usdCell(costUsd, costEstimated) },
  ]);
  const simulated = mode === "simulated";
  return {
    title: `Race: ${workload}`,
    mode,
    answer:
      winner === null
        ? { headline: verdict, tone: "caution" }
        : { headline: `Winner: ${winner}${simulated ? " (simulated)" : ""}`, reasons: [verdict] },
    facts: [
      { label: "Conditions", value: describeConditions({ ...conditions, concurrency: undefined }) },
      { label: "Seed", value: simulated ? (seed ?? "") : "" },
    ].filter(({ value }) => value),
    sections: [{ id: "sides", title: "Sides", blocks: [table, ...sides.flatMap(failureBlocks)] }],
    notes: [
      ...sharedNotes(run.providers.map((one) => ({ name: one.id, notes: sideNotes(one, run) }))),
      ...runNotes(run),
    ],
  };
}
