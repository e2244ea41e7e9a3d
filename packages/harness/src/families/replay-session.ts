import { posix } from "node:path";
import { AdapterError, type Call, type Sandbox, type SandboxFiles } from "@arena/adapters";
import { quote } from "@arena/adapters/internal";
import type { CommandStep, Edit, FileStep, Step } from "@arena/traces";
import { applyEdits, EditRefused } from "../own-work/edits.ts";
import { stepName } from "../own-work/failure.ts";
import { costOf, type Layout, placed, printedBy, scriptOf } from "../own-work/script.ts";
import type { TrialScope } from "./scope.ts";

export interface StepResult {
  /** A file step gives 0 or 1. */
  exitCode: number;
  /** The round trip. */
  ms: number;
  /** On the guest's clock. A file step has none of its own, so all its time is the provider's. */
  runtimeMs: number | undefined;
  /** Of the command and all that it waited for. */
  cpuMs: number | undefined;
  /** Worked out only when it is wanted. */
  output(): string;
}

interface SenderOptions {
  sandbox: Sandbox;
  files: SandboxFiles;
  layout: Layout;
  env: Record<string, string>;
}

/** Sends steps to one sandbox. */
export class StepSender {
  constructor(
    private readonly scope: TrialScope,
    private readonly options: SenderOptions,
  ) {}

  /** Throws only when the provider fails. A step that fails by itself is a result. */
  run(step: Step, number: number, timeoutMs: number): Promise<StepResult> {
    return step.kind === "command" ? this.command(step, number, timeoutMs) : this.file(step, number, timeoutMs);
  }

  private async command(step: CommandStep, number: number, timeoutMs: number): Promise<StepResult> {
    const { sandbox, layout, env } = this.options;
    const script = scriptOf(step, number, layout);
    const { value, ms } = await this.scope.step(stepName(number), timeoutMs, ({ signal }) =>
      sandbox.exec(script, { signal, timeoutMs, env }),
    );
    const { runtimeMs, cpuMs } = costOf(value);
    // A guest's clock can be set while it runs, and no command outlasts its own round trip.
    const held = runtimeMs === undefined ? undefined : Math.min(Math.max(0, runtimeMs), ms);
    return { exitCode: value.exitCode, ms, runtimeMs: held, cpuMs, output: () => printedBy(value) };
  }

  private async file(step: FileStep, number: number, timeoutMs: number): Promise<StepResult> {
    // A worktree lies beside the root, and not every file API takes `..`.
    const path = posix.normalize(placed(step.path, this.options.layout));
    const { value: refusal, ms } = await this.scope.step(stepName(number), timeoutMs, (call) =>
      this.transfer(step, path, call).catch((error: unknown) => {
        if (error instanceof EditRefused || (AdapterError.is(error) && error.failureClass === "error")) return error;
        throw error;
      }),
    );
    if (AdapterError.is(refusal) && (await this.wasPossible(step, path, timeoutMs))) throw refusal;
    return { exitCode: refusal ? 1 : 0, ms, runtimeMs: 0, cpuMs: 0, output: () => refusal?.message ?? "" };
  }

  /** An edit is a read and a write, as it is for an agent that runs outside its sandbox. */
  private async transfer(step: FileStep, path: string, call: Call): Promise<undefined> {
    const { files, layout } = this.options;
    if (step.kind === "write") await files.write(path, Buffer.from(placed(step.content, layout)), call);
    else if (step.kind === "edit")
      await files.write(path, edited(await files.read(path, call), step.edits, layout), call);
    else if (step.mayBeFolder) await files.read(path, call).catch(() => files.list(path, call));
    else await files.read(path, call);
    return undefined;
  }

  /** A file API reports a missing file and its own faults alike. Asked off the clock, the guest tells them apart. */
  private async wasPossible(step: FileStep, path: string, timeoutMs: number): Promise<boolean> {
    const [file, folder] = [quote(path), quote(posix.dirname(path))];
    const test = {
      read: `[ -r ${file} ] && ${step.kind === "read" && step.mayBeFolder ? "true" : `[ -f ${file} ]`}`,
      edit: `[ -f ${file} ] && [ -r ${file} ] && [ -w ${file} ]`,
      write: `mkdir -p ${folder} && : >>${file}`,
    }[step.kind];
    const { value } = await this.scope.step(this.scope.current, timeoutMs, ({ signal }) =>
      this.options.sandbox.exec(test, { signal, timeoutMs }),
    );
    return value.exitCode === 0;
  }
}

function edited(bytes: Uint8Array, edits: Edit[], layout: Layout): Buffer {
  const here: Edit[] = JSON.parse(
    placed(JSON.stringify(edits), { ...layout, root: JSON.stringify(layout.root).slice(1, -1) }),
  );
  return Buffer.from(applyEdits(Buffer.from(bytes).toString(), here));
}
