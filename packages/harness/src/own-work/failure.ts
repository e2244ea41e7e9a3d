import { AdapterError, type AdapterErrorOptions, type FailureClass } from "@arena/adapters";
import { describeCause, type WorkCause } from "@arena/results/internal";

/** A step's name in a trial's record. The set-up is step 0. */
export const stepName = (number: number) => (number === 0 ? "setup" : `step ${number}`);

/** The number of a step with this name. Undefined for what comes before and after the work, such as `create`. */
export function stepNumber(name: string): number | undefined {
  if (name === stepName(0)) return 0;
  return /^step \d+$/.test(name) ? Number(name.slice(5)) : undefined;
}

export function stepTitle(name: string): string {
  const number = stepNumber(name);
  return number === undefined ? `The ${name} step` : number === 0 ? "The set-up" : `Step ${number}`;
}

/** A failure's message, which holds no words but Arena's own. */
export function causeSentence(step: string, cause: WorkCause, provider: string): string {
  const { what, remedy } = describeCause(cause, provider);
  return `${stepTitle(step)} ${what}.${remedy ? ` ${remedy}` : ""}`;
}

const CLASSES: Partial<Record<WorkCause["code"], FailureClass>> = {
  "missing-tool": "missing-tool",
  "blocked-host": "own-fault",
  hang: "timeout",
  "time-limit": "timeout",
};

export const classOfCause = ({ code }: WorkCause): FailureClass => CLASSES[code] ?? "wrong-output";

/** A failure of the user's own work, as a record may hold it. */
export class WorkFailed extends AdapterError {
  /** The step's exit status. */
  readonly status?: number;

  constructor(
    readonly workCause: WorkCause,
    message: string,
    options: AdapterErrorOptions & { status?: number; failureClass?: FailureClass } = {},
  ) {
    super(options.failureClass ?? classOfCause(workCause), message, options);
    this.status = options.status;
  }
}
