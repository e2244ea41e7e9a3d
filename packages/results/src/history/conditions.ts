import type { FamilyDefinition } from "../families/definition.ts";
import { families } from "../families/index.ts";
import { InputError } from "../internal/errors.ts";
import type { Run } from "../record/run.ts";

/** A run, with the name that messages should call it by. */
export type NamedRun = Run & { fileName?: string };

export const nameOf = (run: NamedRun) => run.fileName ?? `run ${run.id}`;

/** The hash of the repository that a replay ran in. */
export const codeOf = (run: Run) => (run.family === "replay" ? run.workloads?.repository : undefined);
const CODE = "the hash of repository";

function conditionsOf(run: Run): Map<string, string> {
  const family: FamilyDefinition = families[run.family];
  const entries: [string, unknown][] = [
    ["family", run.family],
    ["mode", run.mode],
    ["source", run.source?.name],
    ["vantage", run.host?.vantage],
    ["method version", run.versions.method],
    ["burst size", family.isBurst?.(run.parameters) ? run.trialsWanted : undefined],
    ...Object.entries(run.parameters),
    ...Object.entries(run.conditions),
    ...Object.entries(run.workloads ?? {}).map(([id, hash]): [string, string] => [`the hash of ${id}`, hash]),
  ];
  const stated = entries.filter(([, value]) => value !== undefined);
  return new Map(stated.map(([name, value]) => [name, String(Array.isArray(value) ? value.toSorted() : value)]));
}

/** Equal for two runs exactly when they may be pooled or compared. */
export function conditionsKey(run: Run): string {
  return JSON.stringify([...conditionsOf(run)].sort(([a], [b]) => (a < b ? -1 : 1)));
}

export interface Leniency {
  /** Take replays of the same set-up and steps as alike, though their repositories differ. */
  acrossCommits?: boolean;
}

/** The conditions that keep two runs from being compared, each with its two values. */
export function differencesOf(first: Run, other: Run, { acrossCommits }: Leniency = {}) {
  const [a, b] = [conditionsOf(first), conditionsOf(other)];
  return [...new Set([...a.keys(), ...b.keys()])]
    .filter((name) => a.get(name) !== b.get(name) && !(acrossCommits && name === CODE && codeOf(first)))
    .map((name) => ({ name, first: a.get(name) ?? "not set", other: b.get(name) ?? "not set" }));
}

/** `leniency` is given by a caller that offers the choice, so that a refusal can name it. */
export function checkComparable(first: NamedRun, other: NamedRun, leniency?: Leniency): void {
  const differences = differencesOf(first, other, leniency);
  if (differences.length === 0) return;
  const shown = first.family === other.family ? differences : differences.filter(({ name }) => name === "family");
  const list = shown.map(({ name, first, other }) => `${name} (${first} against ${other})`);
  const remedy =
    leniency && differencesOf(first, other, { acrossCommits: true }).length === 0
      ? "To compare the same commands on changed code, pass --across-commits."
      : "Give runs of one family, mode and set of conditions.";
  throw new InputError(`${nameOf(first)} and ${nameOf(other)} differ in ${list.join(", ")}. ${remedy}`);
}
