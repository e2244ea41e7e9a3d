import type { FailedTrial, Trial } from "@arena/results";
import type { Slot } from "../families/plan.ts";

const FRUITLESS_TOP_UPS = 2;
/** Turns in a row that our own account spoiled whole, after which more would only be refused too. */
const HOPELESS_TURNS: Record<string, number> = { credentials: 2, balance: 2, quota: 6 };

const isOf = (slot: Slot) => (trial: Trial) => trial.workload === slot.workload && trial.variant === slot.variant;
export const counts = ({ outcome }: Trial) => outcome === "success" || outcome === "provider-failure";

/** The trials that one provider has still to run: the planned ones, then top-ups for those that were excused. */
export class Backlog {
  private planned: Slot[] = [];
  private topUps: Slot[] = [];
  private readonly fruitless = new Map<Slot, number>();
  private toppingUp = false;
  /** How many turns in a row gave nothing but refusals of our account. */
  refusedTurns = 0;

  /** `done` are the provider's trials so far, when a run is resumed. */
  constructor(
    private readonly slots: readonly Slot[],
    wanted: number,
    done: readonly Trial[],
    private readonly topUp: boolean,
  ) {
    const counted = slots.map((slot) => done.filter(isOf(slot)).filter(counts).length);
    // Slots alternate, so a run that is cut short has some of each.
    for (let nth = 0; nth < wanted; nth++) {
      this.planned.push(...slots.filter((_, index) => (counted[index] ?? 0) <= nth));
    }
  }

  get remaining(): readonly Slot[] {
    return this.planned.length > 0 ? this.planned : this.topUps;
  }

  take(count: number): Slot[] {
    this.toppingUp = this.planned.length === 0;
    return (this.toppingUp ? this.topUps : this.planned).splice(0, count);
  }

  /** For a trial that was taken and not run, or whose result does not stand. */
  putBack(slot: Slot): void {
    (this.toppingUp ? this.topUps : this.planned).unshift(slot);
  }

  /** For a family that works out for itself what is still owed. */
  replan(slots: Slot[]): void {
    this.planned = slots;
    this.topUps = [];
  }

  drop(slot: Slot): void {
    this.planned = this.planned.filter((owed) => owed !== slot);
    this.topUps = this.topUps.filter((owed) => owed !== slot);
  }

  /** Takes in the trials of the turn that `take` last gave out. Gives the refusal, once more would only be refused too. */
  settle(all: readonly Trial[]): FailedTrial["failure"] | undefined {
    const turn = all.filter(({ outcome }) => outcome !== "interrupted");
    for (const slot of this.topUp ? this.slots : []) {
      const trials = turn.filter(isOf(slot));
      if (trials.length === 0) continue;
      if (this.toppingUp) this.fruitless.set(slot, trials.some(counts) ? 0 : (this.fruitless.get(slot) ?? 0) + 1);
      for (const { outcome } of trials) if (outcome === "excused") this.topUps.push(slot);
      if ((this.fruitless.get(slot) ?? 0) >= FRUITLESS_TOP_UPS)
        this.topUps = this.topUps.filter((owed) => owed !== slot);
    }

    const refusals = turn.flatMap((trial) =>
      "failure" in trial && trial.failure.class in HOPELESS_TURNS ? trial.failure : [],
    );
    const [refusal] = refusals;
    this.refusedTurns = refusal && refusals.length === turn.length ? this.refusedTurns + 1 : 0;
    return refusal && this.refusedTurns >= (HOPELESS_TURNS[refusal.class] ?? Infinity) ? refusal : undefined;
  }
}
