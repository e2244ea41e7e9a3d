import { existsSync, readFileSync } from "node:fs";
import { dirname, join, posix, relative } from "node:path";
import { SetupError } from "@arena/adapters";
import type { Listing } from "./listing.ts";

const TOML_MEMBERS = /^members\s*=([^\]]*)/m;

/** For each kind of package: its manifest, its lockfiles, and where a workspace lists its members. */
const WORKSPACES: { manifest: string; locks: string[]; declared: Record<string, RegExp> }[] = [
  {
    manifest: "package.json",
    locks: ["package-lock.json", "npm-shrinkwrap.json", "pnpm-lock.yaml", "yarn.lock", "bun.lock", "bun.lockb"],
    declared: {
      "package.json": /"workspaces"\s*:[^[]*([^\]]*)/,
      "pnpm-workspace.yaml": /^packages\s*:(.*(?:\r?\n(?!\w).*)*)/m,
    },
  },
  { manifest: "Cargo.toml", locks: ["Cargo.lock"], declared: { "Cargo.toml": TOML_MEMBERS } },
  { manifest: "pyproject.toml", locks: ["uv.lock"], declared: { "pyproject.toml": TOML_MEMBERS } },
  { manifest: "go.mod", locks: ["go.work"], declared: { "go.work": /^use\b([\s\S]*)/m } },
];

/** Whether a path is among patterns such as `packages/*` and `!packages/old`, however the list quotes and parts them. */
function isListed(path: string, list: string): boolean {
  const matching = (list.match(/!?[\p{L}\d@_./*-]+/gu) ?? []).filter((pattern) => {
    const glob = pattern.replace(/^!?(\.\/)?|\/$/g, "").replaceAll(".", "\\.");
    return new RegExp(`^${glob.replace(/\*+/g, (stars) => (stars === "*" ? "[^/]*" : ".*"))}$`).test(path);
  });
  return matching.length > 0 && !matching.some((pattern) => pattern.startsWith("!"));
}

/** The lockfile above a package that has none of its own, in the workspace that it lies in. */
function lockfileAbove(folder: string): string | undefined {
  for (const { manifest, locks, declared } of WORKSPACES) {
    const lockIn = (place: string) => locks.map((name) => join(place, name)).find(existsSync);
    if (!existsSync(join(folder, manifest)) || lockIn(folder)) continue;
    for (let place = folder; !existsSync(join(place, ".git")) && place !== dirname(place); ) {
      place = dirname(place);
      const members = Object.entries(declared).map(([name, list]) =>
        existsSync(join(place, name)) ? list.exec(readFileSync(join(place, name), "utf8"))?.[1] : "",
      );
      if (isListed(relative(place, folder), members.join(" ")) && lockIn(place)) return lockIn(place);
    }
  }
  return undefined;
}

/**
 * The folder that the work runs in, relative to the repository, or "" for its top. One package of a workspace would install
 * other versions when sent alone, and its workspace is more than was asked to be sent, so the user must choose.
 */
export function workdirIn({ folder, files }: Listing, given: string | undefined): string {
  const lockfile = given === undefined ? lockfileAbove(folder) : undefined;
  if (lockfile) {
    const top = dirname(lockfile);
    throw new SetupError(
      `${folder} is one package of a workspace, and would be sent without its lockfile, ${lockfile}. ` +
        `Give --repo ${top} --workdir ${relative(top, folder)}. To send the package alone, add --workdir .`,
    );
  }
  const workdir = posix.normalize(`${given ?? "."}/`).replace(/^\.\/|\/$/g, "");
  if (workdir === "" && given !== "/") return "";
  if (files.some(({ path }) => path.startsWith(`${workdir}/`))) return workdir;
  throw new SetupError(
    `--workdir ${given} holds no file that would be sent. Give a folder relative to --repo, such as packages/api.`,
  );
}
