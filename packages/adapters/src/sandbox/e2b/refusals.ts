import { subscribe } from "node:diagnostics_channel";

interface Exchange {
  /** Header names and values take turns. */
  request: { path: string; headers: unknown };
  response: { statusCode: number };
}

const statuses = new Map<string, number>();
let watching = false;

/**
 * The SDK reports a command refused with 429, 502 or 503 alike, as a sandbox that is "probably not running". A 429 is
 * our quota and must not count against E2B, so the status is taken from what its HTTP client publishes.
 */
export function watchRefusals(): void {
  if (watching) return;
  watching = true;
  subscribe("undici:request:headers", (message) => {
    const { request, response } = message as Exchange;
    const { path, headers } = request;
    if (response.statusCode < 400 || !path.endsWith("/process.Process/Start") || !Array.isArray(headers)) return;
    const at = headers.findIndex((name) => String(name).toLowerCase() === "e2b-sandbox-id");
    if (at >= 0) statuses.set(String(headers[at + 1]), response.statusCode);
  });
}

/** The status of this sandbox's last refused command, given once. */
export function takeRefusal(sandboxId: string): number | undefined {
  const status = statuses.get(sandboxId);
  statuses.delete(sandboxId);
  return status;
}
