import { type Command, Option } from "commander";
import { commaList, nonNegativeNumber, positiveInteger } from "../../usage.ts";

const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

/** Adds the flags that say how to read a CSV of timings. */
function withColumns(command: Command): Command {
  return command
    .option("--provider-column <title>", "in a CSV: the column that names the provider")
    .option("--time-column <title>", "in a CSV: the column to score")
    .option("--unit <unit>", "in a CSV: the times' unit (ns, us, ms, s, min or h), or the column that gives it")
    .option("--failure-column <titles>", "in a CSV: columns that say whether a trial failed", commaList)
    .option("--success-values <cells>", "in a CSV: the cells of that column that mark success", commaList)
    .option("--ignore-columns <titles>", "in a CSV: columns to leave unread", commaList);
}

function withFormats(command: Command): Command {
  return command
    .addOption(new Option("--format <name>", "what to print").choices(["table", "json", "markdown"]).default("table"))
    .addOption(new Option("--json", "print JSON").conflicts("format"));
}

export function register(program: Command): void {
  const score = program
    .command("score")
    .summary("recompute a report from raw trials")
    .description("Score results from Arena, ComputeSDK, StarSling or hyperfine, or a CSV of providers and times.")
    .argument("<file...>", "files or folders; each file is scored on its own")
    .addOption(
      new Option("--rules <name>", "whose statistics to apply").choices(["arena", "computesdk"]).default("arena"),
    )
    .option("--view <metric>", "the metric that ranks, such as exec's sessionMs or real-tasks' buildMs")
    .addOption(new Option("--statistic <name>", "where a time ranks: its statistic").choices(["median", "mean", "p95"]))
    .option("--weights <list>", "for the catalog: the weights of speed, reliability and cost, as 0.5,0.3,0.2")
    .option("--details", "show the minor metrics too")
    .addOption(
      new Option("--format <name>", "what to print; html, svg and badge take one file")
        .choices(["table", "json", "csv", "markdown", "html", "svg", "badge"])
        .default("table"),
    )
    .addOption(new Option("--json", "print one report a line, in argument order").conflicts("format"))
    .option("--provider <name>", "whom a badge is for (default: the leader)")
    .addHelpText(
      "after",
      examples(
        "arena score run.json",
        "arena score 2026-03-17.json --rules computesdk",
        "arena score run.json --format html > report.html",
      ),
    )
    .action(async (files, flags) => (await import("./score.ts")).score(files, flags));
  withColumns(score);

  program
    .command("verify")
    .summary("check that a file's figures follow from its trials")
    .description("Recompute every figure that a file states. Exits 1, naming the provider and figure, if one differs.")
    .argument("<file...>", "files or folders of results from Arena, ComputeSDK, StarSling or hyperfine")
    .option("--json", "print one verdict a line")
    .addHelpText("after", examples("arena verify results/"))
    .action(async (files, flags) => (await import("./verify.ts")).verify(files, flags));

  const trend = program
    .command("trend")
    .summary("pool runs over time, and say where the next should fall")
    .description("Pool runs of one family, mode and set of conditions. Intervals resample whole runs.")
    .argument("<file...>", "files or folders of runs, in any order")
    .option("--last <runs>", "pool only this many of the latest runs (default: all)", positiveInteger)
    .addHelpText("after", examples("arena trend results/tti --last 14"))
    .action(async (files, flags) => (await import("./trend.ts")).showTrend(files, flags));
  withColumns(withFormats(trend));

  const compare = program
    .command("compare")
    .summary("fail when a new run is slower or less reliable than before")
    .description(
      "Exit 1 for a significant slowdown over the threshold, a significant fall in success rate, a provider that no longer succeeds or is missing, and when nothing could be tested.",
    )
    .argument("<old>", "the baseline: a run, or a folder of earlier runs, which allows for day-to-day change")
    .argument("<new>", "the run to judge")
    .option(
      "--threshold <percent>",
      "the slowdown to tolerate",
      (text) => nonNegativeNumber(text.replace(/%$/, "")),
      10,
    )
    .option("--metric <name>", "the metric to compare (default: the family's headline)")
    .addOption(new Option("--statistic <name>", "what to gate on").choices(["median", "mean", "p95"]).default("median"))
    .option("--providers <ids>", "the providers to judge, with commas between them (default: all)", commaList)
    .option("--across-commits", "for replays: compare the same commands though the repository has changed")
    .addHelpText(
      "after",
      examples(
        "arena compare baseline.json today.json --threshold 5",
        "arena compare runs/ today.json --providers e2b --statistic p95 --format markdown",
        "arena compare main.json branch.json --across-commits",
      ),
    )
    .action(async (old, fresh, flags) => (await import("./compare.ts")).showComparison(old, fresh, flags));
  withColumns(withFormats(compare));
}
