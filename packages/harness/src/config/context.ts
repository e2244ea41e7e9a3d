import { resolve } from "node:path";
import type { Env } from "@arena/adapters";
import type { Ledger } from "./ledger.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import type { HarnessOptions } from "./request.ts";
import { type Config, configSchema } from "./schema.ts";
import { Session } from "./session.ts";

export interface Context {
  env: Env;
  config: Config;
  /** Read it with `ledgerOf`, which opens the file ledger when the caller gave none. */
  ledger?: Ledger;
  dataDir: string;
  session: Session;
  limits: Required<Limits>;
  signal: AbortSignal;
}

export function dataDirOf({ dataDir, env = process.env }: Pick<HarnessOptions, "dataDir" | "env"> = {}): string {
  return resolve(dataDir ?? (env.ARENA_DATA_DIR || ".arena"));
}

export function contextOf(options: HarnessOptions): Context {
  return {
    env: options.env ?? process.env,
    config: options.config ?? configSchema.parse({}),
    ledger: options.ledger,
    dataDir: dataDirOf(options),
    session: options.session ?? new Session(),
    limits: { ...DEFAULT_LIMITS, ...options.limits },
    signal: options.signal ?? new AbortController().signal,
  };
}

/** For work that loads adapters. They are closed afterwards, unless the caller's session holds them. */
export async function withContext<T>(options: HarnessOptions, work: (context: Context) => Promise<T>): Promise<T> {
  const context = contextOf(options);
  try {
    return await work(context);
  } finally {
    if (!options.session) await context.session.close();
  }
}
