import { type Verification, verifyFile } from "@arena/results";
import { plural } from "@arena/results/internal";
import { style } from "../../terminal/style.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { isUserError, UsageError } from "../../usage.ts";
import { noResults, passOver } from "./load.ts";
import { readText, resultFiles } from "./paths.ts";

function lines(path: string, { ok, family, mode, rules, checked, discrepancies }: Verification): string[] {
  const about = `${plain(path)} (${family}, ${mode}, ${rules} rules)`;
  const found =
    checked > 0
      ? `${plural(checked, "figure")} ${checked === 1 ? "matches" : "match"} its trials`
      : "its trials are well formed, and it states no figures to check";
  if (ok) return [`${style("green", "ok")} ${about}: ${found}`];
  const shown = (value: number | string | null) =>
    typeof value === "number" ? Number(value.toPrecision(10)) : (value ?? "nothing");
  const faults = discrepancies.map(({ provider, figure, stated, computed }) =>
    plain(`  ${provider} ${figure}: the file states ${shown(stated)}, and its trials give ${shown(computed)}`),
  );
  return [`${style("red", "FAILED")} ${about}`, ...faults];
}

/** A file that cannot be read does not hide the verdicts on those after it. */
export function verify(paths: string[], { json }: { json?: boolean }): void {
  const refusals: string[] = [];
  let verdicts = 0;
  // A CSV states no figures, so a folder's are not looked at.
  for (const file of resultFiles(paths, ["json", "jsonl"])) {
    const { path } = file;
    try {
      const verification = verifyFile(readText(path), { name: path });
      verdicts++;
      if (json) printJson({ file: path, ...verification });
      else print(lines(path, verification).join("\n"));
      if (!verification.ok) process.exitCode = 1;
    } catch (error) {
      if (!isUserError(error)) throw error;
      if (!passOver(file, error)) refusals.push(error.message);
    }
  }
  if (refusals.length > 0) throw new UsageError(refusals.join("\n"));
  if (verdicts === 0) throw noResults(paths);
}
