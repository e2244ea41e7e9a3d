import { pause } from "../internal/deadline.ts";
import { VCPU_WINDOW_MS } from "../providers/account-limits.ts";

/** Spaces one account's creates, and counts the vCPUs that they took in the last ten minutes. */
export class Pacer {
  private nextAt = 0;
  private queue: Promise<void> | undefined;
  private readonly recent: { at: number; vcpu: number }[] = [];

  /**
   * Takes the next place in line, and keeps whoever follows `gapMs` behind. With nothing to wait for it gives no
   * promise, so that a burst starts in one tick.
   */
  next(gapMs: number, signal: AbortSignal): Promise<void> | undefined {
    const go = () => {
      this.nextAt = performance.now() + gapMs;
    };
    if (!this.queue && this.nextAt <= performance.now()) return void go();
    const turn = Promise.resolve(this.queue).then(async () => {
      await pause(this.nextAt - performance.now(), signal);
      go();
      if (this.queue === turn) this.queue = undefined;
    });
    this.queue = turn;
    return turn;
  }

  note(vcpu: number): void {
    this.recent.push({ at: performance.now(), vcpu });
  }

  /** The vCPUs taken in the window, and how long it is until the oldest of them leave it. */
  window(): { vcpu: number; freesInMs: number } {
    const start = performance.now() - VCPU_WINDOW_MS;
    while (this.recent[0] && this.recent[0].at <= start) this.recent.shift();
    const vcpu = this.recent.reduce((sum, each) => sum + each.vcpu, 0);
    return { vcpu, freesInMs: (this.recent[0]?.at ?? start) - start };
  }
}
