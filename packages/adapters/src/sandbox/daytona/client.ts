import type { Daytona, DaytonaError } from "@daytona/sdk";
import type { AdapterInfo, Call, Env } from "../../contracts/adapter.ts";
import { sdkProblems } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import { type ErrorFacts, retryAfterMs } from "../cloud/failure.ts";
import { endpointFrom, SECOND_SHELL, sdkLabel, variable } from "../cloud/settings.ts";
import { openPools, type RequestScope, requestScope, steerRequests } from "./transport.ts";

const SDK = { name: "@daytona/sdk", version: "0.227.3" };

export interface Connection {
  daytona: Daytona;
  Image: typeof import("@daytona/sdk").Image;
  pools: RequestScope["pools"];
}

function read(error: unknown): ErrorFacts {
  const { statusCode, headers } = Object(error) as Partial<DaytonaError>;
  // The header is named after the limit that was hit, such as `Retry-After-sandbox-create`.
  const waits = Object.entries(headers ?? {}).flatMap(([name, value]) =>
    /^retry-after\b/i.test(name) ? (retryAfterMs(value) ?? []) : [],
  );
  return { status: statusCode, retryAfterMs: waits.length > 0 ? Math.max(...waits) : undefined };
}

export function daytonaClient(env: Env) {
  const endpoint = endpointFrom(env, "DAYTONA_API_URL", "https://app.daytona.io/api");
  // Without one, Daytona takes the organisation's default region, the only one where a new account has quota.
  const target = variable(env, "DAYTONA_TARGET");
  const info: AdapterInfo = {
    id: "daytona",
    name: "Daytona",
    mode: "live",
    isolation: "container, by default",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [
      ...endpoint.notes,
      "Daytona may serve a stock snapshot from a warm pool, but never one built in the account. It merges stderr into stdout.",
      "The Daytona SDK hears of a start over a WebSocket, and polls once a second in case it misses the event.",
      "Daytona's tiers 1 and 2 may reach only an allow list of hosts.",
      SECOND_SHELL,
    ],
    secretVariables: ["DAYTONA_API_KEY"],
  };
  const problems = () => [...missingVariables(env, info.secretVariables), ...endpoint.problems, ...sdkProblems(SDK)];

  async function open(): Promise<Connection> {
    const { Daytona, Image } = await import("@daytona/sdk");
    info.sdk = sdkLabel(SDK);
    steerRequests(Daytona);
    const apiKey = variable(env, "DAYTONA_API_KEY");
    const settings = { apiKey, apiUrl: endpoint.url, target, requestTimeoutMs: 0, useDeprecatedPolling: false };
    return { daytona: new Daytona(settings), Image, pools: openPools() };
  }

  const client = new CloudClient({ info, env, problems, open, read });

  /** Like the client's `use`, with the signal and the pools applied to every request. */
  const use = <T>(call: Call, work: (connection: Connection, scope: RequestScope) => Promise<T>) =>
    client.use(call, (connection) => {
      const scope = { signal: call.signal, pools: connection.pools };
      return requestScope.run(scope, work, connection, scope);
    });

  const close = () =>
    client.close(({ daytona, pools }) => {
      for (const pool of Object.values(pools)) pool.destroy();
      return daytona[Symbol.asyncDispose]();
    });

  return { info, target, problems, client, use, close };
}

export type DaytonaClient = ReturnType<typeof daytonaClient>;
