import type { Agent } from "node:http";
import type { Runloop } from "@runloop/api-client";
import type { AdapterInfo, Call, Env } from "../../contracts/adapter.ts";
import { sdkProblems } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import { retryAfterMs } from "../cloud/failure.ts";
import { endpointFrom, IDLE_MS, SECOND_SHELL, sdkLabel, variable } from "../cloud/settings.ts";

const SDK = { name: "@runloop/api-client", version: "1.32.0" };
const KEY = "RUNLOOP_API_KEY";
/** Past any deadline of ours. The SDK's own is 30 seconds. */
const REQUEST_MS = 60 * 60_000;

export type RunloopClient = CloudClient<{ runloop: Runloop; agent: Agent }>;

/** The SDK never removes its listeners, so each request gets a signal of its own. */
export function once({ signal }: Call): Call {
  return { signal: AbortSignal.any([signal]) };
}

export function statusOf(error: unknown): number | undefined {
  return (error as { status?: number } | undefined)?.status;
}

export function runloopClient(env: Env) {
  const endpoint = endpointFrom(env, "RUNLOOP_BASE_URL", "https://api.runloop.ai");
  const problems = () => [...sdkProblems(SDK), ...missingVariables(env, [KEY]), ...endpoint.problems];
  const info: AdapterInfo = {
    id: "runloop",
    name: "Runloop",
    mode: "live",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [...endpoint.notes, "Starts and long commands are awaited by long polling, over HTTP/1.1.", SECOND_SHELL],
    secretVariables: [KEY],
  };
  const client: RunloopClient = new CloudClient({
    info,
    env,
    problems,
    async open() {
      const { Runloop } = await import("@runloop/api-client");
      const { Agent } = /^https:/i.test(endpoint.url) ? await import("node:https") : await import("node:http");
      const agent: Agent = new Agent({ keepAlive: true, timeout: IDLE_MS });
      info.sdk = sdkLabel(SDK);
      const transport = { http2: false, httpAgent: agent, maxRetries: 0, timeout: REQUEST_MS };
      return { runloop: new Runloop({ bearerToken: variable(env, KEY), baseURL: endpoint.url, ...transport }), agent };
    },
    read: (error) => ({
      status: statusOf(error),
      retryAfterMs: retryAfterMs((error as { headers?: Record<string, string> } | undefined)?.headers?.["retry-after"]),
    }),
  });
  return { info, problems, client };
}
