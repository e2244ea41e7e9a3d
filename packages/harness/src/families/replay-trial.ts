import { AdapterError, type Sandbox, type SandboxFiles } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import type { ParametersOf } from "@arena/results";
import type { Step } from "@arena/traces";
import { Interrupted } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import type { Disclosure } from "../own-work/disclosure.ts";
import type { Archive } from "../own-work/repository/pack.ts";
import type { Layout } from "../own-work/script.ts";
import type { Brief, Measurement } from "./plan.ts";
import { EXIT_CODES, NOT_FOUND, stepTitle } from "./replay-review.ts";
import { Session, type StepResult } from "./replay-session.ts";
import {
  exec,
  firstCommand,
  type Needs,
  observe,
  provision,
  requireTools,
  type SandboxScope,
  specFor,
  wrongOutput,
} from "./sandbox.ts";
import { filesOf, workFolder } from "./sandbox-files.ts";

export const UNPACKING_TOOLS = ["tar", "gzip"];

/** What every trial of one replay is given. */
export interface Replay {
  brief: Brief<ParametersOf<"replay">>;
  needs: Needs;
  archive: Archive | undefined;
  setup: Step | undefined;
  steps: Step[];
  env: Record<string, string>;
  disclosure: Disclosure;
  /** Reports a step that ended with anything but 0 or its recorded code. `fault` is set if that failed the trial. */
  onUnexpected(scope: SandboxScope, number: number, output: string, fault?: string): void;
}

/** The archive's own checksum verifies the upload. */
async function upload(
  scope: SandboxScope,
  sandbox: Sandbox,
  files: SandboxFiles,
  layout: Layout,
  { archive, brief }: Replay,
) {
  const { timeoutMs } = brief.parameters;
  const [path, root] = [`${layout.own}repository.tgz`, quote(layout.root)];
  const sent =
    archive &&
    (await scope.step("upload", timeoutMs, (call) => files.write(path, { localPath: archive.localPath }, call)));
  const unpack = sent ? ` && tar -xzpf ${quote(path)} --no-same-owner -C ${root} 2>&1 && rm ${quote(path)}` : "";
  const { value, ms } = await exec(scope, sandbox, "upload", `mkdir ${root}${unpack}`, timeoutMs);
  if (value.exitCode === 0) return sent ? sent.ms + ms : 0;
  // tar names the files that it could not write.
  scope.tell(`${scope.participant.id}: the repository could not be unpacked.\n${value.stdout.slice(-1000)}`);
  throw wrongOutput(`Unpacking the repository exited ${value.exitCode}.`, { ...value, stdout: "", stderr: "" });
}

/** Why a step's ending departs from what was recorded, if it does. */
function departure({ kind, recorded }: Step, { exitCode }: StepResult): string | undefined {
  if (recorded === undefined || recorded === exitCode || (recorded === "failure" && exitCode !== 0)) return undefined;
  if (kind !== "command")
    return exitCode === 0 ? `is a ${kind} that was recorded as failing, and it worked` : `could not ${kind} its file`;
  if (recorded === "failure") return "exited 0, and was recorded as failing";
  return `exited ${exitCode}, not ${recorded}${exitCode === NOT_FOUND ? ": a program that it calls is not in the image" : ""}`;
}

export async function replayTrial(scope: SandboxScope, replay: Replay): Promise<Measurement> {
  const { brief, needs, archive, setup, steps, env, disclosure } = replay;
  const { createMs, commandMs } = brief.limits;
  const created = await provision(scope, specFor(scope.participant, brief, needs), createMs);
  const sandbox = created.value;
  const greeted = await firstCommand(scope, sandbox, "start-up", commandMs);
  const startUpMs = brief.conditions.warmth === "warm" ? 0 : created.ms + greeted.ms;

  await observe(scope, sandbox, commandMs);
  await requireTools(scope, sandbox, archive ? UNPACKING_TOOLS : [], commandMs);
  const folder = await workFolder(scope, sandbox, commandMs);
  const sharesShell = [setup, ...steps].some((step) => step?.kind === "command" && step.keepsShell);
  const layout = { root: `${folder}/repository`, own: `${folder}/.arena-`, sharesShell };
  const files = filesOf(scope, sandbox);
  const uploadMs = await upload(scope, sandbox, files, layout, replay);

  const { stepTimeoutMs, timeoutMs } = brief.parameters;
  const session = new Session(scope, { sandbox, files, layout, env, stepTimeoutMs, timeoutMs: timeoutMs - uploadMs });
  const exitCodes: string[] = [];
  async function run(step: Step, number: number): Promise<StepResult> {
    const result = await session.run(step, number).catch((error: unknown) => {
      if (!(error instanceof Interrupted))
        replay.onUnexpected(scope, number, "", `${stepTitle(number)}: ${messageOf(error)}`);
      throw disclosure.forRecord(error, step, layout);
    });
    disclosure.note(number, result.output);
    const why = departure(step, result);
    if (why !== undefined) {
      const [message, output] = [`${stepTitle(number)} ${why}.`, result.output()];
      replay.onUnexpected(scope, number, output, message);
      const failureClass = result.exitCode === NOT_FOUND ? "missing-tool" : "wrong-output";
      throw new AdapterError(failureClass, message, { output: disclosure.outputForRecord(output) });
    }
    if (result.exitCode !== 0 && typeof step.recorded !== "number") {
      exitCodes.push(`${number}:${result.exitCode}`);
      replay.onUnexpected(scope, number, result.output());
    }
    return result;
  }

  const setupMs = setup ? (await run(setup, 0)).ms : 0;
  const series = { stepMs: [] as number[], runtimeMs: [] as number[] };
  let [commands, clocked] = [0, 0];
  for (const [index, step] of steps.entries()) {
    const { ms, runtimeMs } = await run(step, index + 1);
    series.stepMs.push(ms);
    // A command that lost its clock line is charged the whole round trip, so that no provider is blamed for it.
    series.runtimeMs.push(runtimeMs ?? ms);
    if (step.kind === "command") [commands, clocked] = [commands + 1, clocked + Number(runtimeMs !== undefined)];
  }
  if (exitCodes.length > 0) scope.details[EXIT_CODES] = exitCodes.join(" ");
  const hasClock = commands === 0 || clocked > 0;
  return { metrics: { startUpMs, uploadMs, setupMs }, series: hasClock ? series : { stepMs: series.stepMs } };
}
