import type * as sdk from "e2b";
import type { AdapterInfo, Env } from "../../contracts/adapter.ts";
import { sdkProblems } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import type { ErrorFacts } from "../cloud/failure.ts";
import { endpointFrom, sdkLabel, variable } from "../cloud/settings.ts";
import { watchRefusals } from "./refusals.ts";

const SDK = { name: "e2b", version: "2.52.0" };
const STATUS_OF_ERROR = new Map([
  ["AuthenticationError", 401],
  ["SandboxNotFoundError", 404],
  ["RateLimitError", 429],
]);

/** Named, because the inferred type mentions one that the SDK does not export, and so cannot be declared. */
export interface OpenedSdk extends Pick<sdk.E2B, "Sandbox" | "Template"> {
  CommandExitError: typeof sdk.CommandExitError;
  /** The SDK's typed client, for what it has no method for. */
  api: sdk.ApiClient["api"];
}

function read(error: unknown): ErrorFacts {
  if (!(error instanceof Error)) return {};
  if (error.message.startsWith("[deadline_exceeded]")) return { failureClass: "timeout" };
  // A refused build has its status only in its text.
  const quoted = /^(\d{3}): /.exec(error.message);
  const { statusCode } = error as { statusCode?: number };
  return { status: quoted ? Number(quoted[1]) : (statusCode ?? STATUS_OF_ERROR.get(error.name)) };
}

export function e2bClient(env: Env) {
  const domain = variable(env, "E2B_DOMAIN") ?? "e2b.app";
  const endpoint = endpointFrom(env, "E2B_API_URL", `https://api.${domain}`);
  const redirected = [
    endpoint,
    endpointFrom({ E2B_DOMAIN: `https://api.${domain}` }, "E2B_DOMAIN", "https://api.e2b.app"),
    endpointFrom(env, "E2B_SANDBOX_URL", `https://sandbox.${domain}`),
  ].find(({ redirectedTo }) => redirectedTo);
  const info: AdapterInfo = {
    id: "e2b",
    name: "E2B",
    mode: "live",
    isolation: "Firecracker microVM",
    endpoint: endpoint.shown,
    redirectedTo: redirected?.redirectedTo,
    notes: [
      ...(redirected?.notes ?? []),
      "E2B resumes each sandbox from its template's snapshot, and runs each command in a login shell.",
      "The E2B SDK's connection pool cannot be told to stay warm: over HTTP/1.1 it reconnects after 4 idle seconds.",
    ],
    secretVariables: ["E2B_API_KEY"],
  };
  const problems = () => [...missingVariables(env, info.secretVariables), ...endpoint.problems, ...sdkProblems(SDK)];

  async function open(): Promise<OpenedSdk> {
    const { ApiClient, CommandExitError, ConnectionConfig, E2B } = await import("e2b");
    info.sdk = sdkLabel(SDK);
    watchRefusals();
    const settings = {
      apiKey: variable(env, "E2B_API_KEY"),
      domain,
      apiUrl: endpoint.url,
      sandboxUrl: variable(env, "E2B_SANDBOX_URL"),
      retries: 0,
      requestTimeoutMs: 0,
      // E2B_DEBUG would make the SDK skip create and kill.
      debug: false,
    };
    const { Sandbox, Template } = new E2B(settings);
    return { Sandbox, Template, CommandExitError, api: new ApiClient(new ConnectionConfig(settings)).api };
  }

  return { info, problems, client: new CloudClient({ info, env, problems, open, read }) };
}

export type E2BClient = ReturnType<typeof e2bClient>["client"];
