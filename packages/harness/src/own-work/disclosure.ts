import { posix } from "node:path";
import { AdapterError } from "@arena/adapters";
import type { Redact } from "@arena/adapters/internal";
import type { Run } from "@arena/results";
import { type Step, textOf } from "@arena/traces";
import { type Layout, placed } from "./script.ts";
import { sha256, type Work } from "./work.ts";

const TEXT_CHARACTERS = 1000;
const OUTPUT_CHARACTERS = 300;
const SHOWN = { commandLines: 10, outputLines: 20, characters: 2000 };

/** Decides what of the user's work is said where. The terminal sees it all; a record, only when its owner asks. */
export class Disclosure {
  private readonly outputs = new Map<number, string>();

  constructor(
    private readonly keepsCommands: boolean,
    private readonly redact: Redact,
  ) {}

  hashes({ archive, steps }: Work, setup = ""): Record<string, string> {
    return { repository: archive?.hash ?? sha256(""), "set-up": sha256(setup), steps: sha256(JSON.stringify(steps)) };
  }

  record({ listing, archive, steps, trace }: Work, setup: string | undefined): Run["replay"] {
    const kept = (text: string) => this.redact(text).slice(0, TEXT_CHARACTERS);
    return {
      files: listing?.files.length ?? 0,
      archiveBytes: archive?.bytes ?? 0,
      ...(trace && { format: trace.format, skipped: trace.skipped }),
      ...(this.keepsCommands && setup !== undefined && { setup: kept(setup) }),
      steps: steps.map((step) => ({
        kind: step.kind,
        hash: sha256(JSON.stringify(step)).slice(0, 12),
        ...(this.keepsCommands && { text: kept(textOf(step)) }),
      })),
    };
  }

  /** Notes the first output of each step, if the record is to have it. */
  note(number: number, output: () => string): void {
    if (!this.keepsCommands || this.outputs.has(number)) return;
    this.outputs.set(number, this.redact(output()).slice(-OUTPUT_CHARACTERS));
  }

  addOutputs({ replay }: Run): void {
    for (const [number, output] of this.outputs) {
      const step = replay?.steps[number - 1];
      if (step && output) step.outputTail ??= output;
    }
  }

  /** Output that a trial's failure may keep. */
  outputForRecord(output: string): string | undefined {
    return this.keepsCommands ? output : undefined;
  }

  /** An error as the record may have it. A provider's message can repeat the path or the command that it was given. */
  forRecord(error: unknown, step: Step, layout: Layout): unknown {
    if (this.keepsCommands || !AdapterError.is(error)) return error;
    const given = placed(step.kind === "command" ? step.command : step.path, layout);
    const words = step.kind === "command" ? [given] : [given, encodeURIComponent(given), posix.basename(given)];
    // The mask leaves words alone that merely hold a short command, as "false" holds "ls".
    const message = words.reduce(
      (rest, word) =>
        rest.replace(new RegExp(`(?<!\\w)${word.slice(0, TEXT_CHARACTERS).replace(/\W/g, "\\$&")}(?!\\w)`, "g"), "…"),
      error.message,
    );
    const { failureClass, retryAfterMs, unreachable } = error;
    return new AdapterError(failureClass, message, { retryAfterMs, unreachable });
  }

  /** A failing step, for the terminal: its command and the end of its output. */
  forTerminal(headline: string, step: Step, output: string): string {
    const lead = step.kind === "command" ? "$" : step.kind;
    const command = `${lead} ${this.redact(textOf(step))}`.slice(0, SHOWN.characters).split("\n");
    const printed = this.redact(output).slice(-SHOWN.characters).split("\n").slice(-SHOWN.outputLines);
    const shown = [...command.slice(0, SHOWN.commandLines), ...(command.length > SHOWN.commandLines ? ["…"] : [])];
    return [headline, ...[...shown, ...(output ? printed : [])].map((line) => `  ${line}`)].join("\n");
  }
}
