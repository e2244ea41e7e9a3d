import { basename, dirname } from "node:path";
import { SetupError } from "@arena/adapters";
import { fileError } from "../../internal/errors.ts";
import { shortTag, takeLock } from "../../internal/lock.ts";

/** Keeps a run file to one writer. */
export async function withRunLock<T>(path: string, work: () => Promise<T>): Promise<T> {
  const release = await takeLock(dirname(path), `.lock-${shortTag(basename(path))}-`).catch((cause) => {
    throw fileError("write", path, cause);
  });
  if (!release) throw new SetupError(`${path} belongs to a run that is still going. Wait for it, or stop it.`);
  return work().finally(release);
}
