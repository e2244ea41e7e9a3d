import type { SandboxAdapter } from "@arena/adapters";
import { formatMs, formatSize } from "@arena/results";
import type { Context } from "../config/context.ts";
import type { RunEvent } from "../config/request.ts";
import { Interrupted, withDeadline } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import type { TimeLimit } from "../internal/time-limit.ts";
import { type Build, buildImage, buildOf, memoryOf, recall } from "../providers/images.ts";
import { loadParticipant, redactorFor } from "../providers/load.ts";
import type { Participant } from "../providers/participant.ts";
import type { Measuring } from "./resolve.ts";

/** Once one provider has answered, the others get a third of the time that is left, within these bounds. */
const GRACE_MS = { least: 3_000, most: 45_000 };
/** Staging that takes longer than this is pulling or building something, which is worth saying. */
const QUIET_STAGE_MS = 3_000;

export interface NotReady {
  provider: string;
  reason: string;
}

class BuildFailed extends Error {}

/** Gets a run's participants ready, side by side, so that no one's fault or slowness is another's. */
class SetUp {
  private readonly late = new AbortController();
  private grace: NodeJS.Timeout | undefined;

  constructor(
    private readonly job: Measuring,
    private readonly context: Context,
    private readonly limit: TimeLimit,
    private readonly emit: (event: RunEvent) => void,
  ) {}

  async all(): Promise<NotReady[]> {
    const notReady = await Promise.all(this.job.participants.map((participant) => this.one(participant)));
    clearTimeout(this.grace);
    return notReady.flat();
  }

  private async one(participant: Participant): Promise<NotReady[]> {
    const { context, job } = this;
    const { id } = participant;
    const known = context.session.keep(
      ["not ready", id, participant.adapter.kind, job.conditions.image, job.recipe?.hash],
      (): NotReady[] => [],
    );
    if (known.length > 0) return known;
    try {
      await this.load(participant);
      const build = participant.image === undefined ? buildOf(participant, job.conditions) : undefined;
      if (build) participant.image = await this.imageFrom(participant, build);
      await this.stage(participant);
      return [];
    } catch (error) {
      if (context.signal.aborted)
        return [{ provider: id, reason: "It had not answered, or its image was not ready, when the run ended." }];
      const cause = redactorFor([participant], context)(messageOf(error));
      const reason =
        error instanceof BuildFailed
          ? this.whyNotBuilt(participant, cause)
          : `It could not be readied: ${cause} Run \`arena doctor\` to check the set-up.`;
      known.push({ provider: id, reason });
      return known;
    }
  }

  /** A builder's error can quote the user's Dockerfile, which stays out of the record like their commands. */
  private whyNotBuilt({ id, recipe }: Participant, cause: string): string {
    const isPrivate = recipe?.path !== undefined && !this.job.request.replay?.keepCommands;
    const remedy = recipe?.path
      ? "Correct the Dockerfile, or build the image yourself, push it and give --image."
      : `Try \`arena prepare ${id}\`, or set providers.${id}.image.`;
    return `Its image could not be built${isPrivate ? ", for the reason in the build's log." : `: ${cause}`} ${remedy}`;
  }

  private async load(participant: Participant): Promise<void> {
    const start = performance.now();
    const signal = AbortSignal.any([this.context.signal, this.late.signal]);
    await loadParticipant(participant, { ...this.context, signal }).catch((error) => {
      throw error instanceof Interrupted ? new Error(`No answer in ${formatMs(performance.now() - start)}.`) : error;
    });
    const graceMs = Math.min(GRACE_MS.most, Math.max(GRACE_MS.least, this.limit.leftMs() / 3));
    this.grace ??= setTimeout(() => this.late.abort(), graceMs);
  }

  /** Two names for one provider, and the runs of one session, share a build. */
  private imageFrom(participant: Participant, build: Build): Promise<string> {
    const { context } = this;
    const adapter = participant.adapter as SandboxAdapter;
    return context.session.keep(["image", memoryOf(participant, build, context)], async () => {
      const image = await recall(participant, build, context);
      const { value: isThere } = await withDeadline(context.limits.commandMs, context.signal, async (call) => {
        return image !== undefined && ((await adapter.imageExists?.(image, call)) ?? true);
      });
      return image !== undefined && isThere ? image : this.limit.exempt(() => this.build(participant, build));
    });
  }

  private async build(participant: Participant, build: Build): Promise<string> {
    const { id: provider, imagePlan } = participant;
    const redact = redactorFor([participant], this.context);
    const say = (state: Extract<RunEvent, { type: "build" }>["state"], message: string) =>
      this.emit({ type: "build", provider, state, message: redact(message) });
    const keeps = imagePlan?.action === "build" ? imagePlan.keeps : "";
    say("started", `Building an image for ${formatSize(build)}, once, outside the time limit. ${keeps}`);
    const start = performance.now();
    try {
      const { image } = await buildImage(participant, build, (line) => say("log", line), this.context);
      say("done", `Built ${image} in ${formatMs(performance.now() - start)}.`);
      return image;
    } catch (error) {
      say("failed", `The build failed: ${messageOf(error)}`);
      throw new BuildFailed(messageOf(error));
    }
  }

  private async stage(participant: Participant): Promise<void> {
    const { limits, signal } = this.context;
    const stage = () => withDeadline(limits.stageMs, signal, async (call) => this.job.plan.stage?.(participant, call));
    // Only a sandbox's staging can be a pull or a build.
    if (participant.adapter.kind !== "sandbox") return void (await stage());
    const message = `Waiting for ${participant.id} to pull or build its image, outside the time limit.`;
    const notice = setTimeout(() => this.emit({ type: "waiting", message }), QUIET_STAGE_MS);
    await this.limit.exempt(stage).finally(() => clearTimeout(notice));
  }
}

/** Loads each participant, and gives it its image. The result lists those that cannot take part, and why. */
export function setUp(job: Measuring, context: Context, limit: TimeLimit, emit: (event: RunEvent) => void) {
  return new SetUp(job, context, limit, emit).all();
}
