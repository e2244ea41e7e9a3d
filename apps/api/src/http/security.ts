import type { IncomingMessage, ServerResponse } from "node:http";
import type { FastifyRequest } from "fastify";
import helmet from "helmet";
import { Refusal } from "../base/errors.ts";
import type { ServerSettings } from "../base/settings.ts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$|\.localhost$/i;

export function isRead({ method }: FastifyRequest): boolean {
  return method === "GET" || method === "HEAD" || method === "OPTIONS";
}

/** A browser says where a request comes from. A client that says nothing is no browser, and holds nobody's cookie. */
function isCrossSite({ headers, host }: FastifyRequest, { publicUrl }: ServerSettings): boolean {
  const { origin, "sec-fetch-site": site } = headers;
  if (site !== undefined && site !== "same-origin" && site !== "none") return true;
  if (origin === undefined || site === "same-origin" || origin === publicUrl?.origin) return false;
  return !URL.canParse(origin) || new URL(origin).host !== host;
}

/** A page whose own name has been pointed at 127.0.0.1 counts as same-origin, and could spend a developer's money. */
function isRebound(
  { hostname }: FastifyRequest,
  { host, live, local, publicUrl, trustProxy }: ServerSettings,
): boolean {
  return (live || local) && LOOPBACK.test(host) && !publicUrl && !trustProxy && !LOOPBACK.test(hostname);
}

export function refuseForeignWrite(request: FastifyRequest, settings: ServerSettings): Refusal | undefined {
  if (!isCrossSite(request, settings) && !isRebound(request, settings)) return undefined;
  return new Refusal(
    403,
    "cross-site",
    "This request came from another site. If this server is behind a proxy, its operator must set ARENA_PUBLIC_URL.",
  );
}

/** The same for every answer, so Helmet is asked once. Its Fastify plugin would parse the policy on each request. */
export function securityHeaders({ publicUrl }: ServerSettings): Record<string, string> {
  const setHeaders = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        // Charts carry their own style element.
        styleSrc: ["'self'", "'unsafe-inline'"],
        imgSrc: ["'self'", "data:", "blob:"],
        fontSrc: ["'self'", "data:"],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    frameguard: { action: "deny" },
    // Under no-referrer, a browser sends its own posts with the origin null.
    referrerPolicy: { policy: "same-origin" },
    strictTransportSecurity: publicUrl?.protocol === "https:" && { includeSubDomains: false },
    // These address only Flash and Internet Explorer.
    xDownloadOptions: false,
    xPermittedCrossDomainPolicies: false,
  });
  const headers: Record<string, string> = {};
  const collector = {
    setHeader: (name: string, value: string) => Object.assign(headers, { [name.toLowerCase()]: value }),
    removeHeader() {},
  };
  setHeaders({} as IncomingMessage, collector as unknown as ServerResponse, () => {});
  return headers;
}
