import { AsyncLocalStorage } from "node:async_hooks";
import { subscribe } from "node:diagnostics_channel";

/** One HTTP request. It has no status until it is answered. */
export interface WatchedRequest {
  status?: number;
  error?: unknown;
}

interface Message {
  request: object;
  response?: { statusCode?: number };
  error?: unknown;
}

const current = new AsyncLocalStorage<WatchedRequest[]>();
const exchanges = new WeakMap<object, WatchedRequest>();
let subscribed = false;

function begin({ request }: Message): void {
  const seen = current.getStore();
  if (!seen || exchanges.has(request)) return;
  // `fetch` gives up after 300 silent seconds, and a package has no setting for that. Arena's own deadline is the limit.
  if ("headersTimeout" in request) Object.assign(request, { headersTimeout: 0, bodyTimeout: 0 });
  const exchange = {};
  exchanges.set(request, exchange);
  seen.push(exchange);
}

function end({ request, response, error }: Message): void {
  Object.assign(exchanges.get(request) ?? {}, { status: response?.statusCode, error });
}

const CHANNELS = {
  "undici:request:create": begin,
  "undici:request:headers": end,
  "undici:request:error": end,
  "http.client.request.start": begin,
  "http.client.response.finish": end,
};

/**
 * Adds each request that `work` makes through fetch, undici or node:http to `seen`. A provider package swallows most
 * errors, so only its traffic tells a sandbox that is gone from a service that is down.
 */
export function watchTraffic<T>(seen: WatchedRequest[], work: () => Promise<T>): Promise<T> {
  if (!subscribed) {
    for (const [name, listener] of Object.entries(CHANNELS)) subscribe(name, (message) => listener(message as Message));
  }
  subscribed = true;
  return current.run(seen, work);
}

/** Whether the provider gave an answer that can be believed: a success, or "no such thing". */
export function isAnswered({ status }: WatchedRequest): boolean {
  return status !== undefined && (status < 400 || status === 404 || status === 410);
}
