import { parentOf } from "./paths.ts";
import type { Step } from "./step.ts";

const ABSOLUTE_PATH = /(?<![\w./~*}):-])(?:\/[\w.@+-]+){2,}/g;
export const SCRATCH = /^\/(private\/)?(tmp|var\/tmp)(\/|$)/;
/** Enough of a trace to tell where it ran. */
const STEPS_SEARCHED = 500;

function commonest(folders: string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const folder of folders) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return [...counts].sort(([a, ofA], [b, ofB]) => ofB - ofA || a.length - b.length)[0]?.[0];
}

/**
 * The folder that a trace ran in, when it does not say: the one under which its paths name the repository's files, or
 * else the one that it most often goes to, or else the highest that it has a file in.
 */
export function guessRoot(all: readonly Step[], files: ReadonlySet<string>): string | undefined {
  const steps = all.slice(0, STEPS_SEARCHED);
  const commands = steps.flatMap((step) => (step.kind === "command" ? step : []));
  const paths = steps.flatMap((step) => (step.kind !== "command" && step.path.startsWith("/") ? step.path : []));
  const above = [...paths, ...commands.flatMap(({ command }) => command.match(ABSOLUTE_PATH) ?? [])].flatMap((path) => {
    const cut = [...path.matchAll(/\//g)].find(({ index }) => index > 0 && files.has(path.slice(index + 1)));
    return cut ? path.slice(0, cut.index) : [];
  });
  const visited = commands.flatMap(
    ({ command, folder }) => folder ?? /^cd ['"]?(\/[^\s'";&]+)/.exec(command)?.[1] ?? [],
  );
  const isOwn = (path: string) => /^\/(?!(usr|etc|proc|sys|dev|bin|lib)(\/|$))./.test(path) && !SCRATCH.test(path);
  const [highest] = paths
    .map(parentOf)
    .filter(isOwn)
    .sort((a, b) => a.length - b.length);
  return (
    commonest(above.filter((path) => !/^\/((usr|etc|lib)\/(?!src)|tmp\/$)/.test(`${path}/`))) ??
    commonest(visited.filter(isOwn)) ??
    highest
  );
}
