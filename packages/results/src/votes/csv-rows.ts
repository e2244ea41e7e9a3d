import { eachRecord } from "../internal/csv-records.ts";
import { VOTE_LIMITS } from "./limits.ts";
import { eachLine, type ReadingPoint } from "./lines.ts";

const BATCH_CHARACTERS = 65_536;

/** Hands over each row from `firstLine` on. Lines with quotes are parsed in batches, since a quoted cell may span lines. */
export async function eachRow(
  texts: AsyncIterable<string>,
  { delimiter, headerLine }: { delimiter: string; headerLine: number },
  place: ReadingPoint,
  take: (cells: string[], line: string) => void,
): Promise<void> {
  let batch: string[] = [];
  let [characters, due] = [0, BATCH_CHARACTERS];
  const flush = (isLast: boolean) => {
    const { number, unended } = place;
    const before = number - batch.length;
    const fault = eachRecord(`${batch.join("\n")}\n`, delimiter, (cells, line) => {
      [place.number, place.unended] = [before + line, unended && line === batch.length];
      take(cells, batch[line - 1] ?? "");
    });
    [place.number, place.unended] = [number, unended];
    if (fault && (isLast || !fault.open)) place.fail(fault.problem, before + fault.line);
    batch = fault ? batch.slice(fault.line - 1) : [];
    characters = batch.reduce((sum, line) => sum + line.length + 1, 0);
    due = Math.min(VOTE_LIMITS.rowCharacters, Math.max(BATCH_CHARACTERS, 4 * characters));
    if (fault && characters > VOTE_LIMITS.rowCharacters) {
      const problem = `the row is over ${VOTE_LIMITS.rowCharacters} characters long. Look for a quote that is never closed.`;
      place.fail(problem, before + fault.line);
    }
  };
  await eachLine(texts, place, (line) => {
    if (place.number < headerLine) return;
    // A line with no quote has nothing to parse, and a file of millions reads several times quicker for it.
    if (batch.length === 0 && !line.includes('"')) return take(line.split(delimiter), line);
    batch.push(line);
    characters += line.length + 1;
    if (characters > due) flush(false);
  });
  if (batch.length > 0) flush(true);
}
