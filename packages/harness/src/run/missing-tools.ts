import type { Trial } from "@arena/results";
import { isMendable } from "@arena/results/internal";
import type { Slot } from "../families/plan.ts";
import { ToolsMissing } from "../families/scope.ts";
import type { Participant } from "../providers/participant.ts";
import type { Backlog } from "./backlog.ts";
import type { RunState } from "./state.ts";

/** A set-up that installs a tool may fail by chance, so it takes this many in a row to show that the image lacks it. */
const FAILED_SET_UPS = 2;
/** Too little memory or disk, or a host out of reach, is taken as lasting once it has spoiled this many rounds. */
const ROUNDS_OF_SHORTAGE = 3;

/** What one provider's image is known to lack, so that no more is paid for trials that cannot succeed. */
export class MissingTools {
  /** The reason, by tool. It holds for the session's other runs on the same image. */
  private readonly tools: Map<string, string>;
  private readonly failures: Map<string, { inARow: number; reason: string }>;
  private readonly earlierTrials: number;

  constructor(
    private readonly participant: Participant,
    private readonly state: RunState,
  ) {
    const { id, image, imagePlan } = participant;
    const { run, session } = state;
    const key = [id, image ?? run.conditions.image];
    this.tools = session.keep(["missing tools", ...key], () => new Map());
    this.failures = session.keep(["failed set-ups", ...key, run.id], () => new Map());
    this.earlierTrials = run.trials.filter(({ provider }) => provider === id).length;
    if (imagePlan?.action === "lack") for (const tool of imagePlan.tools) this.tools.set(tool, imagePlan.reason);
  }

  take(trial: Trial, { workload = "" }: Slot, error: unknown): void {
    if (trial.outcome === "success") this.failures.delete(workload);
    if (trial.outcome !== "excused" || trial.failure.class !== "missing-tool") return;
    const { step, message: reason } = trial.failure;
    if (error instanceof ToolsMissing) for (const tool of error.tools) this.tools.set(tool, reason);
    const inARow = step === "setup" ? (this.failures.get(workload)?.inARow ?? 0) + 1 : FAILED_SET_UPS;
    this.failures.set(workload, { inARow, reason });
  }

  /** Why such a trial cannot succeed. A race has one trial, which is always run. */
  rulesOut(slot: Slot): string | undefined {
    const { plan } = this.state;
    if (plan.race) return undefined;
    const shortage = this.lastingShortage();
    if (shortage) return shortage;
    const failed = this.failures.get(slot.workload ?? "");
    if (failed && failed.inARow >= FAILED_SET_UPS) return failed.reason;
    return (plan.toolsOf?.(slot) ?? []).map((tool) => this.tools.get(tool)).find(Boolean);
  }

  /** Why the user's own work never finishes here, if the user can mend it. */
  private lastingShortage(): string | undefined {
    const { replay, trials } = this.state.run;
    const own = replay ? trials.filter(({ provider }) => provider === this.participant.id) : [];
    if (own.some(({ outcome }) => outcome === "success")) return undefined;
    const short = own.flatMap((trial) => ("failure" in trial && isMendable(trial.failure.cause) ? trial : []));
    // A resumed run tries once more, since the cause may have been mended.
    if (own.length === this.earlierTrials) return undefined;
    return new Set(short.map(({ round }) => round)).size >= ROUNDS_OF_SHORTAGE
      ? short.at(-1)?.failure.message
      : undefined;
  }

  dropFrom(backlog: Backlog): void {
    for (const slot of this.state.plan.slots) if (this.rulesOut(slot)) backlog.drop(slot);
  }

  warnings(): string[] {
    const { plan, run } = this.state;
    const work = new Map<string, string[]>();
    for (const slot of plan.slots) {
      const reason = this.rulesOut(slot);
      if (reason) work.set(reason, [...(work.get(reason) ?? []), slot.workload ?? run.family]);
    }
    return [...work].map(
      ([reason, names]) => `${this.participant.id} was given no more ${names.join(", ")}. ${reason}`,
    );
  }
}
