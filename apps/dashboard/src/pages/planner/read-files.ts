// Loaded with the first file, since the readers are large.
import { timelinesOf } from "@arena/engine";
import { isTraceFile, readTraces, type TraceFile } from "@arena/traces";

const MOST_FILES = 50_000;

const settled = <Value>(ask: (done: (value: Value) => void, failed: (error: Error) => void) => void) =>
  new Promise(ask);

async function* walk(entry: FileSystemEntry, inFolder = false): AsyncIterable<TraceFile> {
  if (inFolder && !isTraceFile(entry.name)) return;
  if (entry.isFile) {
    const file = await settled<File>((...callbacks) => (entry as FileSystemFileEntry).file(...callbacks));
    yield { name: entry.fullPath.slice(1), stream: () => file.stream() };
    return;
  }
  // A folder's entries come in batches, until an empty one.
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const next = () => settled<FileSystemEntry[]>((...callbacks) => reader.readEntries(...callbacks));
  for (let batch = await next(); batch.length > 0; batch = await next()) {
    for (const child of batch) yield* walk(child, true);
  }
}

/** A file from a chosen folder has its path, whose first part is the folder itself. */
function chosen(file: File): TraceFile[] {
  const path = file.webkitRelativePath;
  const wanted = !path || isTraceFile(path.slice(path.indexOf("/") + 1));
  return wanted ? [{ name: path || file.name, stream: () => file.stream() }] : [];
}

/** Reads files and folders in this page. Only their timelines are kept: no command, path or output. */
export async function readTimelines(given: readonly (File | FileSystemEntry)[], onProgress: (text: string) => void) {
  const files: TraceFile[] = [];
  for (const one of given) {
    for await (const file of one instanceof File ? chosen(one) : walk(one)) {
      if (files.push(file) > MOST_FILES) throw new Error(`That is over ${MOST_FILES} files. Give a folder inside it.`);
    }
  }
  function* counted() {
    for (const [index, file] of files.entries()) {
      onProgress(`Reading file ${index + 1} of ${files.length}`);
      yield file;
    }
  }
  return timelinesOf(await readTraces(counted()));
}
