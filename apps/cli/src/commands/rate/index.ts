import { type Command, InvalidArgumentError, Option } from "commander";
import { commaList, positiveNumber } from "../../usage.ts";
import type { RateFlags } from "./rate.ts";

const HELP = `
A vote has two sides (a and b, left and right, or model_a and model_b) and a
winner: a side, tie, both-bad or the winner's name. With a voter or worker
column, intervals allow for one person's votes being alike.

Examples:
  arena rate votes.csv
  arena rate battles.jsonl --json
  arena rate games.csv --a home --b away --winner won_by
  arena rate pairs.csv --winner-values 1,0,0.5
  arena rate battles.csv --anchor gpt-4=1200 --cluster prompt_id
  arena rate battles.csv --covariate length_a,length_b --side-advantage
  gzip -dc votes.csv.gz | arena rate -`;

function addCovariate(text: string, earlier: RateFlags["covariate"] = []): RateFlags["covariate"] {
  const [a = "", b, ...rest] = commaList(text);
  if (rest.length > 0)
    throw new InvalidArgumentError("Give one column, or the two sides' columns. Repeat the flag for more.");
  return [...earlier, b === undefined ? a : [a, b]];
}

function anchorOf(text: string): RateFlags["anchor"] {
  const [, name, rating] = /^(.+)=(-?\d+(?:\.\d+)?)$/.exec(text) ?? [];
  return name === undefined ? { name: text, rating: 1000 } : { name, rating: Number(rating) };
}

export function register(program: Command): void {
  program
    .command("rate")
    .description("Bradley-Terry and Elo ratings from a file of pairwise votes")
    .argument("<file>", "CSV, JSON Lines or a JSON array; - reads standard input")
    .option("--a <column>", "the first side's column")
    .option("--b <column>", "the second side's column")
    .option("--winner <column>", "the outcome's column")
    .option(
      "--winner-values <first,second[,tie]>",
      "the cells that mean a win for each side, and a tie: 1,0",
      commaList,
    )
    .option("--voter <column>", "the voter's column")
    .option("--no-voter", "take all votes as independent")
    .addOption(
      new Option(
        "--cluster <column>",
        "cluster intervals by this column, such as a prompt's id, in place of the voter",
      ).conflicts("voter"),
    )
    .option("--weight <column>", "how much each vote counts: any number from 0 up")
    .option(
      "--anchor <name[=rating]>",
      "fix one item's rating (default: 1000), and measure the rest against it",
      anchorOf,
    )
    .option(
      "--covariate <column[,column]>",
      "allow for a number that favours the first side, or for each side's own; may repeat",
      addCovariate,
    )
    .option("--side-advantage", "allow for the advantage of being the first side")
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
