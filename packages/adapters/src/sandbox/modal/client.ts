import { AsyncLocalStorage } from "node:async_hooks";
import type { App, ModalClient, ModalClientParams } from "modal";
import type { AdapterInfo, Call, Env } from "../../contracts/adapter.ts";
import { sdkProblems } from "../../support/sdk.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import { type ErrorFacts, NEVER_CONNECTED } from "../cloud/failure.ts";
import { endpointFrom, IDLE_MS, sdkLabel, variable } from "../cloud/settings.ts";

const SDK = { name: "modal", version: "0.11.2" };
/** By gRPC status code, from 0. */
const HTTP_STATUS = [200, 499, 500, 400, 408, 404, 409, 403, 429, 400, 409, 400, 501, 500, 503, 500, 401];

function read(error: unknown): ErrorFacts {
  const { name, code, message = "" } = Object(error) as Partial<Error> & { code?: unknown };
  if (name === "NotFoundError") return { status: 404 };
  // gRPC gives its own failure to connect the code of a server that is unavailable.
  if (NEVER_CONNECTED.test(message)) return {};
  if (message.startsWith("Deadline exceeded")) return { failureClass: "timeout" };
  return { status: typeof code === "number" ? HTTP_STATUS[code] : undefined };
}

const callSignal = new AsyncLocalStorage<AbortSignal>();

/** The SDK ignores its `maxRetries` and takes no signal, but each control call passes through here first. */
const oneAttempt: NonNullable<ModalClientParams["grpcMiddleware"]>[number] = async function* (call, options) {
  // Calls share one request for a token, so no caller's signal may cancel it.
  if (call.method.path.endsWith("/AuthTokenGet")) return yield* call.next(call.request, options);
  const steered = { ...options, retries: 0, signal: options.signal ?? callSignal.getStore() };
  return yield* call.next(call.request, steered);
};

/** The SDK ignores its `endpoint` too: its constructor reads such settings from the process's environment. */
function withProcessEnv<T>(settings: Record<string, string>, construct: () => T): T {
  const before = Object.keys(settings).map((name) => [name, process.env[name]] as const);
  Object.assign(process.env, settings);
  try {
    return construct();
  } finally {
    for (const [name, value] of before) {
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    }
  }
}

export function modalClient(env: Env, appName: string) {
  const endpoint = endpointFrom(env, "MODAL_SERVER_URL", "https://api.modal.com:443");
  const info: AdapterInfo = {
    id: "modal",
    name: "Modal",
    mode: "live",
    isolation: "gVisor, by default",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [
      ...endpoint.notes,
      "Modal's `cpu` is set to the number of vCPUs, which is what a guest then sees. Modal bills each as a physical core.",
      "Modal is capped at the size asked for, like the others. Uncapped it can burst: StarSling saw a gain of 18% to 21% from a limit of twice the request.",
      ...(Number.parseInt(process.versions.node, 10) < 22 ? ["The Modal SDK asks for Node.js 22 or later."] : []),
      "The Modal SDK retries the calls that start and follow a command, under one command id, and cannot be told not to.",
    ],
    secretVariables: ["MODAL_TOKEN_ID", "MODAL_TOKEN_SECRET"],
  };
  const problems = () => [...missingVariables(env, info.secretVariables), ...endpoint.problems, ...sdkProblems(SDK)];

  async function open() {
    const { ModalClient } = await import("modal");
    info.sdk = sdkLabel(SDK);
    const settings = {
      MODAL_SERVER_URL: endpoint.url,
      MODAL_SANDBOX_CHANNEL_IDLE_TIMEOUT: String(IDLE_MS / 1000),
      MODAL_SANDBOX_V2: "1",
    };
    const params: ModalClientParams = {
      tokenId: variable(env, "MODAL_TOKEN_ID"),
      tokenSecret: variable(env, "MODAL_TOKEN_SECRET"),
      environment: variable(env, "MODAL_ENVIRONMENT"),
      maxThrottleWaitSecs: 0,
      grpcMiddleware: [oneAttempt],
      logLevel: "error",
    };
    return { modal: withProcessEnv(settings, () => new ModalClient(params)), app: undefined as App | undefined };
  }

  const client = new CloudClient({ info, env, problems, open, read });

  /** Like the client's `use`, with the app looked up and the signal applied to every control call. */
  const use = <T>(call: Call, work: (modal: ModalClient, app: App) => Promise<T>) =>
    client.use(call, (connection) =>
      callSignal.run(call.signal, async () => {
        connection.app ??= await connection.modal.apps.fromName(appName, { createIfMissing: true });
        return work(connection.modal, connection.app);
      }),
    );

  return { info, problems, client, use };
}

export type ModalApi = ReturnType<typeof modalClient>;
