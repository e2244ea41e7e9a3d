import type * as Tigris from "@tigrisdata/storage";
import { CloudClient } from "../sandbox/cloud/client.ts";
import type { ErrorFacts } from "../sandbox/cloud/failure.ts";
import { sdkLabel } from "../sandbox/cloud/settings.ts";
import { sdkProblems } from "../support/sdk.ts";
import { PROBE_PREFIX } from "./access.ts";
import type { Store } from "./client.ts";

export const TIGRIS_SDK = { name: "@tigrisdata/storage", version: "3.21.0" };

export interface TigrisClient {
  sdk: typeof Tigris;
  config: Tigris.TigrisConfig & { forcePathStyle: boolean };
}

/** The SDK keeps only the message of a refusal, so its status is told from the words. */
const STATUS_BY_WORDS: [RegExp, number][] = [
  [/access denied|forbidden|access key|signature|not authorized/i, 403],
  [/more buckets than allowed|too many|quota|limit (exceeded|reached)/i, 429],
  [/payment|billing/i, 402],
];

function read(error: unknown): ErrorFacts {
  return { status: STATUS_BY_WORDS.find(([words]) => words.test(String(error)))?.[1] };
}

const ONE_ATTEMPT = { AWS_MAX_ATTEMPTS: "1", AWS_RETRY_MODE: "standard", AWS_DEFAULTS_MODE: "legacy" };
let priming = 0;
let saved: [string, string | undefined][] = [];

/**
 * Tigris's SDK builds an AWS client of its own, which tries three times and takes no setting for that. The client
 * is cached, and reads these variables once, at its first request. So they are set for that request alone.
 */
async function withOneAttempt(firstRequest: () => Promise<unknown>): Promise<void> {
  if (priming++ === 0) {
    saved = Object.keys(ONE_ATTEMPT).map((name) => [name, process.env[name]]);
    Object.assign(process.env, ONE_ATTEMPT);
  }
  try {
    await firstRequest();
  } finally {
    for (const [name, value] of --priming === 0 ? saved : []) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

export function tigrisClient({ settings, info, problems }: Store): CloudClient<TigrisClient> {
  const { endpoint, credentials, pathStyle, bucket, env } = settings;
  return new CloudClient({
    info,
    env,
    read,
    problems: () => [...problems(), ...sdkProblems(TIGRIS_SDK)],
    async open() {
      const sdk = await import("@tigrisdata/storage");
      const config = { endpoint, ...credentials, forcePathStyle: pathStyle };
      await withOneAttempt(() => sdk.list({ prefix: PROBE_PREFIX, limit: 1, config: { ...config, bucket } }));
      info.sdk = [info.sdk, sdkLabel(TIGRIS_SDK)].filter(Boolean).join(", ");
      return { sdk, config };
    },
  });
}
