import type { Problem } from "@arena/api/schemas";
import { QueryClient } from "@tanstack/react-query";

/** A refusal by the server, or with status 0 no answer at all. The message is fit to show. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
    readonly code?: string,
  ) {
    super(message);
  }
}

async function send<Answer>(path: string, init?: RequestInit): Promise<Answer> {
  const response = await fetch(path, init).catch(() => {
    throw new ApiError("The server did not answer. Check your connection and try again.", 0);
  });
  const body: unknown = await response.json().catch(() => undefined);
  if (response.ok && body !== undefined) return body as Answer;
  const problem = body as Partial<Problem> | null | undefined;
  throw new ApiError(
    problem?.detail ?? `The server's answer (status ${response.status}) could not be read. Try again in a moment.`,
    response.status,
    problem?.code,
  );
}

export function get<Answer>(path: string): Promise<Answer> {
  return send(path);
}

export function post<Answer>(path: string, body: object): Promise<Answer> {
  return send(path, { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
}

/** Asking again cannot change the answer to a request that was itself at fault. */
export function isRefusal(error: unknown): boolean {
  return error instanceof ApiError && error.status >= 400 && error.status < 500 && error.status !== 429;
}

export const queryClient = new QueryClient({
  defaultOptions: {
    // "always": the server is often on this machine, and reachable while the browser calls itself offline.
    queries: { staleTime: 30_000, networkMode: "always", retry: (count, error) => count < 1 && !isRefusal(error) },
    mutations: { networkMode: "always" },
  },
});
