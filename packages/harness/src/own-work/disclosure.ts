import { AdapterError, type FailureClass } from "@arena/adapters";
import type { Redact } from "@arena/adapters/internal";
import type { Run } from "@arena/results";
import type { WorkCause } from "@arena/results/internal";
import { type Step, textOf } from "@arena/traces";
import { Interrupted } from "../internal/deadline.ts";
import { messageOf } from "../internal/errors.ts";
import { tellingLines, withoutPrivateNames } from "./diagnosis.ts";
import { causeSentence, stepTitle, WorkFailed } from "./failure.ts";
import { sha256, type Work } from "./work.ts";

/** How much is kept of each step, and of all steps together, so that the longest trace still makes a file that can be read. */
const KEPT_CHARACTERS = { text: { each: 1000, inAll: 1_200_000 }, output: { each: 300, inAll: 500_000 } };
const MOST_TIMELINE_ROWS = 60_000;
const MOST_SKIPPED_TOOLS = 200;
const SHOWN = { commandLines: 10, characters: 2000 };

/** Stands in a record for the provider's own words, which may repeat a command, a path or a header. */
const BY_CLASS: Partial<Record<FailureClass, string>> = {
  timeout: "got no answer from the provider in time",
  "wrong-output": "gave the wrong output",
  "unconfirmed-destroy": "could not be confirmed",
  credentials: "was refused: check the provider's key",
  quota: "was refused: the account is at one of its limits",
  balance: "was refused: check the account's balance",
  "host-overload": "failed because this machine was overloaded",
  "own-fault": "failed for a fault in the set-up, which the terminal showed",
};

function keptOf(kind: keyof typeof KEPT_CHARACTERS, steps: number): number {
  const { each, inAll } = KEPT_CHARACTERS[kind];
  return Math.min(each, Math.floor(inAll / steps));
}

/** Its numbers, without the date. */
function timelineOf({ trace }: Work): NonNullable<Run["replay"]>["timeline"] {
  if (!trace?.timeline) return undefined;
  const { lengthMs, calls, gaps } = trace.timeline;
  return calls.length + gaps.length > MOST_TIMELINE_ROWS ? undefined : { lengthMs, calls, gaps };
}

/** Decides what of the user's work is said where. The terminal sees it all; a record, only when its owner asks. */
export class Disclosure {
  private readonly outputs = new Map<number, string>();

  constructor(
    private readonly keepsCommands: boolean,
    private readonly redact: Redact,
  ) {}

  hashes({ archive, steps, workdir }: Work, setup = ""): Record<string, string> {
    return {
      repository: archive?.hash ?? sha256(""),
      "set-up": sha256(setup),
      steps: sha256(workdir + JSON.stringify(steps)),
    };
  }

  record(work: Work, setup: string | undefined): Run["replay"] {
    const { listing, archive, steps, trace, repository, workdir } = work;
    const timeline = timelineOf(work);
    const kept = (text: string, among = 1) => this.redact(text).slice(0, keptOf("text", among));
    return {
      ...(repository && { repository }),
      ...(this.keepsCommands && workdir && { workdir }),
      files: listing?.files.length ?? 0,
      archiveBytes: archive?.bytes ?? 0,
      ...(trace && {
        format: trace.format,
        skipped: trace.skipped.slice(0, MOST_SKIPPED_TOOLS),
        coverage: trace.coverage,
      }),
      ...(timeline && { timeline }),
      ...(this.keepsCommands && setup !== undefined && { setup: kept(setup) }),
      steps: steps.map((step) => ({
        kind: step.kind,
        hash: sha256(JSON.stringify(step)).slice(0, 12),
        ...(this.keepsCommands && { text: kept(textOf(step), steps.length) }),
      })),
    };
  }

  /** Notes the first output of each step, if the record is to have it. */
  note(number: number, output: () => string): void {
    if (!this.keepsCommands || this.outputs.has(number)) return;
    this.outputs.set(number, this.redact(output()).slice(-KEPT_CHARACTERS.output.each));
  }

  addOutputs({ replay }: Run): void {
    for (const [number, output] of this.outputs) {
      const step = replay?.steps[number - 1];
      if (step && output) step.outputTail ??= output.slice(-keptOf("output", replay.steps.length));
    }
  }

  /** The lines of a failed step's output that are worth reading. Redacting comes first, or a cut could halve a secret. */
  excerpt(output: string): string {
    return tellingLines(this.redact(output)).join("\n");
  }

  /** A step's failure, as the record may have it. */
  failure(provider: string, step: string, found: WorkCause, status?: number, excerpt?: string): WorkFailed {
    const cause = this.keepsCommands ? found : withoutPrivateNames(found);
    const output = this.keepsCommands ? excerpt : undefined;
    return new WorkFailed(cause, causeSentence(step, cause, provider), { status, output });
  }

  /** Any other error, as the record may have it: its class and its HTTP status, and none of its words. */
  forRecord(error: unknown, step: string): unknown {
    if (error instanceof WorkFailed || error instanceof Interrupted) return error;
    const { failureClass = "unknown", output } = AdapterError.is(error) ? error : {};
    const httpStatus = /\b(?:HTTP|status|status code) ([45]\d\d)\b/i.exec(messageOf(error))?.[1];
    const cause: WorkCause = { code: "provider-error", ...(httpStatus && { httpStatus: Number(httpStatus) }) };
    if (this.keepsCommands) return new WorkFailed(cause, messageOf(error), { failureClass, output });
    const what = BY_CLASS[failureClass];
    return new WorkFailed(cause, what ? `${stepTitle(step)} ${what}.` : causeSentence(step, cause, ""), {
      failureClass,
    });
  }

  /** A failure, for the terminal: the step's command, if it is one of the user's, and the excerpt of its output. */
  forTerminal(headline: string, step: Step | undefined, excerpt: string): string {
    const text = step && `${step.kind === "command" ? "$" : step.kind} ${this.redact(textOf(step))}`;
    const command = text?.slice(0, SHOWN.characters).split("\n") ?? [];
    const shown = [...command.slice(0, SHOWN.commandLines), ...(command.length > SHOWN.commandLines ? ["…"] : [])];
    return [headline, ...[...shown, ...(excerpt ? excerpt.split("\n") : [])].map((line) => `  ${line}`)].join("\n");
  }
}
