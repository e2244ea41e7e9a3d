import { readBounded } from "@arena/harness/internal";
import { InputError } from "@arena/results";
import { decodeText, severalAtOnce, UnknownFormatError } from "@arena/results/internal";
import { Refusal } from "../../base/errors.ts";
import { sha256 } from "../../base/ids.ts";
import { exportedRuns } from "../export/listed.ts";
import type { HeldRun } from "../memory-shelf.ts";
import { isSameRun, replacements, type Version } from "../runs/versions.ts";
import type { Scorers } from "../scorer/scorer.ts";
import type { Score } from "../scorer/tasks.ts";
import type { Draft } from "./draft.ts";

/** `skipped`: it holds no results. `refused`: it cannot be read. */
export interface SiteFile {
  file: string;
  state: "read" | "skipped" | "refused";
  notes: string[];
}

type Taken = HeldRun & { version: Version; outcome: SiteFile; exported: boolean };

export const rawPath = (id: string) => `/api/runs/${id}/raw`;

/** Of files with the same trials, the first. One whose summary is right is no copy of one whose summary is wrong. */
function withoutCopies(taken: Taken[]): Taken[] {
  const keyOf = ({ row, version }: Taken) => `${row.fingerprint} ${version.misstated}`;
  const first = new Map(taken.toReversed().map((run) => [keyOf(run), run]));
  return taken.filter((run) => first.get(keyOf(run)) === run);
}

/** The files in groups that began at one moment in one family. */
function byMoment(taken: Taken[]): Taken[][] {
  const moments = new Map<string, Taken[]>();
  for (const run of taken) {
    const key = `${run.row.family} ${run.row.startedMs}`;
    moments.set(key, [...(moments.get(key) ?? []), run]);
  }
  return [...moments.values()];
}

/** A run that an export lists only as withdrawn stays so, whatever other file of it is given. */
function keepWithdrawn(runs: Taken[]): void {
  for (const { row, version, outcome } of runs.filter(({ exported }) => !exported)) {
    const listed = runs.filter((other) => other.exported && isSameRun(other.version, version));
    if (listed.some((other) => !other.row.withdrawn)) continue;
    row.withdrawn = listed.findLast((other) => !other.row.withdrawn?.replacedBy)?.row.withdrawn;
    if (row.withdrawn) outcome.notes.push(`It is on no page, having been withdrawn: ${row.withdrawn.reason}`);
  }
}

/** Leaves one file standing for each run, as a server does. */
function withdrawReplaced(runs: Taken[]): void {
  const withId = (id: string) => runs.find(({ row }) => row.id === id) as Taken;
  const standing = runs.filter(({ row }) => !row.withdrawn);
  for (const { id, reason, replacedBy } of replacements(standing.map(({ version }) => version))) {
    const { row, outcome } = withId(id);
    // Dated by the file that replaces it, so that the same files always give the same site.
    const withdrawnAt = new Date(withId(replacedBy).version.endedAt ?? row.startedMs).toISOString();
    row.withdrawn = { withdrawnAt, reason, replacedBy };
    outcome.notes.push(`It is on no page. ${reason}`);
  }
}

/** Reads and scores the files, and writes each run's text into the site, so that none is kept in memory. */
export async function takeIn(files: readonly string[], draft: Draft, scorers: Scorers, onFile: () => void) {
  const exported = await exportedRuns(files);
  const outcomes: SiteFile[] = files.map((file) => ({ file, state: "read", notes: [] }));

  async function take(outcome: SiteFile): Promise<Taken[]> {
    const name = outcome.file;
    try {
      const [bytes, encoding] = [await readBounded(name), process.env.ARENA_ENCODING];
      let scores: Score[] = [];
      const { row, kind, version, warnings } = await draft.step(["file", sha256(bytes), encoding], async (answer) => {
        const file = decodeText(bytes, { name, encoding });
        const { text, scores: worked, ...found } = await scorers.run("examine", () => ({ file, name }));
        scores = worked;
        answer(rawPath(found.row.id), text);
        return found;
      });
      outcome.notes.push(...warnings);
      const { origin, withdrawn, storedAt } = exported.get(name) ?? {};
      Object.assign(row, { origin, withdrawn, storedAt: storedAt && new Date(storedAt) });
      return [{ row, kind, scores, version, outcome, exported: exported.has(name), text: textIn(draft, row.id) }];
    } catch (error) {
      if (!(error instanceof InputError || error instanceof Refusal)) throw error;
      Object.assign(outcome, {
        state: error instanceof UnknownFormatError ? "skipped" : "refused",
        notes: [error.message],
      });
      return [];
    } finally {
      onFile();
    }
  }

  // A new file is usually the last, and so is scored while the others are only being recognised.
  const taken = (await severalAtOnce(scorers.busyWith, outcomes.toReversed(), take)).flat().reverse();
  byMoment(taken).forEach(keepWithdrawn);
  const held = withoutCopies(taken);
  byMoment(held).forEach(withdrawReplaced);
  return { held: held as HeldRun[], outcomes };
}

/** Made out here, where it cannot hold on to the text that was read. */
function textIn(draft: Draft, id: string): HeldRun["text"] {
  return () => draft.read(rawPath(id));
}
