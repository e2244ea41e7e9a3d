import type { Match, MatchEvent } from "@arena/api/schemas";
import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { keys } from "../api/queries.ts";
import { type Arrival, withArrival } from "./playback.ts";

const REOPEN_MS = 3000;

/** Follows a match that is being measured, and writes its end into the match's query. */
export function useLiveRace(id: string): { arrivals: readonly Arrival[]; connected: boolean } {
  const client = useQueryClient();
  const [arrivals, setArrivals] = useState<readonly Arrival[]>([]);
  const [connected, setConnected] = useState(true);
  useEffect(() => {
    let known: readonly Arrival[] = [];
    let source: EventSource;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const update = (changes: Partial<Match>) =>
      client.setQueryData<Match>(keys.match(id), (match) => match && { ...match, ...changes });

    function receive(event: MatchEvent) {
      if (event.type === "status") {
        update({ status: event.status });
      } else if (event.type === "end") {
        source.close();
        update({ status: event.status, verdict: event.verdict, timeline: known.map((arrival) => arrival.event) });
      } else {
        known = withArrival(known, { event, receivedMs: performance.now() });
        setArrivals(known);
      }
    }

    function open() {
      source = new EventSource(`/api/matches/${encodeURIComponent(id)}/events`);
      source.onopen = () => setConnected(true);
      source.onmessage = ({ data }) => receive(JSON.parse(data));
      source.onerror = () => {
        setConnected(false);
        // A browser reconnects by itself after a dropped line, but gives up after an error status.
        if (source.readyState === EventSource.CLOSED) timer = setTimeout(open, REOPEN_MS);
      };
    }

    open();
    return () => {
      clearTimeout(timer);
      source.close();
    };
  }, [client, id]);
  return { arrivals, connected };
}
