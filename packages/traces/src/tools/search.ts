import { type Fields, firstText } from "../fields.ts";
import { posixPath } from "../paths.ts";
import { quote } from "./shell.ts";

const GREPS = /^(grep|rg|ripgrep|grep_search|grep_files|search_file_content)$/;
const GLOBS = /^(glob|find|find_file|file_search)$/;
const LISTS = /^(ls|list|list_dir|list_directory)$/;
/** To an agent's search tool, finding nothing is no failure. */
const OR_NOTHING = "|| [ $? = 1 ]";
const EXTENSIONS: Record<string, string> = {
  js: "{js,jsx,mjs,cjs}",
  ts: "{ts,tsx,mts,cts}",
  python: "py",
  rust: "rs",
  ruby: "rb",
  markdown: "md",
  yaml: "{yaml,yml}",
};
const CLASSES: Record<string, string> = { d: "0-9", s: "[:space:]", w: "[:alnum:]_", t: "\t", n: "" };

/** A bracket expression in POSIX's syntax, where a backslash escapes nothing and `]` and `-` have set places. */
function posixClass(negation: string, body: string): string {
  let [first, last] = ["", ""];
  const middle = body.replace(/\\(.)/g, (_, letter: string) => {
    if (letter === "]") first = letter;
    else if (letter === "-") last = letter;
    else return CLASSES[letter] ?? letter;
    return "";
  });
  return first + middle + last === "" ? "." : `[${negation}${first}${middle}${last}]`;
}

/** Agents write ripgrep's patterns, but a sandbox can only be counted on to have `grep -E`. */
function extendedPattern(pattern: string): string {
  const syntax = /\\.|\[(\^?)((?:\[:\w+:\]|\\.|[^\]\\])+)\]|\(\?(?:P?<\w+>|[a-z]*:|[a-z]+\))|[*+?}]\?/g;
  return pattern.replace(syntax, (found, negation, body) => {
    if (body !== undefined) return posixClass(negation, body);
    if (found.startsWith("\\")) return { "\\d": "[0-9]", "\\D": "[^0-9]", "\\t": "\t" }[found] ?? found;
    return found.endsWith(")") ? "" : found.charAt(0);
  });
}

function grep(pattern: string, path: string, input: Fields): string {
  const type = firstText(input.type);
  const glob =
    firstText(input.glob, input.include, input.include_pattern) ??
    (type && `*.${Object.hasOwn(EXTENSIONS, type) ? EXTENSIONS[type] : type}`);
  const [, before = "", choices = "", after = ""] = /^!?(?:.*\/)?([^{]*)(?:\{([^}]*)\}(.*))?/.exec(glob ?? "") ?? [];
  const filter = glob?.startsWith("!") ? "--exclude" : "--include";
  const filters = glob ? choices.split(",").map((choice) => `${filter}=${quote(before + choice + after)}`) : [];
  const isLiteral = input.literal === true || input.fixed_strings === true;
  const ignoresCase = input["-i"] === true || input.ignoreCase === true || pattern.startsWith("(?i)");
  const output = input.output_mode === "count" ? "c" : input.output_mode === "files_with_matches" ? "l" : "n";
  return [
    `grep -rI${output}${isLiteral ? "F" : "E"}${ignoresCase ? "i" : ""}`,
    ...filters,
    `-e ${quote(isLiteral ? pattern : extendedPattern(pattern))}`,
    `--exclude-dir={.git,node_modules,.venv} -- ${quote(path)} ${OR_NOTHING}`,
  ].join(" ");
}

const GLOB_SYNTAX: Record<string, string> = { "**/": "(.*/)?", "**": ".*", "*": "[^/]*", "?": "[^/]", "[!": "[^" };

function glob(pattern: string, path: string): string {
  // The search starts below the part of the pattern that is a plain path.
  const fixed = /^[^*?{[]*\//.exec(pattern)?.[0] ?? "";
  const start = fixed.startsWith("/") ? fixed : `${path}/${fixed}`;
  const expression = pattern
    .slice(fixed.length)
    .replace(/\*\*\/?|\[!|[*?.+^$()|\\]/g, (found) => GLOB_SYNTAX[found] ?? `\\${found}`)
    .replace(/\{([^{}]*)\}/g, (_, choices: string) => `(${choices.replaceAll(",", "|")})`);
  const folder = quote(start.replace(/(?<=.)\/$/, ""));
  return `find ${folder} -name .git -prune -o -type f -print | grep -E ${quote(`/${expression}$`)} ${OR_NOTHING}`;
}

/** The command that does what an agent's tool for searching or listing did, and the path that it looks in. */
export function searchOf(tool: string, input: Fields): { command: string; path: string } | undefined {
  const path = posixPath(firstText(input.path, input.dir_path, input.paths) || ".");
  const pattern = firstText(input.pattern, input.query);
  if (LISTS.test(tool)) return { command: `ls -A -- ${quote(path)}`, path };
  if (pattern === undefined) return undefined;
  if (GREPS.test(tool)) return { command: grep(pattern, path, input), path };
  return GLOBS.test(tool) ? { command: glob(pattern, path), path: /^\//.test(pattern) ? pattern : path } : undefined;
}
