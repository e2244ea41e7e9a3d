import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { checkWritable, writeWhole } from "@arena/harness/internal";
import type { RepositoryCredit } from "./sources.ts";
import type { SyncDestination } from "./sync.ts";

/** The id that git gives this content. */
const blobOf = (bytes: Buffer) => createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

/** Keeps each source's files under `folder/NAME/`, at their own paths, beside its credit and its licence. */
export function syncFolder(folder: string): SyncDestination {
  const pathOf = ({ name }: RepositoryCredit, path: string) =>
    join(folder, name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-"), path);
  const contentOf = (path: string) => readFile(path).catch(() => undefined);

  async function write(path: string, text: string): Promise<{ created: boolean }> {
    if ((await contentOf(path))?.toString() === text) return { created: false };
    await checkWritable(path, true);
    await writeWhole(path, text);
    return { created: true };
  }

  return {
    async has({ path, blob }, credit) {
      const content = await contentOf(pathOf(credit, path));
      return content !== undefined && blobOf(content) === blob;
    },
    add: ({ path }, content, credit) => write(pathOf(credit, path), content),
    async credit(credit, licenceText = "") {
      const lines = [`Results from ${credit.name}`, credit.url, credit.licence && `Licence: ${credit.licence}`];
      await write(pathOf(credit, "SOURCE.txt"), `${lines.filter(Boolean).join("\n")}\n\n${licenceText}`);
    },
  };
}
