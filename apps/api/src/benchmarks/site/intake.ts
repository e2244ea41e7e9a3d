import { readBounded } from "@arena/harness/internal";
import { InputError, UnknownFormatError } from "@arena/results";
import { severalAtOnce } from "@arena/results/internal";
import { Refusal } from "../../base/errors.ts";
import { exportedRuns } from "../export/listed.ts";
import type { HeldRun } from "../memory-shelf.ts";
import { replacements, type Version } from "../runs/versions.ts";
import type { Scorers } from "../scorer/scorer.ts";
import type { Draft } from "./folder.ts";

/** `skipped`: it holds no results. `refused`: it cannot be read. */
export interface SiteFile {
  file: string;
  state: "read" | "skipped" | "refused";
  notes: string[];
}

type Taken = HeldRun & { version: Version; outcome: SiteFile };

export const rawPath = (id: string) => `/api/runs/${id}/raw`;

/** Of files with the same trials, the first. One whose summary is right is no copy of one whose summary is wrong. */
function withoutCopies(taken: Taken[]): Taken[] {
  const keyOf = ({ row, version }: Taken) => `${row.fingerprint} ${version.misstated}`;
  const first = new Map(taken.toReversed().map((run) => [keyOf(run), run]));
  return taken.filter((run) => first.get(keyOf(run)) === run);
}

/** Leaves one file standing for each run, as a server does. */
function withdrawReplaced(taken: Taken[]): void {
  const moments = new Map<string, Taken[]>();
  for (const run of taken) {
    const { series, startedMs, fingerprint, withdrawn } = run.row;
    const key = startedMs ? `${series} ${startedMs}` : fingerprint;
    if (!withdrawn) moments.set(key, [...(moments.get(key) ?? []), run]);
  }
  for (const runs of moments.values()) {
    for (const { id, reason, replacedBy } of replacements(runs.map(({ version }) => version))) {
      const { row, outcome } = runs.find((run) => run.row.id === id) as Taken;
      row.withdrawn = { withdrawnAt: new Date().toISOString(), reason, replacedBy };
      outcome.notes.push(`It is on no page. ${reason}`);
    }
  }
}

/** Reads and scores the files, and writes each run's text into the site, so that none is kept in memory. */
export async function takeIn(files: readonly string[], draft: Draft, scorers: Scorers, onFile: () => void) {
  const exported = await exportedRuns(files);
  const outcomes: SiteFile[] = files.map((file) => ({ file, state: "read", notes: [] }));

  async function take(outcome: SiteFile): Promise<Taken[]> {
    const name = outcome.file;
    try {
      const examined = await scorers.run("examine", async () => ({ file: await readBounded(name), name }));
      const { text, row, kind, scores, version, warnings } = examined;
      outcome.notes.push(...warnings);
      const { origin, withdrawn, storedAt } = exported.get(name) ?? {};
      Object.assign(row, { origin, withdrawn, storedAt: storedAt && new Date(storedAt) });
      await draft.answer(rawPath(row.id), text);
      return [{ row, kind, scores, version, outcome, text: textIn(draft, row.id) }];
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

  const held = withoutCopies((await severalAtOnce(scorers.busyWith, outcomes, take)).flat());
  withdrawReplaced(held);
  return { held: held as HeldRun[], outcomes };
}

/** Made out here, where it cannot hold on to the text that was read. */
function textIn(draft: Draft, id: string): HeldRun["text"] {
  return () => draft.read(rawPath(id));
}
