import { type Command, Option } from "commander";
import { nonNegativeNumber } from "../../usage.ts";

const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

export function register(program: Command): void {
  program
    .command("score")
    .summary("recompute a report from raw trials")
    .description("Score Arena run files and journals, ComputeSDK result files, or a CSV of provider and milliseconds.")
    .argument("<file...>", "files to score, each on its own")
    .addOption(
      new Option("--rules <name>", "whose statistics to apply").choices(["arena", "computesdk"]).default("arena"),
    )
    .option("--view <metric>", "for exec: rank by callMs, sessionMs or latencyMs")
    .addOption(new Option("--statistic <name>", "for exec and timings: what ranks").choices(["median", "mean", "p95"]))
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

  program
    .command("verify")
    .summary("check that a file's figures follow from its trials")
    .description("Recompute every figure that a file states. Exits 1, naming the provider and figure, if one differs.")
    .argument("<file...>", "Arena run files or ComputeSDK result files")
    .option("--json", "print one verdict a line")
    .addHelpText("after", examples("arena verify results/*.json"))
    .action(async (files, flags) => (await import("./verify.ts")).verify(files, flags));

  program
    .command("trend")
    .summary("pool runs over time, and say where the next should fall")
    .description("Pool runs of one family, mode and set of conditions. Intervals resample whole runs.")
    .argument("<file...>", "the runs, in any order")
    .option("--json", "print JSON")
    .addHelpText("after", examples("arena trend results/tti/*.json"))
    .action(async (files, flags) => (await import("./trend.ts")).showTrend(files, flags));

  program
    .command("compare")
    .summary("fail when a new run is slower than an old one")
    .description("Exit 1 only for a slowdown that is both significant and over the threshold.")
    .argument("<old>", "the baseline")
    .argument("<new>", "the run to judge")
    .option(
      "--threshold <percent>",
      "the slowdown to tolerate",
      (text) => nonNegativeNumber(text.replace(/%$/, "")),
      10,
    )
    .option("--metric <name>", "the metric to compare (default: the family's headline)")
    .option("--json", "print JSON")
    .addHelpText("after", examples("arena compare baseline.json today.json --threshold 5"))
    .action(async (old, fresh, flags) => (await import("./compare.ts")).showComparison(old, fresh, flags));
}
