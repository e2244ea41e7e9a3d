import { type ColumnChoices, type NamedRun, readRun } from "@arena/results";
import { UnknownFormatError } from "@arena/results/internal";
import { warn } from "../../terminal/warning.ts";
import { UsageError } from "../../usage.ts";
import { type ResultFile, readText, resultFiles } from "./paths.ts";

/** The flags that say how to read a CSV of timings. */
export interface ColumnFlags {
  providerColumn?: string;
  timeColumn?: string;
  unit?: string;
  failureColumn?: string[];
  successValues?: string[];
  ignoreColumns?: string[];
}

function choicesOf(flags: ColumnFlags): ColumnChoices {
  const { providerColumn: provider, timeColumn: time, unit, failureColumn: failure } = flags;
  return { provider, time, unit, failure, success: flags.successValues, ignore: flags.ignoreColumns };
}

export function loadRun(path: string, flags: ColumnFlags = {}): NamedRun {
  return readRun(readText(path), { name: path, columns: choicesOf(flags) });
}

/** A folder may hold other files beside its results. Each is named, and passed over. */
export function passOver({ path, found }: ResultFile, error: unknown): boolean {
  const isOther = found && error instanceof UnknownFormatError;
  if (isOther) warn(`${path} holds no results, and is left out.`);
  return isOther;
}

export const noResults = (paths: readonly string[]) =>
  new UsageError(`${paths.join(", ")} holds no file of results. Check that it is the right folder.`);

/** The runs in files and folders, one at a time, each with its path for messages. */
export function* eachRun(
  paths: readonly string[],
  flags: ColumnFlags = {},
  files = resultFiles(paths),
): Generator<NamedRun> {
  let count = 0;
  for (const file of files) {
    try {
      yield { ...loadRun(file.path, flags), fileName: file.path };
      count++;
    } catch (error) {
      if (!passOver(file, error)) throw error;
    }
  }
  if (count === 0) throw noResults(paths);
}

export async function loadNamedRuns(paths: readonly string[]): Promise<NamedRun[]> {
  return [...eachRun(paths)];
}
