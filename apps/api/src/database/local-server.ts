import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { isLocked } from "@arena/harness/internal";

/** How to reach the server that has an embedded database open. */
export interface LocalServer {
  url: string;
  /** Stands for the operator's token until that server stops. */
  token: string;
}

const noteIn = (dataDir: string) => join(dataDir, "server.json");

/**
 * The embedded database serves one process, so a command that is given its folder has to go through its server. This
 * tells it how, in a file that only the folder's owner can read. Gives the function that takes the note away.
 */
export async function leaveNote(dataDir: string, server: LocalServer): Promise<() => Promise<void>> {
  const remove = () => rm(noteIn(dataDir), { force: true });
  await remove();
  await writeFile(noteIn(dataDir), JSON.stringify(server), { mode: 0o600 });
  return remove;
}

export async function readNote(dataDir: string): Promise<LocalServer | undefined> {
  // A server that was killed leaves its note, but not its lock.
  if (!(await isLocked(join(dataDir, "lock")))) return undefined;
  return readFile(noteIn(dataDir), "utf8")
    .then(JSON.parse)
    .catch(() => undefined);
}
