import { posix } from "node:path";
import { AdapterError, type ExecResult, type Sandbox, type SandboxFiles } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import type { ParametersOf } from "@arena/results";
import type { WorkCause } from "@arena/results/internal";
import type { Step } from "@arena/traces";
import { lifetimeFor } from "../config/limits.ts";
import { Interrupted } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import { blockedHost, hostsIn, reachProbe, shortageIn } from "../own-work/diagnosis.ts";
import type { Disclosure } from "../own-work/disclosure.ts";
import { causeSentence, stepName, stepTitle, WorkFailed } from "../own-work/failure.ts";
import { readResources, startWatching, stopWatching } from "../own-work/resources.ts";
import { type Layout, placed } from "../own-work/script.ts";
import type { StepLimits } from "../own-work/step-limits.ts";
import type { Work } from "../own-work/work.ts";
import { givenSize } from "../providers/billing.ts";
import type { Brief, TrialMetrics } from "./plan.ts";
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
/** If steps that hid their CPU time took more than this share of the work, the sum would mislead. */
const MOST_UNCOUNTED = 0.05;

/** What every trial of one replay is given. */
export interface ReplayContext {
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
  /** `uncountedMs` is the time of the steps that gave no CPU time. */
  private readonly used = { cpuMs: 0, uncountedMs: 0 };

  constructor(
    private readonly scope: SandboxScope,
    private readonly replay: ReplayContext,
  ) {
    this.leftMs = replay.needs.workLimitMs;
  }

  /** The record will not hold the provider's words, so they are shown here. */
  async run(): Promise<TrialMetrics> {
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

  private async measure(): Promise<TrialMetrics> {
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
    const layout = { root: posix.join(`${folder}/repository`, work.workdir), own: `${folder}/.arena-`, sharesShell };
    const files = filesOf(scope, sandbox);
    const uploadMs = await this.upload(sandbox, files, folder);

    const sender = new StepSender(scope, { sandbox, files, layout, env });
    await this.probe(
      sandbox,
      "resources",
      startWatching(layout, brief.mode === "live", lifetimeFor(needs.workLimitMs)),
    );
    const setupMs = setup ? (await this.step(sandbox, sender, setup, 0)).ms : 0;
    await this.copyWorktrees(sandbox, layout);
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

    const sessionMs = sum(stepMs);
    const metrics = { startUpMs, uploadMs, setupMs, ...(await this.resources(sandbox, layout, setupMs + sessionMs)) };
    const hasClock = commands === 0 || clocked > 0;
    if (this.replay.hasRoomForSeries(scope.participant.id))
      return { metrics, series: { stepMs, ...(hasClock && { runtimeMs }) } };
    return { metrics: { ...metrics, sessionMs, ...(hasClock && { overheadMs: sessionMs - sum(runtimeMs) }) } };
  }

  /** The archive's own checksum verifies the upload. */
  private async upload(sandbox: Sandbox, files: SandboxFiles, folder: string): Promise<number> {
    const { scope } = this;
    const { work, uploads, stepLimits } = this.replay;
    const [path, root] = [`${folder}/.arena-repository.tgz`, quote(`${folder}/repository`)];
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
    this.mustSucceed(value);
    const uploadMs = work.archive ? sentMs + ms : 0;
    stepLimits.finished("upload", uploadMs);
    return uploadMs;
  }

  /** The agent found these ready, so making them is not timed. */
  private async copyWorktrees(sandbox: Sandbox, layout: Layout): Promise<void> {
    const { work, brief } = this.replay;
    for (const worktree of work.trace?.worktrees ?? []) {
      const path = quote(posix.normalize(placed(worktree, layout)));
      const script = `mkdir -p ${path} && cp -pRP ${quote(`${layout.root}/.`)} ${path}`;
      const copy = () => exec(this.scope, sandbox, "worktree", script, brief.parameters.stepTimeoutMs);
      this.mustSucceed((await this.offClock("probeMs", copy)).value);
    }
  }

  /** For one of Arena's own commands. */
  private mustSucceed(result: ExecResult): void {
    const [status, output] = [result.exitCode, outputOf(result)];
    if (status !== 0)
      throw this.failure(shortageIn(status, output) ?? { code: "exit-status", status, expected: 0 }, status, output);
  }

  /** A figure that could not be taken is left out. */
  private async resources(sandbox: Sandbox, layout: Layout, workMs: number): Promise<Record<string, number>> {
    const { peakMemoryMiB, runningCpuMs = 0 } =
      readResources(await this.probe(sandbox, "resources", stopWatching(layout))) ?? {};
    const { cpuMs, uncountedMs } = this.used;
    return {
      ...(uncountedMs <= workMs * MOST_UNCOUNTED && { cpuMs: cpuMs + runningCpuMs }),
      ...(peakMemoryMiB && { peakMemoryMiB }),
    };
  }

  /** What an untimed script printed. Its failure only leaves something unknown. */
  private async probe(sandbox: Sandbox, name: string, script: string): Promise<string> {
    const ask = () => exec(this.scope, sandbox, name, script, this.replay.brief.limits.commandMs);
    return (await this.offClock("probeMs", ask).catch(() => undefined))?.value.stdout ?? "";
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
    if (result.cpuMs === undefined) this.used.uncountedMs += result.ms;
    else this.used.cpuMs += result.cpuMs;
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
    let unwatch: (() => void) | undefined;
    try {
      // A call that is given up on ends with its sandbox, which is destroyed next.
      const result = await new Promise<T>((resolve, reject) => {
        if (!cut)
          unwatch = this.replay.stepLimits.watch(name, (late) => reject(this.failure({ code: "hang", ...late })));
        work(limitMs).then(resolve, reject);
      });
      this.leftMs -= result.ms;
      return result;
    } catch (error) {
      const timedOut = AdapterError.is(error) && !(error instanceof WorkFailed) && error.failureClass === "timeout";
      if (!timedOut || performance.now() - start < limitMs * TIMER_SLACK) throw error;
      if (limitMs >= this.leftMs) throw this.failure({ code: "time-limit", limitMs: this.replay.needs.workLimitMs });
      throw this.failure({ code: "hang", ...(limitMs === cut?.afterMs ? cut : { afterMs: limitMs }) });
    } finally {
      unwatch?.();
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
    const host = blockedHost(hosts, await this.probe(sandbox, scope.current, reachProbe(hosts)));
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
