import { InvalidArgumentError } from "commander";

/** The command line cannot be acted on. The message names the flag and the remedy, and the exit code is 2. */
export class UsageError extends Error {
  override readonly name = "UsageError";
  readonly code = "ARENA_USAGE";
}

const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;

export function nonNegativeNumber(text: string): number {
  if (!DECIMAL.test(text.trim())) throw new InvalidArgumentError("Give a number, such as 2 or 0.5.");
  return Number(text);
}

export function positiveNumber(text: string): number {
  const value = nonNegativeNumber(text);
  if (value === 0) throw new InvalidArgumentError("Give a number above 0.");
  return value;
}

export function positiveInteger(text: string): number {
  const value = Number(text);
  if (!/^\d+$/.test(text.trim()) || !Number.isSafeInteger(value) || value === 0) {
    throw new InvalidArgumentError("Give a whole number above 0.");
  }
  return value;
}

export function commaList(text: string): string[] {
  const items = text.split(",").map((item) => item.trim());
  if (!items.some(Boolean)) throw new InvalidArgumentError("Give one name or more, with commas between them.");
  return items.filter(Boolean);
}

/** Libraries mark the errors that a user can mend with a code that starts `ARENA_`. */
export function isUserError(error: unknown): error is Error {
  return error instanceof Error && "code" in error && String(error.code).startsWith("ARENA_");
}
