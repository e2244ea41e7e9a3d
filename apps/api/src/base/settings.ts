import { isIP } from "node:net";
import { dataDirOf, isSwitchedOn } from "@arena/harness/internal";
import { z } from "zod";
import { ServerError } from "./errors.ts";
import { randomId } from "./ids.ts";

export type Env = Readonly<Record<string, string | undefined>>;

const PROXY_RANGES = ["loopback", "linklocal", "uniquelocal"];

function number(expected: string, least: number, most: number, pattern = /^\d+$/) {
  return z
    .string()
    .refine((text) => pattern.test(text) && Number(text) >= least && Number(text) <= most, expected)
    .transform(Number);
}
const list = z.string().transform((text) =>
  text
    .split(",")
    .map((item) => item.trim())
    .filter(Boolean),
);
const DECIMAL = /^(\d+\.?\d*|\.\d+)$/;

function isProxy(text: string): boolean {
  const [address = "", bits, ...rest] = text.split("/");
  const width = isIP(address) === 4 ? 32 : 128;
  const rangeFits = bits === undefined || (/^[1-9]\d*$/.test(bits) && Number(bits) <= width);
  return PROXY_RANGES.includes(text) || (isIP(address) !== 0 && rangeFits && rest.length === 0);
}

/** Whether every visitor may be given this as a link. */
function isPublicLink(text: string): boolean {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url !== undefined && /^https?:\/\//.test(text) && !url.username && !url.password;
}

/** The descriptions are the table in docs/reference/hosting.md. */
export const variablesSchema = z.object({
  HOST: z.string().default("127.0.0.1").describe("The address to listen on"),
  PORT: number("a port from 0 to 65535", 0, 65_535).default(3000).describe("The port; 0 takes a free one"),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, "a URL that starts with postgres://")
    .optional()
    .describe("`postgres://user:password@host/database`. Add `?sslmode=verify-full` for TLS"),
  ARENA_PUBLIC_URL: z
    .url({ protocol: /^https?$/, error: "the URL that visitors use, such as https://arena.example.com" })
    .optional()
    .describe("The visitors' URL. With `https`, the cookie is `Secure` and HSTS is sent"),
  ARENA_OPERATOR_NAME: z
    .string()
    .max(100, "your name or your organisation's, in up to 100 characters")
    .optional()
    .describe("Who publishes the pages"),
  ARENA_OPERATOR_CONTACT: z
    .string()
    .transform((text) => (z.email().safeParse(text).success ? `mailto:${text}` : text))
    .refine((text) => isPublicLink(text) || /^mailto:[^\s@]+@\S+$/.test(text), "an email address or an https URL")
    .optional()
    .describe("An email address or URL for corrections"),
  ARENA_REPOSITORY: z
    .string()
    .refine(isPublicLink, "the repository's web address with no password, such as https://github.com/you/arena")
    .transform((text) => text.replace(/(\.git)?\/*$/, ""))
    .optional()
    .describe("A repository that takes corrections as issues"),
  ARENA_EXAMPLES: z
    .enum(["on", "off"], "on or off")
    .default("on")
    .describe("`off` hides the example runs that empty benchmark pages show"),
  ARENA_TRUST_PROXY: list
    .refine((items) => items.every(isProxy), "your proxies' addresses or CIDR ranges with commas between, or loopback")
    .optional()
    .describe("Your proxies' addresses or CIDR ranges, or `loopback`"),
  ARENA_COOKIE_SECRET: z
    .string()
    .min(32, "at least 32 random characters")
    .optional()
    .describe(
      "32 or more characters that sign the voter cookie; generated if unset. A change makes every visitor a new voter",
    ),
  ARENA_RATE_LIMIT: z
    .enum(["on", "off"], "on or off")
    .default("on")
    .describe("`off` lifts rate limits and vote caps, for load tests"),
  ARENA_DAILY_VOTES: number("a whole number above 0", 1, 1e8)
    .optional()
    .describe("Counted votes for each voter in a UTC day, in place of 200. It holds in load tests too"),
  ARENA_MATCH_EXPIRY_HOURS: number("a number of hours from 0.5 to 8760", 0.5, 8760, DECIMAL)
    .default(24)
    .describe("How long a match with no vote is kept"),
  ARENA_DAILY_BUDGET_USD: number("an amount in dollars, such as 2.50", 0, 1e6, DECIMAL)
    .default(1)
    .describe("What live matches may cost in a UTC day"),
  ARENA_MAX_MATCHES: number("a whole number from 1 to 100", 1, 100)
    .default(2)
    .describe("Measured matches at once, across instances"),
  ARENA_MATCH_PROVIDERS: list
    .optional()
    .describe("The providers that this worker races, in place of all that are ready"),
  ARENA_LEASE_SECONDS: number("a whole number of seconds from 3 to 3600", 3, 3600)
    .default(60)
    .describe("How long a silent worker is trusted. Give every process the same"),
  ARENA_LOG_LEVEL: z
    .enum(["debug", "info", "warn", "error", "silent"], "debug, info, warn, error or silent")
    .default("info")
    .describe("`debug`, `info`, `warn`, `error` or `silent`"),
});

const DEFAULT_DAILY_VOTES = 200;
/** A vote moves Elo by under K = 24, however great the upset, so three move it by under 72. */
const DAILY_VOTES_A_PROVIDER = 3;
/** An office or a campus shares one address, so an address is allowed this many voters' worth of every limit. */
export const VOTERS_AN_ADDRESS = 5;

export type ServerSettings = ReturnType<typeof readSettings>;

/** Reads the environment. An empty variable counts as unset, and no value is repeated in an error. */
export function readSettings(env: Env) {
  const given = Object.keys(variablesSchema.shape).map((name) => [name, env[name]?.trim() || undefined]);
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given));
  if (error) {
    throw new ServerError(error.issues.map(({ path, message }) => `Set ${String(path[0])} to ${message}.`).join("\n"));
  }
  const rateLimit = data.ARENA_RATE_LIMIT === "on";
  return {
    env,
    host: data.HOST,
    port: data.PORT,
    dataDir: dataDirOf({ env }),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.ARENA_PUBLIC_URL === undefined ? undefined : new URL(data.ARENA_PUBLIC_URL),
    operator: {
      name: data.ARENA_OPERATOR_NAME ?? null,
      contact: data.ARENA_OPERATOR_CONTACT ?? null,
      repository: data.ARENA_REPOSITORY ?? null,
    },
    operatorToken: env.ARENA_OPERATOR_TOKEN?.trim(),
    /** The operator's token for commands that can read the embedded database's folder. */
    localToken: data.DATABASE_URL === undefined ? randomId() : undefined,
    examples: data.ARENA_EXAMPLES === "on",
    /** Whether this process measures, besides any other. The embedded database has no other. */
    ownWorker: data.DATABASE_URL === undefined,
    trustProxy: data.ARENA_TRUST_PROXY,
    cookieSecret: data.ARENA_COOKIE_SECRET,
    rateLimit,
    /** Counted votes a voter a day. Null for no cap. */
    dailyVotes: data.ARENA_DAILY_VOTES ?? (rateLimit ? DEFAULT_DAILY_VOTES : null),
    /** Counted votes in any 24 hours from one address that involve any one provider. */
    dailyVotesAProvider: rateLimit ? DAILY_VOTES_A_PROVIDER : null,
    matchExpiryHours: data.ARENA_MATCH_EXPIRY_HOURS,
    dailyBudgetUsd: data.ARENA_DAILY_BUDGET_USD,
    maxMatches: data.ARENA_MAX_MATCHES,
    /** The only providers that this worker races in matches. Undefined for all that are ready. */
    matchProviders: data.ARENA_MATCH_PROVIDERS,
    leaseSeconds: data.ARENA_LEASE_SECONDS,
    logLevel: data.ARENA_LOG_LEVEL,
    live: isSwitchedOn("live", env),
    local: isSwitchedOn("local", env),
  };
}

/** What to tell an operator whose pages cannot say where a correction goes. */
export function correctionsNotice({ operator }: ServerSettings): string | undefined {
  if (operator.contact || operator.repository) return undefined;
  return (
    "Provider pages have nowhere to send a correction. Before you show them in public, set ARENA_REPOSITORY or " +
    "ARENA_OPERATOR_CONTACT, and ARENA_OPERATOR_NAME."
  );
}
