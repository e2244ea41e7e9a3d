import { fingerprint } from "../internal/fingerprint.ts";
import { type NamedRun, nameOf } from "./conditions.ts";

/** Tells runs apart without keeping their trials. */
export function fingerprintOf({ id, startedAt, trials }: NamedRun): string {
  const text = JSON.stringify([trials.slice(0, 100), trials.slice(100).slice(-100)]);
  return [id, startedAt, trials.length, fingerprint(text)].join(" ");
}

/**
 * What `keep` takes from each run, which is all that stays in memory. A run counts once, though it is given twice, or
 * both as it stood when interrupted and as it was finished.
 */
export function distinctRuns<Kept>(
  runs: Iterable<NamedRun>,
  keep: (run: NamedRun) => Kept,
  warnings: string[],
): Kept[] {
  const kept: { value: Kept; name: string; print: string; start?: string; trials: number; complete: boolean }[] = [];
  for (const run of runs) {
    const [name, print, trials, complete] = [
      nameOf(run),
      fingerprintOf(run),
      run.trials.length,
      run.status === "complete",
    ];
    const start = run.startedAt && `${run.id} ${run.startedAt}`;
    const entry = { value: keep(run), name, print, start, trials, complete };
    const twin = kept.find(
      (other) => other.print === print || (start && other.start === start && !(complete && other.complete)),
    );
    const left = twin && twin.trials < trials ? twin.name : name;
    if (!twin) kept.push(entry);
    else warnings.push(`${left} repeats another run, which counts once.`);
    if (twin && twin.trials < trials) Object.assign(twin, entry);
  }
  return kept.map(({ value }) => value);
}
