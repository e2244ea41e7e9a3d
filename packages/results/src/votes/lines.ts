import { InputError } from "../internal/errors.ts";
import { VOTE_LIMITS } from "./limits.ts";

/** Where reading has got to, for messages. */
export class ReadingPoint {
  readonly name: string;
  /** What `number` counts. */
  unit: "line" | "vote" = "line";
  number = 0;
  /** True on a last line that has no line ending, and so may have been cut. */
  unended = false;

  constructor(name: string) {
    this.name = name;
  }

  describe(number = this.number): string {
    return `${this.name}, ${this.unit} ${number}`;
  }

  fail(problem: string, number = this.number): never {
    throw new InputError(`${this.describe(number)}: ${problem}`);
  }
}

/** Hands over each line without its ending, which may be LF, CRLF or CR. */
export async function eachLine(
  texts: AsyncIterable<string>,
  place: ReadingPoint,
  take: (line: string) => void,
): Promise<void> {
  let rest = "";
  let afterReturn = false;
  const give = (line: string) => {
    place.number++;
    // Files joined end to end have a byte order mark at each seam.
    take(line.charCodeAt(0) === 0xfeff ? line.replace(/^\uFEFF+/, "") : line);
  };
  for await (const text of texts) {
    if (text === "") continue;
    const fresh: string = afterReturn && text[0] === "\n" ? text.slice(1) : text;
    afterReturn = fresh.endsWith("\r");
    const lines = fresh.split(fresh.includes("\r") ? /\r\n?|\n/ : "\n");
    lines[0] = rest + lines[0];
    if (lines[0].length > VOTE_LIMITS.rowCharacters) {
      place.fail(
        `the line is over ${VOTE_LIMITS.rowCharacters} characters long. Write one vote a line.`,
        place.number + 1,
      );
    }
    rest = lines.pop() ?? "";
    for (const line of lines) give(line);
  }
  place.unended = true;
  if (rest !== "") give(rest);
}
