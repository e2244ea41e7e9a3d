import { createReadStream } from "node:fs";
import { type RateVotesOptions, rateVotes, type VoteColumns, type WinnerIs } from "@arena/results/votes";
import { print, printJson } from "../../terminal/text.ts";
import { UsageError } from "../../usage.ts";
import { ratingsText } from "./ratings-text.ts";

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

const REASONS = new Map([
  ["ENOENT", "there is no such file. Check the path"],
  ["EISDIR", "it is a folder. Name a file in it"],
  ["EACCES", "permission was denied. Check the file's permissions"],
]);

async function* bytesOf(file: string): AsyncGenerator<Uint8Array> {
  try {
    yield* file === "-" ? process.stdin : createReadStream(file);
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new UsageError(`Cannot read ${file}: ${REASONS.get(code) ?? message}.`, { cause });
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
  if (json) printJson(result);
  else print(ratingsText(result, options));
}
