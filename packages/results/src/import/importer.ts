import type { Run } from "../record/run.ts";
import type { Rules } from "../report/types.ts";

/** Columns of a CSV of timings, by their titles. Arena works out any that is left out, or refuses the file. */
export interface ColumnChoices {
  provider?: string;
  time?: string;
  /** A unit such as `ms` or `s`, or the title of a column that gives each row's unit. */
  unit?: string;
  /** Columns that say whether a trial failed. */
  failure?: readonly string[];
  /** The cells that mark success in the column that says how a trial ended. Any other is a failure. */
  success?: readonly string[];
  /** Columns to leave unread, whatever they look like. */
  ignore?: readonly string[];
}

export interface ReadOptions {
  /** The file's name, for messages. */
  name?: string;
  /** For bytes that are not UTF-8 and have no byte-order mark: such as `windows-1252`. */
  encoding?: string;
  /** Only for a CSV of timings. */
  columns?: ColumnChoices;
}

/** A file as every importer is shown it. */
export interface InputFile extends ReadOptions {
  name: string;
  text: string;
  /** The text as a JSON object, parsed on first use. Empty for any other text. Throws for broken JSON. */
  readonly json: Record<string, unknown>;
}

/** One provider's figures by name. They may nest, as `{ metrics: { ttiMs: { median } } }` does. */
export type StatedRow = { provider: string } & Record<string, unknown>;

/** A file's run, and whatever the file claims about it. */
export interface Stated {
  run: Run;
  /** The figures that the file states, for `verify`. */
  rows?: StatedRow[];
  /** The same figures, worked out from the raw values as the source defines them. Needed with `rows`. */
  recompute?: () => StatedRow[];
}

/** One file format. To add one, write this and list it in `registry.ts`. */
export interface Importer {
  id: string;
  /** Completes "Give …" in the message for a file that no importer knows. */
  description: string;
  /** Tells the format by content. It should accept a damaged file too, so that `read` can name the fault. */
  detects: (file: InputFile) => boolean;
  /** Throws an `InputError` that names the place, the cause and the remedy. */
  read: (file: InputFile) => Stated;
  /** The rule set that the file's own figures follow. Default `arena`. */
  rules?: Rules;
  /** How far a stated figure may lie from the recomputed one, because the source rounds. Default 0. */
  tolerance?: (figure: string) => number;
}
