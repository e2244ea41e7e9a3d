import { type Command, Option } from "commander";
import { configFlag, jsonFlag } from "../../flags.ts";
import { commaList } from "../../usage.ts";
import { withQuantityFlag, withRequireFlag, withUsageFlags } from "../../usage-flags.ts";
import type { CalibrateFlags } from "./calibrate.ts";
import type { LeaderboardFlags } from "./leaderboard.ts";
import type { PlanFlags } from "./plan.ts";
import type { ProfileFlags } from "./profiles-flag.ts";

const profilesFlag = () => new Option("--profiles <file>", "use your own profiles, as `arena calibrate` writes them");
const examples = (...lines: string[]) => `\nExamples:\n${lines.map((line) => `  ${line}`).join("\n")}`;

export function register(program: Command): void {
  withRequireFlag(program.command("leaderboard"))
    .summary("show the simulated composite of speed, reliability and cost")
    .description(
      "Show the composite over the nine workloads. It is always simulated, from published figures. " +
        "For a measured one, run `arena bench catalog`.",
    )
    .option("--workload <id>", "show one workload's times, cost and score in the table")
    .addOption(profilesFlag())
    .addOption(jsonFlag())
    .addHelpText(
      "after",
      examples(
        "arena leaderboard",
        "arena leaderboard --workload next-build",
        "arena leaderboard --require pause,docker",
        "arena leaderboard --profiles mine.json",
      ),
    )
    .action(async (flags: LeaderboardFlags) => (await import("./leaderboard.ts")).showLeaderboard(flags));

  program
    .command("providers")
    .summary("list the simulator's providers, or show one's features, limits and sources")
    .description(
      "List the providers that the simulator knows. With an id, show its features, limits and figures, each with its source.",
    )
    .argument("[id]", "a provider's id")
    .addOption(profilesFlag())
    .addOption(jsonFlag())
    .addHelpText("after", examples("arena providers", "arena providers e2b", "arena providers --json"))
    .action(async (id: string | undefined, flags: ProfileFlags) =>
      (await import("./providers.ts")).showProviders(id, flags),
    );

  program
    .command("calibrate")
    .summary("fit the simulator's profiles to measured runs")
    .description(
      "Fit profiles to measured runs, Arena's or ComputeSDK's, for use with --profiles. Recent runs weigh more.",
    )
    .argument("<files...>", "runs of tti, exec, dev-build or catalog, or races")
    .requiredOption("--out <file>", "where to write the profiles; only a profiles file is replaced")
    .addOption(jsonFlag())
    .addHelpText(
      "after",
      examples(
        "arena calibrate runs/*.json --out mine.json",
        "arena race cold-start --providers e2b,daytona --profiles mine.json",
      ),
    )
    .action(async (files: string[], flags: CalibrateFlags) =>
      (await import("./calibrate.ts")).calibrateFiles(files, flags),
    );

  const plan = withUsageFlags(
    program.command("plan").option("--trace <path>", "bill the sessions in your agent's log, or in a folder of logs"),
  );
  withQuantityFlag(plan, "concurrency", "--concurrency <n>", "the same as --peak-concurrency");
  withQuantityFlag(plan, "vcpu", "--vcpu <n>", "vCPUs (default: 2)");
  withQuantityFlag(plan, "memoryGiB", "--memory <size>", "memory: 4, 4GiB or 512MiB (default: 4GiB)");
  withRequireFlag(plan)
    .summary("see next month's bill on every provider, from your agent's logs or typed usage")
    .description(
      "Bill your sessions on every provider, kept running and paused, with the fee of the plan that they need. " +
        "It needs no account, and sends nothing. Rates in the configuration replace list prices.",
    )
    .option("--region <name>", "a region that you pin, in the vendor's own words, such as us-east or fra1")
    .option("--providers <ids>", "only these, with commas between them (default: all)", commaList)
    .option("--details", "show each provider's rates and whole sum")
    .addOption(configFlag())
    .addOption(profilesFlag())
    .addOption(jsonFlag())
    .addHelpText(
      "after",
      examples(
        "arena plan --trace ~/.claude/projects --sessions-per-month 50k",
        "arena plan --sessions-per-day 5000 --session-length 20s --calls-per-session 3",
        "arena plan --session-length 2h --cpu-use 5% --pause-after 30s --linger 15m",
        "arena plan --require pause,gpu",
        "arena plan --session-length 70s --providers namespace,e2b --details",
      ),
    )
    .action(async (flags: PlanFlags) => (await import("./plan.ts")).showPlan(flags));
}
