export const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

const WORD = /(?:'[^']*'|"(?:[^"\\]|\\[\s\S])*"|\\[\s\S]|[^\s'"\\]+)+/g;
const QUOTED = /'([^']*)'|"((?:[^"\\]|\\[\s\S])*)"|\\([\s\S])/g;

/** A command line's words, without their quotes. Nothing is expanded. */
export function wordsOf(line: string): string[] {
  return (line.match(WORD) ?? []).map((word) =>
    word.replace(QUOTED, (_, single, double, escaped) => single ?? escaped ?? double.replace(/\\(["\\$`])/g, "$1")),
  );
}

/** The command that a list of arguments runs: the script of `bash -lc SCRIPT`, or else the quoted words. */
export function commandLine(words: string[]): string {
  const isScript = words.length === 3 && /(^|\/)(ba|z)?sh$/.test(words[0] ?? "") && /^-l?c$/.test(words[1] ?? "");
  return isScript || words.length === 1 ? (words.at(-1) as string) : words.map(quote).join(" ");
}
