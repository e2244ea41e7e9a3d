import { createReadStream } from "node:fs";
import { ratingsView } from "@arena/results/internal";
import { type RateVotesOptions, rateVotes, type VoteColumns, type WinnerIs } from "@arena/results/votes";
import { style } from "../../terminal/style.ts";
import { plain, print, printJson } from "../../terminal/text.ts";
import { tableText } from "../../terminal/view.ts";
import { UsageError } from "../../usage.ts";
import { unreadable } from "../files/paths.ts";

export interface RateFlags extends VoteColumns, Pick<RateVotesOptions, "weight" | "sideAdvantage"> {
  cluster?: string;
  anchor?: { name: string; rating: number };
  covariate?: RateVotesOptions["covariates"];
  winnerIs?: WinnerIs;
  winnerValues?: string[];
  k?: number;
  intervals: boolean;
  json?: boolean;
}

async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (cause) {
    throw unreadable(file, cause);
  }
}

export async function rate(file: string, flags: RateFlags): Promise<void> {
  const { a, b, winner, voter, cluster, covariate, json, ...options } = flags;
  if ((a === undefined) !== (b === undefined)) throw new UsageError("Give --a and --b together.");
  const name = file === "-" ? "standard input" : file;
  const result = await rateVotes(bytesOf(file), {
    ...options,
    name,
    encoding: process.env.ARENA_ENCODING,
    columns: { a, b, winner, voter: cluster ?? voter },
    covariates: covariate,
  });
  if (json) return printJson(result);
  const { title, tables, method } = ratingsView(result, options);
  print(
    style("bold", title),
    ...tables.map((table) => `\n${tables.length > 1 ? `${table.title}\n` : ""}${tableText(table)}`),
    "",
    ...method.map(plain),
    ...result.warnings.map((warning) => `${style("yellow", "warning:")} ${plain(warning)}`),
  );
}
