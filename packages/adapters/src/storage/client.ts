import { setMaxListeners } from "node:events";
import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import type * as Aws from "@aws-sdk/client-s3";
import type { AdapterInfo, Call, Problem } from "../contracts/adapter.ts";
import { CloudClient } from "../sandbox/cloud/client.ts";
import { type ErrorFacts, retryAfterMs } from "../sandbox/cloud/failure.ts";
import { sdkLabel } from "../sandbox/cloud/settings.ts";
import { sdkProblems } from "../support/sdk.ts";
import type { Settings } from "./settings.ts";

const SDK = { name: "@aws-sdk/client-s3", version: "3.1194.0" };

/** S3 answers 400 to these, though the fault lies with the account. */
const NEAREST_STATUS = new Map([
  ["TooManyBuckets", 429],
  ["ExpiredToken", 401],
  ["InvalidToken", 401],
  ["InvalidTokenId", 401],
  ["AuthorizationHeaderMalformed", 401],
]);

/** One call's view of the SDK. */
export interface S3Access {
  sdk: typeof Aws;
  client: Aws.S3Client;
  /** The second argument of `client.send`. */
  options: { abortSignal: AbortSignal };
}

export function statusOf(error: unknown): number | undefined {
  return (error as Partial<Aws.S3ServiceException> | undefined)?.$metadata?.httpStatusCode;
}

function read(error: unknown): ErrorFacts {
  const { name = "", $response } = error as Partial<Aws.S3ServiceException>;
  return {
    status: NEAREST_STATUS.get(name) ?? statusOf(error),
    retryAfterMs: retryAfterMs($response?.headers?.["retry-after"]),
  };
}

async function open({ endpoint, region, pathStyle, credentials }: Settings): Promise<Omit<S3Access, "options">> {
  const sdk = await import("@aws-sdk/client-s3");
  const client = new sdk.S3Client({
    endpoint,
    region,
    forcePathStyle: pathStyle,
    // With keys given, the SDK's own search for them, which ends at the instance metadata service, never runs.
    credentials: { ...credentials },
    // Each of these would otherwise be taken from ~/.aws/config, and the mode `auto` also asks that service.
    defaultsMode: "legacy",
    retryMode: "standard",
    useFipsEndpoint: false,
    useDualstackEndpoint: false,
    maxAttempts: 1,
    // The SDK's checksums would be worked out on the clock, and not every store takes them.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    // The SDK's own agents queue past 50 requests, and open a new connection for every large upload.
    requestHandler: { httpAgent: new HttpAgent({ keepAlive: true }), httpsAgent: new HttpsAgent({ keepAlive: true }) },
  });
  return { sdk, client };
}

/** The AWS SDK, pointed at one store. */
export class Store extends CloudClient<Omit<S3Access, "options">> {
  readonly problems: () => Problem[];

  constructor(
    readonly settings: Settings,
    readonly info: AdapterInfo,
  ) {
    const problems = () => [...settings.problems, ...sdkProblems(SDK)];
    const opened = () => {
      info.sdk ??= sdkLabel(SDK);
      return open(settings);
    };
    super({ info, env: settings.env, problems, open: opened, read });
    this.problems = problems;
  }

  session<T>(call: Call, work: (session: S3Access) => Promise<T>): Promise<T> {
    // Every request that is under way listens to it.
    setMaxListeners(0, call.signal);
    return this.use(call, (opened) => work({ ...opened, options: { abortSignal: call.signal } }));
  }

  /** The SDK leaves the error's code and status out of its message. */
  override failure(error: unknown, known: ErrorFacts = {}): Error {
    const status = statusOf(error);
    if (status === undefined) return super.failure(error, known);
    const { name, message } = error as Error;
    return super.failure(new Error(`${message} (${name}, HTTP ${status})`), { ...read(error), ...known });
  }

  /**
   * The request that makes `id`. A store that answers with an error of its own has finished with the request, so one
   * look settles whether `id` exists. After a gateway's error or a cut connection it may yet arrive.
   */
  async making<T>(id: string, request: Promise<T>): Promise<T> {
    try {
      return await request;
    } catch (error) {
      const status = statusOf(error);
      throw this.failure(error, status === 500 || status === 503 || status === 507 ? { resourceId: id } : {});
    }
  }
}
