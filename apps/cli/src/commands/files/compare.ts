import { existsSync, realpathSync } from "node:fs";
import { type CompareOptions, compare, comparisonView } from "@arena/results";
import { UsageError } from "../../usage.ts";
import { type ColumnFlags, eachRun, loadRun } from "./load.ts";
import { isFolder, resultFiles } from "./paths.ts";
import { type FormatFlags, showResult } from "./show-view.ts";

/** The threshold is in percent here. */
type CompareFlags = ColumnFlags & FormatFlags & CompareOptions & { threshold: number };

/** The new run may have been written into the folder of earlier ones. */
function earlierRuns(folder: string, newPath: string, flags: CompareFlags) {
  const placeOf = (path: string) => (existsSync(path) ? realpathSync(path) : path);
  const files = resultFiles([folder]).filter(({ path }) => placeOf(path) !== placeOf(newPath));
  if (files.length === 0) throw new UsageError(`${folder} holds only the new run. Give a folder of earlier runs.`);
  return eachRun([folder], flags, files);
}

export function showComparison(oldPath: string, newPath: string, flags: CompareFlags): void {
  const named = (path: string) => ({ ...loadRun(path, flags), fileName: path });
  const { threshold, metric, statistic, providers, acrossCommits } = flags;
  const old = isFolder(oldPath) ? earlierRuns(oldPath, newPath, flags) : named(oldPath);
  const result = compare(old, named(newPath), {
    threshold: threshold / 100,
    metric,
    statistic,
    providers,
    acrossCommits,
  });
  if (!result.passed) process.exitCode = 1;
  showResult(result, comparisonView, flags);
}
