import { quoted } from "../internal/nearest-name.ts";
import { VOTE_LIMITS } from "./limits.ts";
import type { ReadingPoint } from "./lines.ts";

/** Text without the differences that nobody can see: outer spaces, no-break spaces and the form of accents. */
export function tidy(cell: string): string {
  return /^[ -~]*$/.test(cell)
    ? cell.trim()
    : cell
        .replace(/\p{Zs}/gu, " ")
        .trim()
        .normalize("NFC");
}

/** A checked name. It is a copy, since engines keep a whole block alive for a slice of it. */
function cleanName(cell: string, what: string, place: ReadingPoint): string {
  const name = tidy(cell);
  if (name.length > VOTE_LIMITS.nameCharacters) {
    place.fail(`${what} is over ${VOTE_LIMITS.nameCharacters} characters long. Use a shorter name.`);
  }
  if (name.includes("\uFFFD")) place.fail(`${what} ${quoted(name)} has a broken character. Save the file as UTF-8.`);
  return JSON.parse(JSON.stringify(name));
}

const NO_VALUE = /^(?:NA|NaN|nan|NULL|null|None|#?N\/A|n\/a|\\N)?$/;

/** Undefined for an empty cell, or for what exports write in one. Full-width digits are the same digits. */
export function voterName(cell: string, place: ReadingPoint): string | undefined {
  const name = cleanName(cell, "the voter", place);
  return NO_VALUE.test(name) ? undefined : name.normalize("NFKC");
}

/** The items' names, each cleaned once. */
export class ItemNames {
  private readonly place: ReadingPoint;
  private readonly known = new Map<string, string>();

  constructor(place: ReadingPoint) {
    this.place = place;
  }

  read(cell: string, what: string): string {
    const known = this.known.get(cell);
    if (known !== undefined) return known;
    const name = cleanName(cell, what, this.place);
    if (name === "") this.place.fail(`${what} is empty. Fill it in, or remove the vote.`);
    this.known.set(name, name);
    if (this.known.size > VOTE_LIMITS.items) {
      this.place.fail(
        `there are over ${VOTE_LIMITS.items} items. Check that the side columns hold names and not answers.`,
      );
    }
    return name;
  }

  /** A known name that this unknown one is the start of. */
  completion(cell: string): string | undefined {
    const start = tidy(cell);
    return this.known.has(start) ? undefined : [...this.known.keys()].find((name) => name.startsWith(start));
  }

  /** The first two names that differ only in case, width, spacing or closing punctuation. */
  lookalikes(): [string, string] | undefined {
    const seen = new Map<string, string>();
    for (const name of this.known.keys()) {
      const key = name
        .normalize("NFKC")
        .toLowerCase()
        .replace(/[\s\p{Cf}]|[.,;:]$/gu, "");
      const other = seen.get(key);
      if (other !== undefined) return [other, name];
      seen.set(key, name);
    }
    return undefined;
  }
}
