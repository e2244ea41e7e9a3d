import { type Command, Option } from "commander";
import { positiveNumber } from "../../usage.ts";
import type { RateFlags } from "./rate.ts";

const HELP = `
A vote has two sides (a and b, left and right, or model_a and model_b) and a
winner: a side, tie, both-bad or the winner's name. With a voter or worker
column, intervals allow for one person's votes being alike.

Examples:
  arena rate votes.csv
  arena rate battles.jsonl --json
  arena rate games.csv --a home --b away --winner won_by
  gzip -dc votes.csv.gz | arena rate -`;

export function register(program: Command): void {
  program
    .command("rate")
    .description("Bradley-Terry and Elo ratings from a file of pairwise votes")
    .argument("<file>", "CSV, JSON Lines or a JSON array; - reads standard input")
    .option("--a <column>", "the first side's column")
    .option("--b <column>", "the second side's column")
    .option("--winner <column>", "the outcome's column")
    .option("--voter <column>", "the voter's column")
    .option("--no-voter", "take all votes as independent")
    .addOption(
      new Option("--winner-is <kind>", "what a winner means when an item is named like a side").choices([
        "side",
        "name",
      ]),
    )
    .option("--k <number>", "Elo's K, the most that one vote moves a rating (default: 24)", positiveNumber)
    .option("--no-intervals", "skip intervals, which are limited to 2,000 items")
    .option("--json", "print JSON")
    .addHelpText("after", HELP)
    .action(async (file: string, flags: RateFlags) => (await import("./rate.ts")).rate(file, flags));
}
