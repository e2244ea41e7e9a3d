import { posix } from "node:path";
import { ROOT, type Step } from "@arena/traces";
import type { Entry } from "./steps.ts";

const ABSOLUTE_PATH = /(?<![\w./~*}):-])(?:\/[\w.@+-]+){2,}/g;
const SCRATCH = /^\/(private\/)?(tmp|var\/tmp)\//;
/** Enough of a trace to tell where it ran. */
const STEPS_SEARCHED = 500;

/** A Windows path as Git Bash writes it: `C:\app` is `/c/app`. Any other path is left as it is. */
export function posixPath(path: string): string {
  return /^[a-z]:[\\/]/i.test(path) ? `/${path[0]?.toLowerCase()}${path.slice(2).replaceAll("\\", "/")}` : path;
}

function commonest(folders: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a.length - b.length)[0]?.[0];
}

/**
 * The folder that a trace ran in, when it does not say: the one under which its paths name the repository's files, or
 * else the one that it most often goes to, or else the highest that it has a file in.
 */
export function guessRoot(entries: readonly Entry[], files: ReadonlySet<string>): string | undefined {
  const steps = entries.flatMap(({ step }) => step ?? []).slice(0, STEPS_SEARCHED);
  const commands = steps.flatMap((step) => (step.kind === "command" ? step : []));
  const paths = steps.flatMap((step) => (step.kind !== "command" && step.path.startsWith("/") ? step.path : []));
  const above = [...paths, ...commands.flatMap(({ command }) => command.match(ABSOLUTE_PATH) ?? [])].flatMap((path) => {
    const cut = [...path.matchAll(/\//g)].find(({ index }) => index > 0 && files.has(path.slice(index + 1)));
    return cut ? path.slice(0, cut.index) : [];
  });
  const visited = commands.flatMap(
    ({ command, folder }) => folder ?? /^cd ['"]?(\/[^\s'";&]+)/.exec(command)?.[1] ?? [],
  );
  const isOwn = (path: string) =>
    /^\/(?!(usr|etc|proc|sys|dev|bin|lib)(\/|$))./.test(path) && !SCRATCH.test(`${path}/`);
  const [highest] = paths
    .map(posix.dirname)
    .filter(isOwn)
    .sort((a, b) => a.length - b.length);
  return (
    commonest(above.filter((path) => !/^\/((usr|etc|lib)\/(?!src)|tmp\/$)/.test(`${path}/`))) ??
    commonest(visited.filter(isOwn)) ??
    highest
  );
}

/**
 * Puts `ROOT` wherever the steps name the folder that the trace ran in. A file step elsewhere on the agent's machine is
 * skipped, since the file is not in the sandbox; one in /tmp is kept.
 */
export function mapRoot(entries: readonly Entry[], root: string | undefined): Entry[] {
  const pattern = root && new RegExp(`(?<![\\w./~*})-])${root.replace(/[^\w/]/g, "\\$&")}(?![\\w-]|\\.\\w)`, "g");
  const mapped = (text: string) => (pattern ? text.replace(pattern, ROOT) : text);

  function mapStep(step: Step): Step | undefined {
    if (step.kind === "command") {
      const folder = step.folder && mapped(posixPath(step.folder));
      const isElsewhere = folder?.startsWith("/") && !SCRATCH.test(`${folder}/`);
      return { ...step, command: mapped(step.command), folder: isElsewhere ? ROOT : folder };
    }
    const given = mapped(posix.normalize(posixPath(step.path)));
    if (/^(\.\.(\/|$)|~)/.test(given) || (given.startsWith("/") && !SCRATCH.test(given))) return undefined;
    const path = given.startsWith("/") || given.startsWith(ROOT) ? given : `${ROOT}/${given}`;
    if (step.kind === "read") return { ...step, path };
    if (step.kind === "write") return { ...step, path, content: mapped(step.content) };
    return {
      ...step,
      path,
      edits: JSON.parse(JSON.stringify(step.edits, (_, part) => (typeof part === "string" ? mapped(part) : part))),
    };
  }

  return entries.map(({ tool, step }) => {
    const kept = step && mapStep(step);
    return kept ? { tool, step: kept } : { tool: step ? `${tool} (outside the repository)` : tool };
  });
}
