import { resolve } from "node:path";
import { estimate, loadConfig, type RunRequest, resume, run } from "@arena/harness";
import { checkWritable, writeWhole } from "@arena/harness/internal";
import type { BenchmarkFamily, Run } from "@arena/results";
import { BENCHMARK_FAMILIES, findFamily } from "@arena/results/internal";
import { htmlPage } from "../../report/index.ts";
import { UsageError } from "../../usage.ts";
import { BenchProgress } from "./bench-progress.ts";
import { describeFamily } from "./describe.ts";
import { conditionsOf, type RunFlags } from "./flags.ts";
import { type ReplayFlags, replayOf } from "./replay-flags.ts";
import { newRunPath } from "./run-path.ts";
import { showDryRun } from "./show-estimate.ts";
import { showRun } from "./show-run.ts";
import { type Watching, watched } from "./watch.ts";

interface BenchFlags extends RunFlags, ReplayFlags {
  trials?: number;
  set?: [string, string][];
  describe?: boolean;
  maxMinutes?: number;
  resume?: string | true;
  html?: string;
}

/** What the command line asks for. A resumed run needs none of it, but must agree with whatever is given. */
function askedFor(family: string | undefined, flags: BenchFlags): Partial<RunRequest> {
  const { providers, trials, seed, maxUsd, maxMinutes, vantage } = flags;
  return {
    family: family === undefined ? undefined : (findFamily(family, BENCHMARK_FAMILIES).id as BenchmarkFamily),
    parameters: Object.fromEntries(flags.set ?? []),
    replay: replayOf(flags),
    conditions: conditionsOf(flags),
    ...{ providers, trials, seed, maxUsd, maxMinutes, vantage },
  };
}

function needFamily({ family }: Partial<RunRequest>): RunRequest["family"] {
  if (family === undefined) throw new UsageError(`Name a family: ${BENCHMARK_FAMILIES.join(", ")}.`);
  return family;
}

async function carryOut(path: string, flags: BenchFlags, work: (watching: Watching) => Promise<Run>): Promise<void> {
  const { html } = flags;
  if (html !== undefined && resolve(html) === resolve(path))
    throw new UsageError("Give --html and --out different files.");
  if (html !== undefined) await checkWritable(html, true);
  const record = await watched(new BenchProgress(), work);
  showRun(record, path, flags.json);
  if (html === undefined) return;
  await writeWhole(html, await htmlPage(record));
  console.error(`Page written to ${html}`);
}

export async function bench(family: string | undefined, flags: BenchFlags): Promise<void> {
  const asked = askedFor(family, flags);
  if (flags.describe) return describeFamily(findFamily(needFamily(asked)), flags.json);
  const config = await loadConfig(flags.config);

  if (flags.resume !== undefined) {
    const path = flags.resume === true ? flags.out : flags.resume;
    if (path === undefined) throw new UsageError("Say which run to complete: --resume FILE.");
    if (flags.out !== undefined && resolve(flags.out) !== resolve(path)) {
      throw new UsageError("A resumed run stays in its own file. Leave out --out.");
    }
    if (flags.profiles !== undefined) throw new UsageError("Only a measured run is resumed. Leave out --profiles.");
    if (flags.dryRun) throw new UsageError("--dry-run estimates a new run. Leave out --resume, or use --max-usd.");
    return carryOut(path, flags, (watching) => resume(path, asked, { config, ...watching }));
  }

  const request = { ...asked, family: needFamily(asked), providers: flags.providers ?? [] };
  if (request.providers.length === 0) throw new UsageError("Name the providers: --providers a,b or --providers all.");
  const out = flags.out ?? newRunPath(request.family);
  const options = { config, profilesPath: flags.profiles, out, overwrite: flags.overwrite };
  if (flags.dryRun) return showDryRun(request, await estimate(request, { ...options, quote: true }), flags.json);
  return carryOut(out, flags, (watching) => run(request, { ...options, ...watching }));
}
