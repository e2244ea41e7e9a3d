import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@arena/results";
import { checkShape, checkSize, parseJson } from "@arena/results/internal";
import { z } from "zod";
import { rootCause } from "../../base/errors.ts";
import { choiceSchema, matchModeSchema, runIdSchema, storedRunSchema } from "../../schemas/index.ts";

export const MANIFEST = "arena-export.json";
/** Version 2 is written only where a run is withdrawn, which a reader of version 1 would restore as standing. */
const VERSIONS = [1, 2] as const;

/** No other path is ever read or written, whatever a manifest or a server says. */
const runPath = z.string().regex(/^runs\/[a-z0-9-]+\.json$/);
const votesPath = z.string().regex(/^votes\/[a-z0-9-]+\.jsonl$/);
const replayPath = z.string().regex(/^replays\/stored-[a-z]+\.json$/);

/** A piece of one file. A file's pieces come one after another, and the manifest comes last. */
export const pieceSchema = z.object({
  file: z.union([runPath, votesPath, replayPath, z.literal(MANIFEST)]),
  text: z.string(),
});
export type ExportPiece = z.infer<typeof pieceSchema>;

const headSchema = z.object({
  format: z.literal("arena-export"),
  version: z.literal(VERSIONS, "this export is from a later Arena. Upgrade"),
});

const manifestSchema = headSchema.extend({
  /** In the order in which they were stored. */
  runs: z.array(
    storedRunSchema.pick({ storedAt: true, origin: true, withdrawn: true }).extend({ file: runPath, id: runIdSchema }),
  ),
  votes: z.array(z.object({ file: votesPath, count: z.int().positive() })),
  replays: z.array(z.object({ file: replayPath })),
});
export type Manifest = z.infer<typeof manifestSchema>;

const name = z.string().regex(/^[^\0]{1,200}$/);

/** One line of a votes file. `a`, `b`, `winner` and `voter` are what `arena rate` reads. */
export const voteLineSchema = z.object({
  a: name,
  b: name,
  winner: choiceSchema,
  voter: name,
  mode: matchModeSchema,
  workload: name,
  counted: z.boolean(),
  day: z.iso.date(),
});
export type VoteLine = z.infer<typeof voteLineSchema>;

/** What an export holds. */
export interface ArchiveCounts {
  runs: number;
  votes: number;
  replays: number;
}

export function countsOf({ runs, votes, replays }: Manifest): ArchiveCounts {
  return { runs: runs.length, votes: votes.reduce((sum, { count }) => sum + count, 0), replays: replays.length };
}

export async function readPart(folder: string, file: string): Promise<Buffer> {
  const path = join(folder, file);
  try {
    checkSize((await stat(path)).size, path);
    return await readFile(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    const { code, message } = rootCause(error);
    const cause = code === "ENOENT" ? "there is no such file" : message;
    throw new InputError(`Cannot read ${path}: ${cause}. Give the whole folder that \`arena export\` wrote.`);
  }
}

export async function readManifest(folder: string): Promise<Manifest> {
  const name = join(folder, MANIFEST);
  const json = parseJson(await readPart(folder, MANIFEST), { name });
  checkShape(headSchema, json, name);
  const manifest = checkShape(manifestSchema, json, name);
  const files = [...manifest.runs, ...manifest.votes, ...manifest.replays].map(({ file }) => file);
  if (new Set(files).size < files.length) throw new InputError(`${name} lists a file twice. Export again.`);
  return manifest;
}
