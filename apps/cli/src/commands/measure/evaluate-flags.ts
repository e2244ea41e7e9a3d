import { type Command, InvalidArgumentError } from "commander";
import { commaList, positiveInteger, positiveNumber } from "../../usage.ts";
import { withRequireFlag, withUsageFlags } from "../../usage-flags.ts";
import { withRunFlags } from "./flags.ts";
import { withReplayFlags } from "./replay-flags.ts";

const HELP = `
It runs your own work, or else start-up, calls and the nine workloads, until the answer is settled and failures have been
looked for. The answer is a provider, a trade-off, "equal", or "too close to call" with what would settle it. The usage flags,
such as --sessions-per-day and --peak-concurrency, describe your use for the bill and the limits, and create nothing.

Examples:
  ARENA_LIVE=1 arena evaluate --providers e2b,daytona --max-minutes 20 --max-usd 5
  ARENA_LIVE=1 arena evaluate --providers e2b,daytona,modal --repo . --setup "npm ci" --command "npm test"
  ARENA_LIVE=1 arena evaluate --providers e2b --sizes 1x2,2x4,4x8 --repo . --trace session.jsonl
  ARENA_LIVE=1 arena evaluate --resume evaluation.html --max-minutes 10
  ARENA_LOCAL_EXEC=1 arena evaluate --providers bubblewrap,gvisor --max-minutes 2 --workloads hash-chain`;

function optionalMeasures(text: string): string[] {
  const names = commaList(text);
  if (names.every((name) => ["files", "pause", "snapshot", "endurance"].includes(name))) return names;
  throw new InvalidArgumentError("Choose among files, pause, snapshot and endurance.");
}

function sizeList(text: string): { vcpu: number; memoryGiB: number }[] {
  return commaList(text).map((size) => {
    const [, vcpu, memoryGiB] = /^(\d*\.?\d+)\s*[x×]\s*(\d*\.?\d+)$/i.exec(size) ?? [];
    if (!vcpu) throw new InvalidArgumentError("Give each size as vCPUs, an x and GiB of memory, such as 1x2,2x4,4x8.");
    return { vcpu: Number(vcpu), memoryGiB: Number(memoryGiB) };
  });
}

export function registerEvaluate(program: Command): void {
  const evaluate = program
    .command("evaluate")
    .description("which provider should I use? spend a budget on finding out, and write one page")
    .option("--providers <a,b>", "two or more, which are all compared with each other", commaList)
    .option("--sizes <1x2,2x4>", "compare each provider at these vCPUs x GiB; one provider is then enough", sizeList)
    .option(
      "--max-minutes <m>",
      "the most time to spend, image builds and clean-up aside (default: 20)",
      positiveNumber,
    )
    .option(
      "--concurrency <n>",
      "sandboxes that the test holds at once on each provider (default: what the smallest account allows, up to 8)",
      positiveInteger,
    )
    .option("--creates-per-second <n>", "the fastest that trials start on one provider", positiveNumber)
    .option("--workloads <a,b>", "only these workloads (default: the catalog, or none beside your own work)", commaList)
    .option("--also <a,b>", "measure these too: files, pause, snapshot, endurance", optionalMeasures)
    .option("--crowd", "also run --peak-concurrency sessions of your work at once, inside --max-usd")
    .option("--out <file>", "the page, with the run files in a folder beside it (default: under ARENA_DATA_DIR/runs)")
    .option("--resume [page]", "continue or top up the evaluation that wrote this page, or --out, with a new budget")
    .option("--details", "also print every comparison, failure and price");
  withRequireFlag(withUsageFlags(withReplayFlags(withRunFlags(evaluate, "dollars to spend at most (default: 5)"))))
    .addHelpText("after", HELP)
    .action(async (flags) => (await import("./evaluate.ts")).evaluateProviders(flags));
}
