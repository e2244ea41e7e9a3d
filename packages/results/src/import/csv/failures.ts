import { InputError } from "../../internal/errors.ts";
import { quoted } from "../../internal/nearest-name.ts";
import type { ColumnChoices } from "../importer.ts";
import type { CsvColumn } from "./table.ts";

/** A column that says whether a trial failed. `failed` is undefined for a cell that it cannot read. */
export interface FailureMarker {
  column: CsvColumn;
  failed: (cell: string) => boolean | undefined;
}

const NOTHING = /^(|none|null|nil|nan|#?n\/?a|\\N|-|–)$/i;
const YES = /^(true|yes|y|t|1(\.0+)?|✓|✔|✅)$/i;
const NO = /^(false|no|n|f|0(\.0+)?|✗|✘|❌)$/i;
const SUCCEEDED = /^(success(ful)?|succeeded|ok(ay)?|pass(ed)?|done|completed?|finished|no errors?)$/i;
const FAILED =
  /^(provider-failure|fail(ed|ure)?|err(or(ed)?)?|timed?[ _-]?out|crash(ed)?|abort(ed)?|killed|cancell?ed|oom|ko|nok)($|: )/i;
const SOUNDS_LIKE_FAILURE =
  /(?<![a-z])(fail(ed|ure|s)?|timed?[ _-]?out|refused|crash(ed)?|abort(ed)?|killed|denied|unreachable|unavailable|oom|out of memory|reset by peer|bad gateway|econn\w+|etimedout|not found|could not|unable to|http [45]\d\d)\b|(?<!no )(error|exception)/i;

const ERROR_TITLE =
  /\b(errors?|err|errno|errmsg|exceptions?|fail(ed|ures?|s)?|fault|timed ?out|time ?out|crash(ed)?|aborted|killed|cancell?ed|oom)\b|^(error|failure|exception)(msg|message|code|type|text|reason)$/;
const NOT_AN_ERROR_TITLE = /\b(std|standard|margin|bars?|relative|abs)\b/;
const EXIT_TITLE = /\b(exit|exit(code|status)|rc|ret(urn)? ?(code|val|value)|signal)\b/;
const SUCCESS_TITLE = /\b(success(ful)?|succeeded|ok|pass(ed)?)\b/;
const STATUS_TITLE = /\b(outcome|status(code)?)\b/;
/** These mark failure only when their cells say so: a `state` may be `warm`. */
const MAYBE_SUCCESS_TITLE = /\b(valid|verified|completed?|finished|done|healthy|ready|correct|worked)\b/;
const MAYBE_STATUS_TITLE = /\b(state|result|verdict|conclusion|code|http|response(code)?)\b/;
const MESSAGE_TITLE = /^(reason|cause|message|msg|stderr|problem)$/;

const httpStatus = (cell: string) =>
  Number(/^(?:HTTP )?([1-5]\d\d)(?:\.0)?(?: [a-z ]+)?$/i.exec(cell)?.[1]) || undefined;
const isWhole = (cell: string) => /^-?\d+(\.0+)?$/.test(cell);
const byWord = (cell: string) => (SUCCEEDED.test(cell) ? false : FAILED.test(cell) ? true : undefined);

function byStatus(cell: string): boolean | undefined {
  const http = httpStatus(cell);
  if (http) return http >= 400 ? true : http >= 200 && http < 300 ? false : undefined;
  return cell === "" || YES.test(cell) ? false : NO.test(cell) ? true : byWord(cell);
}

/** Anything in the cell is a failure. A fraction is a rate or a margin, which says nothing of one trial. */
function byPresence(cell: string): boolean | undefined {
  if (NOTHING.test(cell) || NO.test(cell) || SUCCEEDED.test(cell)) return false;
  return /^\d*[.,]\d+%?$|^\d+%$/.test(cell) && !isWhole(cell) ? undefined : true;
}

const byExitCode = (cell: string) =>
  NOTHING.test(cell) ? undefined : isWhole(cell) ? Number(cell) !== 0 : byPresence(cell);

function statusReader(
  { title, values, hasBlanks }: CsvColumn,
  onesSucceed: boolean,
  name: string,
): FailureMarker["failed"] {
  const refuse = (doubt: string) =>
    new InputError(`${name}: in ${quoted(title)}, ${doubt}. Say which cells mark success with --success-values.`);
  if (!onesSucceed && values.every(isWhole) && values.some((cell) => Number(cell) === 0) && !values.some(httpStatus)) {
    throw refuse("0 could be an exit code or a failure");
  }
  if (hasBlanks && values.length > 0 && values.every((cell) => byStatus(cell) === false)) {
    throw refuse("a blank cell could be a success or a failure");
  }
  return byStatus;
}

function readerFor(column: CsvColumn, chosen: boolean, name: string): FailureMarker["failed"] | undefined {
  const { words, values } = column;
  const isLimit = /time ?out/.test(words) && values.every((cell) => Number.parseFloat(cell) > 1);
  if (ERROR_TITLE.test(words) && !NOT_AN_ERROR_TITLE.test(words) && !isLimit) {
    return /^(no|without) |\bfree$/.test(words) ? statusReader(column, true, name) : byPresence;
  }
  if (EXIT_TITLE.test(words)) return words === "signal" ? byPresence : byExitCode;
  const isFlag = values.length > 0 && values.every((cell) => YES.test(cell) || NO.test(cell));
  if (SUCCESS_TITLE.test(words) || (MAYBE_SUCCESS_TITLE.test(words) && isFlag)) return statusReader(column, true, name);
  const telling =
    isFlag || values.some((cell) => byWord(cell) !== undefined) || (values.length > 0 && values.every(httpStatus));
  const exitLike = values.includes("0") && values.every(isWhole);
  if (STATUS_TITLE.test(words) || (MAYBE_STATUS_TITLE.test(words) && (telling || exitLike)))
    return statusReader(column, false, name);
  return chosen ? (cell) => byWord(cell) ?? byPresence(cell) : undefined;
}

/** Every column that marks failure: those that the user chose, and those whose titles and cells say so. */
export function failureMarkers(
  free: CsvColumn[],
  chosen: CsvColumn[],
  { success }: ColumnChoices,
  name: string,
): FailureMarker[] {
  const wanted = success && new Set(success.map((value) => value.toLowerCase()));
  const isStatus = ({ words }: CsvColumn) =>
    [STATUS_TITLE, SUCCESS_TITLE, MAYBE_STATUS_TITLE, EXIT_TITLE].some((title) => title.test(words));
  const listed = chosen.length > 0 ? chosen : free.filter(isStatus);
  if (wanted && listed.length !== 1) {
    throw new InputError(`${name}: say which one column --success-values is for, with --failure-column.`);
  }
  return free.flatMap((column) => {
    const failed =
      wanted && listed.includes(column)
        ? (cell: string) => !wanted.has(cell.toLowerCase())
        : readerFor(column, chosen.includes(column), name);
    return failed ? { column, failed } : [];
  });
}

/** Whether a cell of an unused column, in a row that would count as a success, suggests that it was not one. */
export function suggestsFailure({ words, hasBlanks }: CsvColumn, cell: string): boolean {
  return SOUNDS_LIKE_FAILURE.test(cell) || (MESSAGE_TITLE.test(words) && hasBlanks && byPresence(cell) === true);
}
