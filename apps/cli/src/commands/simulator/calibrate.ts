import { stat } from "node:fs/promises";
import { type Calibration, calibrate } from "@arena/engine";
import { checkWritable, writeWhole } from "@arena/harness/internal";
import { formatMs, formatReliability } from "@arena/results";
import { formatNumber, plural } from "@arena/results/internal";
import { table } from "../../terminal/table.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { warningLine } from "../../terminal/warning.ts";
import { UsageError } from "../../usage.ts";
import { loadNamedRuns } from "../files/load.ts";
import { left, right } from "./columns.ts";
import { loadProfiles } from "./profiles-flag.ts";

export interface CalibrateFlags {
  out: string;
  json?: boolean;
}

/** A slip such as `--out runs/*.json` must not cost someone a measured run. */
async function checkReplaceable(path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  if (!existing || (existing.isFile() && existing.size === 0)) return;
  const profiles = existing.isFile() && (await loadProfiles(path).catch(() => undefined));
  if (!profiles) throw new UsageError(`${path} exists and is not a profiles file. Give --out another path.`);
}

function fittedTable({ profiles }: Calibration): string {
  const rows = profiles.providers.map(
    ({ id, startup, roundTrip, cpu, build, io, smallFiles, network, successRate }) => [
      plain(id),
      ...[startup?.value.medianMs, startup?.value.p95Ms, roundTrip?.value.medianMs].map((ms) => formatMs(ms)),
      ...[cpu, build, io, smallFiles, network].map((factor) => formatNumber(factor?.value)),
      formatReliability(successRate?.value),
    ],
  );
  const factors = ["CPU", "Build", "Bulk write", "Small files", "Network"];
  return table([...left("Provider"), ...right("Start-up", "p95", "Round trip", ...factors, "Success")], rows);
}

export async function calibrateFiles(files: string[], { out, json }: CalibrateFlags): Promise<void> {
  await checkReplaceable(out);
  await checkWritable(out, true);
  const calibration = calibrate(await loadNamedRuns(files), { names: files });
  await writeWhole(out, `${JSON.stringify(calibration.profiles, null, 2)}\n`);
  if (json) return printJson({ out, ...calibration });
  print(
    `Fitted to ${plural(calibration.runs, `${calibration.from} run`)}. A figure with no fit keeps its built-in value.`,
    "",
    fittedTable(calibration),
    "",
    ...calibration.warnings.map(warningLine),
    `Wrote ${plain(out)}. Simulate from it with --profiles.`,
  );
}
