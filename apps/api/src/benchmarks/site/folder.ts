import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { InputError } from "@arena/results";
import { rootCause, ServerError } from "../../base/errors.ts";
import { Draft } from "./draft.ts";

/** Marks a folder as a site that an earlier build wrote, and so may be replaced. */
const MARK = ".arena-site";

export const isSite = (folder: string) => existsSync(join(folder, MARK));

async function putInPlace(draft: string, out: string): Promise<void> {
  const names = await readdir(draft);
  const inTheWay = isSite(out) ? undefined : names.find((name) => existsSync(join(out, name)));
  if (inTheWay) {
    throw new InputError(
      `${out} holds ${inTheWay}, which the site would replace. Give a new folder, or an earlier site.`,
    );
  }
  await writeFile(join(out, MARK), "Built by `arena site`, which replaces its pages, assets and data.\n");
  for (const name of names) {
    await rm(join(out, name), { recursive: true, force: true });
    await rename(join(draft, name), join(out, name));
  }
}

/** Nothing in `out` changes until the whole site is written. What is no part of a site, such as CNAME or .git, stays. */
export async function writeSite<Result>(out: string, fill: (draft: Draft) => Promise<Result>): Promise<Result> {
  let draft: string | undefined;
  try {
    await mkdir(out, { recursive: true });
    // Left by a build that was killed.
    const stale = (await readdir(out)).filter((name) => name.startsWith(`${MARK}-`));
    for (const name of stale) await rm(join(out, name), { recursive: true, force: true });
    draft = await mkdtemp(join(out, `${MARK}-`));
    const site = new Draft(draft, out);
    const result = await fill(site);
    site.finish();
    await putInPlace(draft, out);
    return result;
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw new ServerError(`Cannot write to ${out}: ${rootCause(error).message}. Free some space, or give another.`);
  } finally {
    if (draft) await rm(draft, { recursive: true, force: true });
  }
}
