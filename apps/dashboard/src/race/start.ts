import type { Match, MatchRequest, RaceRequest, Replay } from "@arena/api/schemas";
import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useLocation } from "wouter";
import { post } from "../api/client.ts";
import { keys } from "../api/queries.ts";

export function replayPath(token: string): string {
  return `/replay/${encodeURIComponent(token)}`;
}

/** Starts a blind match and goes to it. */
export function useStartMatch() {
  const client = useQueryClient();
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: (request: MatchRequest) => post<Match>("/api/matches", request),
    onSuccess(match) {
      client.setQueryData(keys.match(match.id), match);
      navigate(`/match/${encodeURIComponent(match.id)}`);
    },
  });
}

/** Starts a simulated race between two chosen providers and goes to its replay. */
export function useStartNamedRace() {
  const client = useQueryClient();
  const [, navigate] = useLocation();
  return useMutation({
    mutationFn: (request: RaceRequest) => post<Replay>("/api/races", request),
    onSuccess(replay) {
      client.setQueryData(keys.replay(replay.token), replay);
      navigate(replayPath(replay.token));
    },
  });
}
