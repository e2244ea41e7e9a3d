import { AsyncLocalStorage } from "node:async_hooks";
import { Agent as HttpAgent } from "node:http";
import { Agent as HttpsAgent } from "node:https";
import type { Daytona } from "@daytona/sdk";
import { IDLE_MS } from "../cloud/settings.ts";

export function openPools() {
  const settings = { keepAlive: true, timeout: IDLE_MS };
  return { httpAgent: new HttpAgent(settings), httpsAgent: new HttpsAgent(settings) };
}

export interface RequestScope {
  signal: AbortSignal;
  pools: ReturnType<typeof openPools>;
  /** Set once Daytona has accepted a create, which the SDK reports only after some kinds of failure. */
  createdId?: string;
}

/** Holds for every request that the SDK makes on behalf of one call. */
export const requestScope = new AsyncLocalStorage<RequestScope>();

const steered = new WeakSet<typeof Daytona>();

/**
 * The SDK has no option for a signal, a pool or its retries, but it makes all its HTTP clients in one public factory.
 * Requests made outside `requestScope`, by anyone else in this process, are left as they are.
 */
export function steerRequests(sdk: typeof Daytona): void {
  if (steered.has(sdk)) return;
  steered.add(sdk);
  const { createAxiosInstance } = sdk;
  sdk.createAxiosInstance = (timeoutMs) => {
    const http = createAxiosInstance(timeoutMs);
    http.interceptors.request.use((config) => {
      const scope = requestScope.getStore();
      // Axios's own adapter takes the place of the SDK's retrying one.
      return scope ? Object.assign(config, scope.pools, { signal: scope.signal, adapter: "http" }) : config;
    });
    http.interceptors.response.use((response) => {
      const scope = requestScope.getStore();
      const { method, url } = response.config;
      if (scope && method === "post" && url?.endsWith("/sandbox")) scope.createdId = response.data?.id;
      return response;
    });
    return http;
  };
}
