import type { RunEvent } from "@arena/harness";
import { formatMs } from "@arena/results";

interface Lane {
  name: string;
  state: string;
  atMs: number;
  /** When the running phase was announced. Undefined while the lane's clock stands still. */
  since?: number;
}

/** A race as lines for a terminal: each side's phase and running clock. */
export class RaceProgress {
  private lanes: Lane[] = [];

  take(event: RunEvent): void {
    if (event.type === "start")
      this.lanes = event.run.providers.map(({ id }) => ({ name: id, state: "waiting", atMs: 0 }));
    if (event.type !== "race") return;
    const { event: moment } = event;
    const running = moment.type === "phase";
    const state = running ? moment.phase : moment.outcome;
    Object.assign(this.lanes[moment.lane] ?? {}, {
      state,
      atMs: moment.atMs,
      since: running ? performance.now() : undefined,
    });
  }

  lines(): string[] {
    if (this.lanes.length === 0) return ["Getting ready..."];
    const width = Math.max(...this.lanes.map(({ name }) => name.length));
    return this.lanes.map(({ name, state, atMs, since }) => {
      const clockMs = atMs + (since === undefined ? 0 : performance.now() - since);
      return `${name.padEnd(width)}  ${state.padEnd(16)}  ${formatMs(clockMs)}`;
    });
  }
}
