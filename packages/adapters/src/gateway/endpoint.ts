import { Agent as PlainAgent } from "node:http";
import { Agent as SecureAgent } from "node:https";
import type { SecureContext } from "node:tls";
import { z } from "zod";
import type { Env, Problem } from "../contracts/adapter.ts";
import type { GatewayAdapter } from "../contracts/gateway.ts";
import { AdapterError, SetupError } from "../errors.ts";
import { variable } from "../sandbox/cloud/settings.ts";
import { refuse } from "../sandbox/host/requirements.ts";
import { bothEnds } from "../support/both-ends.ts";
import { redactorOf } from "../support/redact.ts";
import { exchange } from "./exchange.ts";
import type { Protocol } from "./protocols.ts";
import { trustFor } from "./trust.ts";

/** The options that every gateway takes. */
export const sharedOptions = {
  models: z.record(z.string(), z.string().min(1)).optional(),
  caFile: z.string().min(1).optional(),
};

export interface SharedOptions {
  /** The endpoint's own name for a model, by the name that a run asks for. */
  models?: Record<string, string>;
  /** The certificates to trust in place of the usual roots, as PEM or DER. */
  caFile?: string;
}

/** How one model is asked for. */
export interface Route {
  protocol: Protocol;
  baseUrl: string;
  model: string;
  key?: string;
  headers?: Record<string, string>;
  /** Laid over the protocol's body. A null takes a field out. */
  body?: Record<string, unknown>;
}

export interface GatewayDefinition {
  id: string;
  name: string;
  endpoint: string | undefined;
  redirectedTo?: string;
  control?: boolean;
  notes?: string[];
  secretVariables: string[];
  problems: Problem[];
  /** A string says why the model cannot be asked for. */
  route(model: string): Route | string;
}

const HEADERS = {
  "content-type": "application/json",
  accept: "text/event-stream",
  "accept-encoding": "identity",
  "user-agent": "arena",
};
const UNTRUSTED = /SELF_SIGNED|UNABLE_TO_(VERIFY|GET_ISSUER)/;

function headerProblems(env: Env, names: string[]): Problem[] {
  return names
    .filter((name) => /[^\x20-\x7e]/.test(variable(env, name) ?? ""))
    .map((name) => ({
      cause: `${name} holds a character that no header can carry.`,
      remedy: "Copy the key again, on one line.",
    }));
}

function classed(error: unknown, name: string, secrets: string[]): AdapterError {
  const hide = redactorOf(secrets);
  if (AdapterError.is(error)) {
    const { failureClass, message, retryAfterMs, output } = error;
    const text = bothEnds(hide(message));
    return new AdapterError(failureClass, `${name}: ${text}`, { retryAfterMs, output: output && hide(output) });
  }
  const { message, code = "" } = error as NodeJS.ErrnoException;
  if (!UNTRUSTED.test(code)) return new AdapterError("error", `${name}: ${hide(message || code)}`);
  return new AdapterError(
    "own-fault",
    `${name}: ${message}. To trust a private authority, set caFile or NODE_EXTRA_CA_CERTS.`,
  );
}

/** A gateway over HTTP/1.1 with no SDK in between, so that its times are the socket's own. */
export function streamingEndpoint(
  recipe: GatewayDefinition,
  { env, models = {}, caFile }: SharedOptions & { env: Env },
): GatewayAdapter {
  const { id, name, endpoint, control = false, notes = [], secretVariables } = recipe;
  const secrets = secretVariables.flatMap((each) => variable(env, each) ?? []);
  const problems = [...recipe.problems, ...headerProblems(env, secretVariables)];
  let secureContext: SecureContext | undefined;
  const trust = () => (secureContext ??= trustFor(caFile));

  function route(model: string): Route | string {
    const found = recipe.route(model);
    const alias = Object.hasOwn(models, model) ? models[model] : undefined;
    return typeof found === "string" || !alias ? found : { ...found, model: alias };
  }

  return {
    kind: "gateway",
    control,
    info: {
      id,
      name,
      mode: "live",
      endpoint,
      redirectedTo: recipe.redirectedTo,
      notes,
      secretVariables,
      ...(control && { unranked: "It is the direct control, not a gateway." }),
    },

    async check() {
      try {
        if (caFile) trust();
        return problems;
      } catch (error) {
        return [...problems, { cause: (error as Error).message, remedy: "Name a PEM or DER certificate file." }];
      }
    },

    load: async () => void trust(),

    resolve(model) {
      const found = route(model);
      return typeof found === "string" ? { refusal: found } : { model: found.model };
    },

    connect() {
      refuse(problems);
      const pool = { keepAlive: true, maxSockets: 1, noDelay: true };
      // A resumed TLS session would make a cold handshake look shorter than it is.
      const agent = endpoint?.startsWith("https:")
        ? new SecureAgent({ ...pool, maxCachedSessions: 0, secureContext: trust() })
        : new PlainAgent(pool);
      return {
        close: () => agent.destroy(),
        async stream(request, call) {
          const found = route(request.model);
          if (typeof found === "string") throw new SetupError(found);
          const { protocol, model } = found;
          const fields = Object.entries({ ...protocol.body({ ...request, model }), ...found.body });
          const body = JSON.stringify(Object.fromEntries(fields.filter(([, value]) => value !== null)));
          const headers = { ...HEADERS, ...protocol.headers(found.key), ...found.headers };
          const url = new URL(found.baseUrl);
          url.pathname = url.pathname.replace(/\/+$/, "") + protocol.path;
          return exchange({ url, agent, headers, body, protocol }, call).catch((error: unknown) => {
            throw call.signal.aborted ? call.signal.reason : classed(error, name, secrets);
          });
        },
      };
    },
  };
}
