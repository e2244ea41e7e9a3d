import type {
  Leaderboard,
  Match,
  MeasuredProviders,
  Meta,
  ProviderMeasurements,
  Providers,
  Replay,
  StartUps,
  Workloads,
} from "@arena/api/schemas";
import type { Shortlist } from "@arena/engine";
import { queryOptions, useQuery } from "@tanstack/react-query";
import { isStatic } from "../site/address.ts";
import { ApiError, get, NOT_DOWNLOADED } from "./client.ts";

const STARTING_POLL_MS = 1000;
const FOREVER = Number.POSITIVE_INFINITY;

export const keys = {
  meta: ["meta"],
  leaderboard: ["leaderboard"],
  match: (id: string) => ["match", id],
  replay: (token: string) => ["replay", token],
};

export function useMeta() {
  return useQuery({
    queryKey: keys.meta,
    queryFn: () => get<Meta>("/api/meta"),
    refetchInterval: ({ state }) => (state.data?.modes.some(({ starting }) => starting) ? STARTING_POLL_MS : false),
  });
}

export function useLeaderboard() {
  return useQuery({ queryKey: keys.leaderboard, queryFn: () => get<Leaderboard>("/api/leaderboard") });
}

export function useProviders() {
  return useQuery({
    queryKey: ["providers"],
    queryFn: async () => (await get<Providers>("/api/providers")).providers,
    staleTime: FOREVER,
  });
}

export function useMeasuredProviders() {
  return useQuery({
    queryKey: ["measurements"],
    queryFn: async () => (await get<MeasuredProviders>("/api/measurements")).providers,
  });
}

export function useMeasurements(provider: string) {
  return useQuery({
    queryKey: ["measurements", provider],
    queryFn: () => get<ProviderMeasurements>(`/api/measurements/${encodeURIComponent(provider)}`),
  });
}

export function useShortlist() {
  return useQuery({ queryKey: ["shortlist"], queryFn: () => get<Shortlist>("/api/shortlist") });
}

export function useStartUps() {
  return useQuery({ queryKey: ["start-ups"], queryFn: async () => (await get<StartUps>("/api/start-ups")).providers });
}

export function useWorkloads() {
  return useQuery({
    queryKey: ["workloads"],
    queryFn: async () => (await get<Workloads>("/api/workloads")).workloads,
    staleTime: FOREVER,
  });
}

/** Events and the vote keep a match up to date, so it is fetched once. */
export function matchQuery(id: string) {
  return queryOptions({
    queryKey: keys.match(id),
    queryFn: () => get<Match>(`/api/matches/${encodeURIComponent(id)}`),
    staleTime: FOREVER,
  });
}

export function loadSimulator() {
  return import("../site/simulator.ts").catch(() => {
    throw new ApiError(NOT_DOWNLOADED, 0);
  });
}

export function useReplay(token: string) {
  return useQuery({
    queryKey: keys.replay(token),
    queryFn: async () =>
      isStatic ? (await loadSimulator()).findReplay(token) : get<Replay>(`/api/replays/${encodeURIComponent(token)}`),
    staleTime: FOREVER,
  });
}
