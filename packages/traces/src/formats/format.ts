import { z } from "zod";
import type { Fields } from "../fields.ts";
import type { Recording } from "../recording.ts";

export interface RecordReader<T = Fields> {
  take(record: T): void;
  end?(): void;
}

/** A record is a line of JSON Lines, an item of a JSON list, or a whole JSON document. */
export interface Format<T = Fields> {
  name: string;
  /** Whether a record shows that its file is in this format. The records before it are then read too. */
  knows(record: Fields): boolean;
  /** The agent writes a result for every call that it finishes, so a call without one is not replayed. */
  answersEveryCall?: boolean;
  open(recording: Recording): RecordReader<T>;
}

/** A format whose reader gets each record as `schema` gives it. A record that does not fit is passed over. */
export function defineFormat<S extends z.ZodType>(schema: S, format: Format<z.output<S>>): Format {
  let parser: S | undefined;
  return {
    ...format,
    open(recording) {
      // Compiling evaluates code, which a page may have told zod not to do.
      parser ??= z.config().jitless ? schema : z.compile(schema);
      const checker = parser;
      const reader = format.open(recording);
      return {
        take(record) {
          const parsed = checker.safeParse(record);
          if (parsed.success) reader.take(parsed.data);
        },
        end: () => reader.end?.(),
      };
    },
  };
}
