import type { WorkloadSource } from "./workload.ts";

export const RESULT_MARK = "arena-result";

/** The mark and its bracket meet only when this runs, so no echo or trace of the command holds a result. */
const RESULT_FUNCTION = `result() { printf '[%s %s]\\n' ${RESULT_MARK} "$*"; }`;
const FOLDERS = "WORK_DIR=$PWD SETUP_DIR=$PWD/.arena-setup";
const EXIT_ON_SIGNALS = "trap 'exit 129' HUP; trap 'exit 130' INT; trap 'exit 143' TERM";

const quote = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** A subshell keeps the script's own traps and variables away from the clean-up. */
const subshell = (script: string) => `(\n${script.trimEnd()}\n)`;

function opening({ overrides }: WorkloadSource): string[] {
  const variables = Object.entries(overrides).flatMap(([name, override]) =>
    "default" in override ? `export ${name}=${quote(override.default)}` : [],
  );
  // Sorted, so that the order of a manifest's keys does not change the hash.
  return ["set -euo pipefail", "export LC_ALL=C", "unset CDPATH", ...variables.sort()];
}

function writeFixtures(fixtures: Record<string, string>): string[] {
  const folders = new Set(Object.keys(fixtures).flatMap((path) => /^(.+)\//s.exec(path)?.[1] ?? []));
  return [
    ...[...folders].map((folder) => `mkdir -p -- ${quote(folder)}`),
    ...Object.entries(fixtures).map(([path, text]) => `printf %s ${quote(text)} >${quote(`./${path}`)}`),
  ];
}

export function commandText(source: WorkloadSource): string {
  if (!source.scratch) return [...opening(source), RESULT_FUNCTION, source.script].join("\n");
  return [
    ...opening(source),
    RESULT_FUNCTION,
    FOLDERS,
    'scratch=$(mktemp -d "$WORK_DIR/arena.XXXXXX")',
    `trap 'cd /; rm -rf "$scratch" "$SETUP_DIR"' EXIT`,
    EXIT_ON_SIGNALS,
    'cd "$scratch"',
    ...writeFixtures(source.fixtures),
    subshell(source.script),
    "",
  ].join("\n");
}

export function setupText(source: WorkloadSource): string | undefined {
  if (source.setupScript === undefined) return undefined;
  return [
    ...opening(source),
    FOLDERS,
    'mkdir -p "$SETUP_DIR"',
    `trap '[ $? -eq 0 ] || rm -rf "$SETUP_DIR"' EXIT`,
    EXIT_ON_SIGNALS,
    subshell(source.setupScript),
    "",
  ].join("\n");
}
