import type { HarnessOptions, ResultSource } from "@arena/harness";
import { dataDirOf } from "@arena/harness/internal";
import { InputError, readRun, serializeRun } from "@arena/results";
import { checkSize, creditRun, decodeText, plural, severalAtOnce, UnknownFormatError } from "@arena/results/internal";
import { Mirror, type MirroredFile } from "./mirror.ts";
import { creditOf, DEFAULT_SOURCES, type RepositoryCredit } from "./sources.ts";

/** A server scores two files at a time, so a third is read meanwhile. */
const FILES_AT_ONCE = 3;
const LARGEST_LICENCE_BYTES = 100_000;

/** Where synced runs go. */
export interface SyncDestination {
  /** Whether it has this very content, which then is not even read. */
  has(file: MirroredFile, credit: RepositoryCredit): Promise<boolean> | boolean;
  /** An `InputError` refuses this file alone. Any other error ends the sync. */
  add(file: MirroredFile, text: string, credit: RepositoryCredit): Promise<{ created: boolean; warnings?: string[] }>;
  /** Takes the repository's own licence text, if it has one, once its runs are in. */
  credit?(credit: RepositoryCredit, licenceText?: string): Promise<void>;
}

export interface SyncedSource extends RepositoryCredit {
  commit?: string;
  /** Why nothing could be loaded from it. */
  error?: string;
  added: number;
  known: number;
  /** JSON files that hold no results. */
  skipped: string[];
  unreadable: { path: string; error: string }[];
  warnings: { path: string; warning: string }[];
}

export interface SyncProgress {
  source: SyncedSource;
  /** git's progress line while it downloads. After that, the files that are done out of all. */
  download?: string;
  files?: { done: number; all: number };
}

export interface SyncOptions extends Pick<HarnessOptions, "env" | "dataDir" | "signal"> {
  onProgress?(progress: SyncProgress): void;
}

/** The JSON files under the source's folder. With none given, under a folder that a default source uses, or anywhere. */
function candidates(files: MirroredFile[], { path }: ResultSource): MirroredFile[] {
  const visible = files.filter((file) => /\.json$/i.test(file.path) && !/(^|\/)(\.|node_modules\/)|\\/.test(file.path));
  const under = (folder = "") => {
    const prefix = `${folder}/`.replace(/^\.?\/+/, "").replace(/\/+$/, "/");
    return visible.filter((file) => `${file.path}/`.startsWith(prefix));
  };
  const usual = DEFAULT_SOURCES.flatMap((source) => under(source.path));
  const chosen = path !== undefined ? under(path) : usual.length > 0 ? usual : visible;
  // A copy such as latest.json follows its dated file.
  const first = new Map(chosen.toReversed().map((file) => [file.blob, file]));
  return chosen.filter((file) => first.get(file.blob) === file);
}

async function load(mirror: Mirror, file: MirroredFile, credit: RepositoryCredit, to: SyncDestination) {
  if (await to.has(file, credit)) return { created: false };
  checkSize(file.bytes, file.path);
  const text = decodeText(await mirror.read(file), { name: file.path });
  const run = readRun(text, { name: file.path });
  const credited = creditRun(run, credit);
  return to.add(file, credited === run ? text : serializeRun(credited), credit);
}

async function syncSource(source: ResultSource, to: SyncDestination, options: SyncOptions): Promise<SyncedSource> {
  const { env = process.env, signal, onProgress } = options;
  const credit = creditOf(source);
  const synced: SyncedSource = { ...credit, added: 0, known: 0, skipped: [], unreadable: [], warnings: [] };
  const mirror = new Mirror(source, { dataDir: dataDirOf(options), env, signal });
  try {
    onProgress?.({ source: synced, download: "Connecting" });
    synced.commit = await mirror.fetch((download) => onProgress?.({ source: synced, download }));
  } catch (error) {
    if (error instanceof InputError) return { ...synced, error: error.message };
    throw error;
  }

  const everything = await mirror.files();
  const wanted = candidates(everything, source);
  const files = { done: 0, all: wanted.length };
  await severalAtOnce(FILES_AT_ONCE, wanted, async (file) => {
    const { path } = file;
    try {
      signal?.throwIfAborted();
      const { created, warnings = [] } = await load(mirror, file, credit, to);
      synced[created ? "added" : "known"]++;
      synced.warnings.push(...warnings.map((warning) => ({ path, warning })));
    } catch (error) {
      if (error instanceof UnknownFormatError) synced.skipped.push(path);
      else if (error instanceof InputError) synced.unreadable.push({ path, error: error.message });
      else throw error;
    }
    files.done++;
    onProgress?.({ source: synced, files });
  });

  if (synced.added + synced.known === 0) {
    const where = source.path === undefined ? "" : ` under ${source.path}`;
    const [first] = synced.unreadable;
    const remedy = first
      ? `${plural(synced.unreadable.length, "file")} could not be read, such as ${first.path}. A newer Arena may read them`
      : "Check the URL and the path. If its results have been removed, give an earlier commit as the ref";
    const error = `It holds no results that Arena can read${where}, at commit ${synced.commit.slice(0, 12)}. ${remedy}.`;
    return { ...synced, error };
  }
  const licence = everything.find(
    ({ path, bytes }) => /^licen[cs]e[^/]*$/i.test(path) && bytes < LARGEST_LICENCE_BYTES,
  );
  await to.credit?.(credit, licence && String(await mirror.read(licence)));
  return synced;
}

/** Loads each repository's results. A repository or a file that cannot be read is reported, and the rest go on. */
export async function* syncResults(
  sources: readonly ResultSource[],
  to: SyncDestination,
  options: SyncOptions = {},
): AsyncGenerator<SyncedSource> {
  for (const source of sources) yield await syncSource(source, to, options);
}
