import { PassThrough, type Readable } from "node:stream";
import { Refusal } from "../base/errors.ts";
import { type Repeating, repeat } from "../base/repeat.ts";
import type { Backend } from "../database/backend.ts";
import { blindEvents } from "../matches/blind.ts";
import { type FoundMatch, findMatches } from "../matches/store.ts";
import type { Metrics } from "./metrics.ts";

const POLL_MS = 100;
/** Keeps proxies from closing a quiet stream, and shows up a peer that has vanished. */
const KEEP_ALIVE_MS = 15_000;
const MOST_STREAMS = 5000;
const MOST_AN_ADDRESS = 50;

export const LAST_EVENT_ID = "end";

interface Watcher {
  matchId: string;
  address: string;
  stream: PassThrough;
  sent: number;
  wroteAt: number;
}

/**
 * Sends each watcher its match's events. They are read from the match's row, in one query for all who are watching, so
 * they reach any instance and a database restart loses none. A whole stream is about a kilobyte, so a slow reader
 * needs no limit of its own.
 */
export class MatchStreams {
  private readonly watchers = new Set<Watcher>();
  private readonly polling: Repeating;
  private closed = false;

  constructor(private readonly services: Backend & { metrics: Metrics }) {
    const onError = (err: unknown) => services.log.debug({ err }, "could not read match events");
    this.polling = repeat(POLL_MS, () => this.poll(), onError);
  }

  open(match: FoundMatch, address: string, lastEventId: string | undefined): Readable {
    if (match.status === "queued" || match.status === "running") this.assertRoom(address);
    const sent = /^\d{1,6}$/.test(lastEventId ?? "") ? Number(lastEventId) + 1 : 0;
    const watcher = { matchId: match.id, address, stream: new PassThrough(), sent, wroteAt: 0 };
    this.watchers.add(watcher);
    this.services.metrics.streams.inc();
    watcher.stream.once("close", () => this.drop(watcher));
    this.write(watcher, "retry: 1000\n\n");
    this.send(watcher, match);
    if (this.closed) this.drop(watcher);
    return watcher.stream;
  }

  /** Ends every stream without its last event, so that browsers reconnect, to another instance if there is one. */
  async close(): Promise<void> {
    this.closed = true;
    await this.polling.stop();
    for (const watcher of this.watchers) this.drop(watcher);
  }

  private assertRoom(address: string): void {
    const own = this.services.settings.rateLimit ? [...this.watchers].filter((other) => other.address === address) : [];
    if (this.watchers.size < MOST_STREAMS && own.length < MOST_AN_ADDRESS) return;
    throw new Refusal(429, "too-many-streams", "Too many races are being watched. Close some tabs, or wait.", 5);
  }

  private async poll(): Promise<void> {
    const watchers = [...this.watchers];
    if (watchers.length === 0) return;
    for (const watcher of watchers) {
      if (performance.now() - watcher.wroteAt > KEEP_ALIVE_MS) this.write(watcher, ":\n\n");
    }
    const found = await findMatches(this.services.database.db, [...new Set(watchers.map(({ matchId }) => matchId))]);
    for (const watcher of watchers) {
      const match = found.get(watcher.matchId);
      if (match) this.send(watcher, match);
      else this.drop(watcher);
    }
  }

  private send(watcher: Watcher, match: FoundMatch): void {
    for (const [position, event] of blindEvents(match).entries()) {
      const last = event.type === "end";
      if (position < watcher.sent && !last) continue;
      watcher.sent = position + 1;
      this.write(watcher, `id: ${last ? LAST_EVENT_ID : position}\ndata: ${JSON.stringify(event)}\n\n`);
      if (last) this.drop(watcher);
    }
  }

  private write(watcher: Watcher, text: string): void {
    watcher.wroteAt = performance.now();
    if (watcher.stream.writable) watcher.stream.write(text);
  }

  private drop(watcher: Watcher): void {
    if (!this.watchers.delete(watcher)) return;
    this.services.metrics.streams.dec();
    watcher.stream.end();
  }
}
