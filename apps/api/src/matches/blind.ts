import {
  blindSideSchema,
  type Match,
  type MatchEvent,
  matchEventSchema,
  type NamedRace,
  type RaceVerdict,
} from "../schemas/index.ts";
import type { FoundMatch } from "./store.ts";

// Everything that a visitor gets before voting is made here. Schemas list what may pass, and drop the rest.

function verdictOf(race: NamedRace | null): RaceVerdict | null {
  if (!race) return null;
  const lane = race.sides.findIndex(({ provider }) => provider === race.winner);
  return {
    winner: (["a", "b"] as const)[lane] ?? null,
    ...(race.noWinner && { noWinner: race.noWinner }),
    sides: race.sides.map((side) => blindSideSchema.parse(side)),
  };
}

function laneClocksOf({ status, events, aEventAt, bEventAt, readAt }: FoundMatch): Match["laneClocksMs"] {
  return [aEventAt, bEventAt].map((eventAt, lane) => {
    const last = events.findLast((event) => event.lane === lane);
    if (status !== "running" || !last) return null;
    const sinceMs = last.type === "phase" && eventAt && readAt ? readAt.getTime() - eventAt.getTime() : 0;
    return last.atMs + Math.max(0, sinceMs);
  });
}

export function blindMatch(match: FoundMatch): Match {
  const { id, mode, workload, conditions, status, createdAt, events, race } = match;
  const timeline = race?.timeline ?? events;
  return {
    id,
    mode,
    workload,
    conditions,
    status,
    createdAt: createdAt.toISOString(),
    timeline,
    laneClocksMs: laneClocksOf(match),
    verdict: verdictOf(race),
    reveal: null,
  };
}

/** The stream so far. It only ever grows at its end, so a position in it serves as an event's id. */
export function blindEvents({ mode, status, events, race }: FoundMatch): MatchEvent[] {
  const all: MatchEvent[] = [];
  if (mode === "simulated") all.push(...(race?.timeline ?? []));
  else {
    all.push({ type: "status", status: "queued" });
    if (status === "running" || events.length > 0) all.push({ type: "status", status: "running" }, ...events);
  }
  if (status === "finished" || status === "interrupted") all.push({ type: "end", status, verdict: verdictOf(race) });
  return all.map((event) => matchEventSchema.parse(event));
}
