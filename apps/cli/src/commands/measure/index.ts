import { type Command, InvalidArgumentError } from "commander";
import { configFlag, jsonFlag } from "../../flags.ts";
import { commaList, positiveInteger, positiveNumber } from "../../usage.ts";
import { registerEvaluate } from "./evaluate-flags.ts";
import { withRunFlags } from "./flags.ts";
import { withReplayFlags } from "./replay-flags.ts";

const WARM = ["--warm", "create and ready each sandbox before the clock starts"] as const;

const RACE_HELP = `
Total time is provision, plus cold start, plus execution. A side that does not verify cannot win.

Examples:
  arena race hash-chain --providers e2b,daytona --seed demo
  ARENA_LOCAL_EXEC=1 arena race npm-install --providers local
  ARENA_LOCAL_EXEC=1 arena race metadata-storm --providers bubblewrap,gvisor
  ARENA_LIVE=1 arena race cold-start --providers e2b,daytona --max-usd 0.50`;

const BENCH_HELP = `
Families: exec, tti, dev-build, catalog, replay, endurance, files, pause, snapshot, storage, fork, browser-start,
browser-actions, gateway.
Trials are saved as they end. --describe lists a family's procedure and what --set can change.

Examples:
  arena bench tti --providers all
  ARENA_LOCAL_EXEC=1 arena bench exec --providers bubblewrap,gvisor --trials 20 --html exec.html
  ARENA_LIVE=1 arena bench tti --providers e2b,daytona --set launch=sequential --max-usd 2 --out tti.json
  ARENA_LIVE=1 arena bench replay --providers e2b,daytona --repo . --setup "npm ci" --command "npm test"
  ARENA_LOCAL_EXEC=1 arena bench replay --providers bubblewrap,gvisor --repo . --trace last-run.jsonl
  ARENA_LIVE=1 arena bench --resume tti.json`;

function setting(text: string, earlier: [string, string][] = []): [string, string][] {
  const at = text.indexOf("=");
  if (at < 1) throw new InvalidArgumentError("Give name=value, such as launch=sequential.");
  return [...earlier, [text.slice(0, at).trim(), text.slice(at + 1)]];
}

export function register(program: Command): void {
  const race = program
    .command("race")
    .description("race two providers on one verified workload, or run one alone")
    .argument("<workload>", "one that `arena workloads` lists")
    .requiredOption("--providers <a,b>", "one provider or two", commaList)
    .option("--out <file>", "also write the run file")
    .option(...WARM);
  withRunFlags(race)
    .addHelpText("after", RACE_HELP)
    .action(async (workload, flags) => (await import("./race.ts")).race(workload, flags));

  const bench = program
    .command("bench")
    .description("measure a benchmark family, and write a run file")
    .argument("[family]", "which benchmark")
    .option("--providers <a,b>", 'provider names, or "all"', commaList)
    .option("--trials <n>", "for each provider, and each workload or variant (default: the family's)", positiveInteger)
    .option(
      "--concurrency <n>",
      "the most trials at once on one provider (default: the family's, lowered to fit a new account)",
      positiveInteger,
    )
    .option("--creates-per-second <n>", "the fastest that trials start on one provider", positiveNumber)
    .option("--set <name=value>", "one of the family's parameters; may be repeated", setting)
    .option("--describe", "show the family's procedure and parameters, and run nothing")
    .option("--max-minutes <m>", "stop after this long; image builds and clean-up are outside it", positiveNumber)
    .option("--out <file>", "the run file (default: a new one under ARENA_DATA_DIR/runs)")
    .option("--resume [file]", "complete the unfinished run in this file, or in --out; a higher --trials tops it up")
    .option("--html <file>", "also write the report as one self-contained page")
    .option(...WARM);
  withRunFlags(withReplayFlags(bench))
    .addHelpText("after", BENCH_HELP)
    .action(async (family, flags) => (await import("./bench.ts")).bench(family, flags));

  registerEvaluate(program);

  program
    .command("suite")
    .description("run a suite from the configuration file, one run file a benchmark")
    .argument("<name>", "a key of `suites`")
    .option("--out <folder>", "where the run files go (default: ARENA_DATA_DIR/runs)")
    .option("--vantage <label>", "where this machine stands, for the record")
    .option("--dry-run", "estimate the bill, and create nothing")
    .addOption(configFlag())
    .addOption(jsonFlag())
    .addHelpText("after", "\nExample:\n  ARENA_LIVE=1 arena suite nightly --out results")
    .action(async (name, flags) => (await import("./suite.ts")).suite(name, flags));
}
