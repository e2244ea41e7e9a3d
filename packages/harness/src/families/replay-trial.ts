import { AdapterError, type Sandbox, type SandboxFiles } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import type { ParametersOf } from "@arena/results";
import type { WorkCause } from "@arena/results/internal";
import type { Step } from "@arena/traces";
import { Interrupted } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import { blockedHost, hostsIn, reachProbe, shortageIn } from "../own-work/diagnosis.ts";
import type { Disclosure } from "../own-work/disclosure.ts";
import { causeSentence, stepName, stepTitle, WorkFailed } from "../own-work/failure.ts";
import type { Layout } from "../own-work/script.ts";
import type { StepLimits } from "../own-work/step-limits.ts";
import type { Work } from "../own-work/work.ts";
import { givenSize } from "../providers/billing.ts";
import type { Brief, Measurement } from "./plan.ts";
import { EXIT_CODES } from "./replay-review.ts";
import { type StepResult, StepSender } from "./replay-session.ts";
import {
  exec,
  firstCommand,
  type Needs,
  observe,
  outputOf,
  provision,
  requireTools,
  type SandboxScope,
  specFor,
} from "./sandbox.ts";
import { filesOf, workFolder } from "./sandbox-files.ts";
import { ToolsMissing } from "./scope.ts";

export const UNPACKING_TOOLS = ["tar", "gzip"];
/** A provider's own timer for a step may fire a little before Arena's. */
const TIMER_SLACK = 0.9;

/** What every trial of one replay is given. */
export interface Replay {
  brief: Brief<ParametersOf<"replay">>;
  needs: Needs;
  work: Work;
  setup: Step | undefined;
  env: Record<string, string>;
  disclosure: Disclosure;
  stepLimits: StepLimits;
  /** The end of the queue of uploads, which take turns so that they do not share the user's line. */
  uploads: { last: Promise<unknown> };
  hasFinished(provider: string): boolean;
  hasRoomForSeries(provider: string): boolean;
  /** Reports that the current step ended with anything but 0 or its recorded code. `fault` is set if that failed the trial. */
  onUnexpected(scope: SandboxScope, excerpt: string, fault?: string): void;
}

const endsAsRecorded = ({ recorded }: Step, status: number) =>
  recorded === undefined || recorded === status || (recorded === "failure" && status !== 0);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** One run of the user's work in one sandbox. */
export class ReplayTrial {
  private leftMs: number;
  private readonly exitCodes: string[] = [];

  constructor(
    private readonly scope: SandboxScope,
    private readonly replay: Replay,
  ) {
    this.leftMs = replay.needs.workLimitMs;
  }

  /** The record will not hold the provider's words, so they are shown here. */
  async run(): Promise<Measurement> {
    const { scope, replay } = this;
    try {
      return await this.measure();
    } catch (error) {
      if (error instanceof ToolsMissing) throw this.failure({ code: "missing-tool", tool: error.tools[0] });
      if (!(error instanceof Interrupted || error instanceof WorkFailed)) {
        const excerpt = replay.disclosure.excerpt((AdapterError.is(error) && error.output) || "");
        replay.onUnexpected(scope, excerpt, `${stepTitle(scope.current)}: ${messageOf(error)}`);
      }
      throw error;
    }
  }

  private async measure(): Promise<Measurement> {
    const { scope } = this;
    const { brief, needs, work, setup, env } = this.replay;
    const { createMs, commandMs } = brief.limits;
    const created = await provision(scope, specFor(scope.participant, brief, needs), createMs);
    const sandbox = created.value;
    const greeted = await firstCommand(scope, sandbox, "start-up", commandMs);
    const startUpMs = brief.conditions.warmth === "warm" ? 0 : created.ms + greeted.ms;

    const folder = await this.offClock("probeMs", async () => {
      await observe(scope, sandbox, commandMs);
      await requireTools(scope, sandbox, work.archive ? UNPACKING_TOOLS : [], commandMs);
      return workFolder(scope, sandbox, commandMs);
    });
    const sharesShell = [setup, ...work.steps].some((step) => step?.kind === "command" && step.keepsShell);
    const layout = { root: `${folder}/repository`, own: `${folder}/.arena-`, sharesShell };
    const files = filesOf(scope, sandbox);
    const uploadMs = await this.upload(sandbox, files, layout);

    const sender = new StepSender(scope, { sandbox, files, layout, env });
    const setupMs = setup ? (await this.step(sandbox, sender, setup, 0)).ms : 0;
    const [stepMs, runtimeMs] = [[] as number[], [] as number[]];
    let [commands, clocked] = [0, 0];
    for (const [index, step] of work.steps.entries()) {
      const result = await this.step(sandbox, sender, step, index + 1);
      stepMs.push(result.ms);
      // A command that lost its clock line is charged the whole round trip, so that no provider is blamed for it.
      runtimeMs.push(result.runtimeMs ?? result.ms);
      if (step.kind === "command")
        [commands, clocked] = [commands + 1, clocked + Number(result.runtimeMs !== undefined)];
    }
    if (this.exitCodes.length > 0) scope.details[EXIT_CODES] = this.exitCodes.join(" ");

    const metrics = { startUpMs, uploadMs, setupMs };
    const hasClock = commands === 0 || clocked > 0;
    if (this.replay.hasRoomForSeries(scope.participant.id))
      return { metrics, series: { stepMs, ...(hasClock && { runtimeMs }) } };
    const sessionMs = sum(stepMs);
    return { metrics: { ...metrics, sessionMs, ...(hasClock && { overheadMs: sessionMs - sum(runtimeMs) }) } };
  }

  /** The archive's own checksum verifies the upload. */
  private async upload(sandbox: Sandbox, files: SandboxFiles, layout: Layout): Promise<number> {
    const { scope } = this;
    const { work, uploads, stepLimits } = this.replay;
    const [path, root] = [`${layout.own}repository.tgz`, quote(layout.root)];
    let sentMs = 0;
    if (work.archive) {
      const { localPath } = work.archive;
      const turn = uploads.last;
      scope.current = "upload";
      const sending = this.offClock("queuedMs", () => turn).then(() =>
        this.limited("upload", Infinity, (ms) =>
          scope.step("upload", ms, (call) => files.write(path, { localPath }, call)),
        ),
      );
      uploads.last = sending.catch(() => {});
      sentMs = (await sending).ms;
    }
    const unpack = work.archive ? ` && tar -xzpf ${quote(path)} --no-same-owner -C ${root} && rm ${quote(path)}` : "";
    const { value, ms } = await this.limited("upload", Infinity, (limitMs) =>
      exec(scope, sandbox, "upload", `mkdir ${root}${unpack}`, limitMs),
    );
    const [status, output] = [value.exitCode, outputOf(value)];
    if (status !== 0)
      throw this.failure(shortageIn(status, output) ?? { code: "exit-status", status, expected: 0 }, status, output);
    const uploadMs = work.archive ? sentMs + ms : 0;
    stepLimits.finished("upload", uploadMs);
    return uploadMs;
  }

  private async step(sandbox: Sandbox, sender: StepSender, step: Step, number: number): Promise<StepResult> {
    const { brief, disclosure, stepLimits } = this.replay;
    const name = stepName(number);
    const result = await this.limited(name, brief.parameters.stepTimeoutMs, (ms) => sender.run(step, number, ms));
    const status = result.exitCode;
    disclosure.note(number, result.output);
    if (!endsAsRecorded(step, status)) {
      const output = result.output();
      throw this.failure(await this.diagnose(sandbox, step, status, output), status, output);
    }
    stepLimits.finished(name, result.ms);
    if (status !== 0 && typeof step.recorded !== "number") {
      this.exitCodes.push(`${number}:${status}`);
      this.replay.onUnexpected(this.scope, disclosure.excerpt(result.output()));
    }
    return result;
  }

  /** Gives timed work the soonest of its limits, and names the one that it ran into. */
  private async limited<T extends { ms: number }>(name: string, ownMs: number, work: (ms: number) => Promise<T>) {
    const cut = this.replay.stepLimits.cutOf(name);
    const limitMs = Math.max(1, Math.ceil(Math.min(ownMs, this.leftMs, cut?.afterMs ?? Infinity)));
    const start = performance.now();
    try {
      const result = await work(limitMs);
      this.leftMs -= result.ms;
      return result;
    } catch (error) {
      const timedOut = AdapterError.is(error) && error.failureClass === "timeout";
      if (!timedOut || performance.now() - start < limitMs * TIMER_SLACK) throw error;
      if (limitMs >= this.leftMs) throw this.failure({ code: "time-limit", limitMs: this.replay.needs.workLimitMs });
      throw this.failure({ code: "hang", ...(limitMs === cut?.afterMs ? cut : { afterMs: limitMs }) });
    }
  }

  private async diagnose(sandbox: Sandbox, step: Step, status: number, output: string): Promise<WorkCause> {
    const { scope } = this;
    const { brief, needs } = this.replay;
    if (step.kind !== "command") return { code: "file-step", kind: step.kind, worked: status === 0 };
    const plain: WorkCause = { code: "exit-status", status, expected: step.recorded ?? 0 };
    if (status === 0) return plain;
    // A provider that has finished the work has its tools and reaches its hosts, so there is nothing to excuse.
    const isProven = this.replay.hasFinished(scope.participant.id);
    const size =
      scope.observed.sizeEnforced === false
        ? undefined
        : givenSize(scope.participant, brief.conditions, scope.observed);
    const shortage = shortageIn(status, output, size?.memoryGiB);
    if (shortage) return isProven && shortage.code === "missing-tool" ? plain : shortage;
    const hosts = isProven || brief.mode !== "live" || !needs.network ? [] : hostsIn(output);
    if (hosts.length === 0) return plain;
    const probe = () => exec(scope, sandbox, scope.current, reachProbe(hosts), brief.limits.commandMs);
    const probed = await this.offClock("probeMs", probe).catch(() => undefined);
    const host = blockedHost(hosts, probed?.value.stdout ?? "");
    return host === undefined ? plain : { code: "blocked-host", host };
  }

  /** Shows the current step's failure in full, and gives it as the record may have it. */
  private failure(cause: WorkCause, status?: number, output = ""): WorkFailed {
    const { scope, replay } = this;
    const [{ id }, excerpt] = [scope.participant, replay.disclosure.excerpt(output)];
    replay.onUnexpected(scope, excerpt, causeSentence(scope.current, cause, id));
    return replay.disclosure.failure(id, scope.current, cause, status, excerpt);
  }

  /** Adds up, in one of the trial's details, time that is Arena's and not the provider's. */
  private async offClock<T>(detail: "queuedMs" | "probeMs", work: () => Promise<T>): Promise<T> {
    const { details } = this.scope;
    const start = performance.now();
    return work().finally(() => {
      details[detail] = Math.round(Number(details[detail] ?? 0) + performance.now() - start);
    });
  }
}
