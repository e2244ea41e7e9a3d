import type { AdapterInfo, Env, Problem } from "../../contracts/adapter.ts";
import { sdkProblems } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import type { ErrorFacts } from "../cloud/failure.ts";
import { endpointFrom, sdkLabel, variable } from "../cloud/settings.ts";
import { FinalError, openTransport, SDK_BASE_URL } from "./transport.ts";

const SDK = { name: "@vercel/sandbox", version: "3.9.1" };
const VARIABLES = ["VERCEL_TOKEN", "VERCEL_TEAM_ID", "VERCEL_PROJECT_ID"];

export function read(error: unknown): ErrorFacts {
  if (error instanceof FinalError) return error.reading;
  const { response } = Object(error) as { response?: Response };
  return { status: response?.ok ? undefined : response?.status };
}

/** Given a JWT, the SDK looks for a Vercel login on this machine and refreshes the token by itself. */
function tokenProblems(token = ""): Problem[] {
  if (token.split(".").length !== 3) return [];
  return [
    { cause: "VERCEL_TOKEN is an OIDC token.", remedy: "Set VERCEL_TOKEN to an access token of your Vercel account." },
  ];
}

export function vercelClient(env: Env) {
  const endpoint = endpointFrom(env, "VERCEL_API_URL", SDK_BASE_URL);
  const info: AdapterInfo = {
    id: "vercel",
    name: "Vercel Sandbox",
    mode: "live",
    isolation: "Firecracker microVM",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [
      ...endpoint.notes,
      "Vercel cuts streams after about six minutes. A cut one is taken up again, and its command is never started twice.",
    ],
    secretVariables: ["VERCEL_TOKEN"],
    variables: VARIABLES,
  };
  const problems = () => [
    ...missingVariables(env, VARIABLES),
    ...tokenProblems(env.VERCEL_TOKEN),
    ...endpoint.problems,
    ...sdkProblems(SDK),
  ];

  async function open() {
    // The SDK reads this from the process's environment alone.
    process.env.VERCEL_SANDBOX_TELEMETRY_DISABLED ||= "1";
    const { Sandbox, Snapshot } = await import("@vercel/sandbox");
    info.sdk = sdkLabel(SDK);
    const { fetch, close } = await openTransport(endpoint.url);
    const account = {
      token: variable(env, "VERCEL_TOKEN") ?? "",
      teamId: variable(env, "VERCEL_TEAM_ID") ?? "",
      projectId: variable(env, "VERCEL_PROJECT_ID") ?? "",
      fetch,
    };
    return { Sandbox, Snapshot, account, close };
  }

  return { info, problems, client: new CloudClient({ info, env, problems, open, read }) };
}

export type VercelClient = ReturnType<typeof vercelClient>["client"];
