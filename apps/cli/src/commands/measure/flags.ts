import type { Conditions } from "@arena/results";
import type { Command } from "commander";
import { configFlag, jsonFlag } from "../../flags.ts";
import { nonNegativeNumber, positiveNumber } from "../../usage.ts";

/** The flags of every command that starts a run. */
export interface RunFlags {
  providers?: string[];
  seed?: string;
  vcpu?: number;
  memory?: number;
  region?: string;
  image?: string;
  warm?: boolean;
  concurrency?: number;
  createsPerSecond?: number;
  maxUsd?: number;
  dryRun?: boolean;
  vantage?: string;
  profiles?: string;
  out?: string;
  overwrite?: boolean;
  config?: string;
  json?: boolean;
}

export function withRunFlags(command: Command, budget = "stop before the bill could pass this"): Command {
  return command
    .option("--seed <text>", "decides a simulated run, and the order of turns in a measured one (default: random)")
    .option("--vcpu <n>", "the size that every provider is asked for (default: the family's, mostly 2)", positiveNumber)
    .option("--memory <GiB>", "likewise (default: the family's, mostly 4)", positiveNumber)
    .option("--region <name>", "where every provider is asked to run (default: each provider's own)")
    .option("--image <name>", "a registry's image, for every provider that has none configured")
    .option("--max-usd <dollars>", budget, nonNegativeNumber)
    .option("--dry-run", "say what it would cost and build, and what is missing; needs no key")
    .option("--vantage <label>", "where this machine stands, for the record")
    .option("--profiles <file>", "simulate from profiles that `arena calibrate` wrote")
    .option("--overwrite", "let the output replace a file that exists")
    .addOption(configFlag())
    .addOption(jsonFlag());
}

export function conditionsOf({
  vcpu,
  memory,
  region,
  image,
  warm,
  concurrency,
  createsPerSecond,
}: RunFlags): Conditions {
  const given = { vcpu, memoryGiB: memory, region, image, warmth: warm && "warm", concurrency, createsPerSecond };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}
