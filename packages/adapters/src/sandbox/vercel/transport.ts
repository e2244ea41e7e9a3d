import type { ErrorFacts } from "../cloud/failure.ts";
import { retryAfterMs } from "../cloud/failure.ts";
import { IDLE_MS } from "../cloud/settings.ts";

export const SDK_BASE_URL = "https://vercel.com/api";

/** The SDK retries whatever its `fetch` throws, and any 429 or 5xx, unless the error has this name. */
export class FinalError extends Error {
  override readonly name = "AbortError";

  constructor(
    message: string,
    readonly reading: ErrorFacts,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** A `fetch` for the SDK that goes to our endpoint, keeps its connections and makes one attempt. */
export async function openTransport(baseUrl: string) {
  const undici = await import("undici");
  const dispatcher = new undici.Agent({ keepAliveTimeout: IDLE_MS, headersTimeout: 0, bodyTimeout: 0 });

  async function once(url: string, init: object) {
    const response = await undici
      .fetch(baseUrl + url.slice(SDK_BASE_URL.length), { ...init, dispatcher })
      .catch((cause) => {
        throw new FinalError("The request failed", {}, { cause });
      });
    const { status, headers } = response;
    if (status !== 429 && status < 500) return response;
    const body = await response.text().catch(() => "");
    throw new FinalError(`Status ${status}: ${body}`, {
      status,
      retryAfterMs: retryAfterMs(headers.get("retry-after")),
    });
  }

  return { fetch: once as unknown as typeof fetch, close: () => dispatcher.destroy() };
}
