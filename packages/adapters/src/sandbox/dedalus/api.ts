import { randomUUID } from "node:crypto";
import { z } from "zod";
import type { AdapterInfo, Env } from "../../contracts/adapter.ts";
import { missingVariables } from "../../support/settings.ts";
import { CloudClient } from "../cloud/client.ts";
import { retryAfterMs } from "../cloud/failure.ts";
import { endpointFrom, IDLE_MS, variable } from "../cloud/settings.ts";

const KEY = "DEDALUS_API_KEY";

export interface ApiRequest<T> {
  method?: "POST" | "DELETE";
  /** Under /v1/machines. */
  path: string;
  reply: z.ZodType<T>;
  body?: unknown;
  /** Every POST and DELETE needs one. A random one by default. */
  idempotencyKey?: string;
  signal: AbortSignal;
}

export interface Api {
  send<T>(request: ApiRequest<T>): Promise<T>;
  close(): Promise<void>;
}

export class Refused extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(`HTTP ${status}: ${message}`);
  }
}

/** Dedalus's own error body, or an RFC 9457 problem. */
const errorBody = z.object({ message: z.string(), detail: z.string(), retry_after_ms: z.number() }).partial().catch({});

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function dedalusClient(env: Env, notes: string[]) {
  const endpoint = endpointFrom(env, "DEDALUS_BASE_URL", "https://dcs.dedaluslabs.ai");
  const problems = () => [...missingVariables(env, [KEY]), ...endpoint.problems];
  const info: AdapterInfo = {
    id: "dedalus",
    name: "Dedalus",
    mode: "live",
    endpoint: endpoint.shown,
    redirectedTo: endpoint.redirectedTo,
    notes: [...endpoint.notes, ...notes],
    secretVariables: [KEY],
  };

  async function open(): Promise<Api> {
    const { Agent, fetch } = await import("undici");
    const dispatcher = new Agent({ keepAliveTimeout: IDLE_MS, headersTimeout: 0, bodyTimeout: 0 });
    return {
      close: () => dispatcher.destroy(),
      async send({ method, path, reply, body, idempotencyKey, signal }) {
        const response = await fetch(`${endpoint.shown}/v1/machines${path}`, {
          method,
          headers: {
            authorization: `Bearer ${variable(env, KEY)}`,
            ...(method && { "idempotency-key": idempotencyKey ?? randomUUID() }),
            ...(body !== undefined && { "content-type": "application/json" }),
          },
          body: JSON.stringify(body),
          redirect: "manual",
          dispatcher,
          signal: AbortSignal.any([signal]),
        });
        const text = await response.text();
        const json = parseJson(text);
        if (!response.ok) {
          const { message, detail, retry_after_ms } = errorBody.parse(json);
          const waitMs = retry_after_ms ?? retryAfterMs(response.headers.get("retry-after"));
          throw new Refused(response.status, message ?? detail ?? text, waitMs);
        }
        const parsed = reply.safeParse(json);
        if (!parsed.success) throw new Error(`The reply is not in the documented form: ${text}`);
        return parsed.data;
      },
    };
  }

  const read = (error: unknown) =>
    error instanceof Refused ? { status: error.status, retryAfterMs: error.retryAfterMs } : {};
  return { info, problems, client: new CloudClient({ info, env, problems, open, read }) };
}
