import { previewReplay, type ReplayPreview, type ReplayRequest } from "@arena/harness";
import { formatBytes, plural } from "@arena/results/internal";
import { isInteractive } from "../../terminal/style.ts";
import { plain, print } from "../../terminal/text.ts";

/** On a terminal. Piped output has every line. */
const MOST_LINES = 200;
const LONGEST_STEP = 110;

function listed(lines: string[]): string[] {
  const shown = isInteractive(process.stdout) ? lines.slice(0, MOST_LINES) : lines;
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [`and ${rest} more. Pipe the output to see them all.`] : [])].map(
    (line) => `  ${plain(line)}`,
  );
}

function repositoryLines({ repository }: ReplayPreview): string[] {
  if (!repository) return ["No repository: the steps would run in an empty folder."];
  const { files, bytes, tracked } = repository;
  const which = tracked
    ? "what git tracks, and a new .git with only these files' committed and staged versions"
    : "git tracks nothing here, so all but credentials and what a .gitignore names";
  return [
    `Would send ${plural(files.length, "file")}, ${formatBytes(bytes)}: ${which}.`,
    ...listed(files.map((file) => `${formatBytes(file.bytes).padStart(10)}  ${file.path}`)),
  ];
}

function stepLines({ steps, setup, workdir, trace, env }: ReplayPreview): string[] {
  const lines = steps.map(({ kind, text, recorded, folder, background }, index) => {
    const what = (kind === "command" ? `$ ${text}` : `${kind} ${text}`).replace(/\s+/g, " ");
    const remarks = [
      folder && folder !== (workdir ?? ".") && `in ${folder}`,
      background && "in the background",
      recorded && (kind === "command" && recorded !== "failure" ? `must exit ${recorded}` : "must fail"),
    ].filter(Boolean);
    const ending = remarks.length > 0 ? `  (${remarks.join(", ")})` : "";
    return `${String(index + 1).padStart(5)}  ${what.length > LONGEST_STEP ? `${what.slice(0, LONGEST_STEP)}…` : what}${ending}`;
  });
  const source = trace ? ` from the trace (${trace.format}${trace.root ? `, which ran in ${trace.root}` : ""})` : "";
  const skipped = trace?.skipped.map(({ tool, calls }) => `${calls} ${tool}`).join(", ");
  return [
    ...(env.length > 0 ? [`Would pass ${env.join(", ")}.`] : []),
    ...(workdir ? [plain(`Would work in ${workdir}.`)] : []),
    ...(setup === undefined ? [] : [plain(`Would set up with: ${setup}`)]),
    plain(`Would run ${plural(steps.length, "step")}${source}:`),
    ...listed(lines),
    ...(trace ? [trace.covered] : []),
    ...(skipped ? [plain(`Skipped calls: ${skipped}.`)] : []),
  ];
}

/** For `--dry-run`: lists what would be sent and run. Under `--json` it only gives the list, for the caller's own JSON. */
export async function showReplayPreview(request: ReplayRequest, json = false): Promise<ReplayPreview> {
  const preview = await previewReplay(request);
  if (!json) print([...repositoryLines(preview), ...stepLines(preview), ""].join("\n"));
  return preview;
}
