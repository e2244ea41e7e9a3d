import { createHmac } from "node:crypto";
// Held at 11.0: from 11.1 it needs Node 22, and its functions work only once it is registered as a plugin.
import cookies from "@fastify/cookie";
import { normalizeIP } from "@fastify/rate-limit";
import type { FastifyReply, FastifyRequest } from "fastify";
import { randomId } from "../base/ids.ts";
import type { ServerSettings } from "../base/settings.ts";
import type { Db } from "../database/database.ts";
import { keptValue } from "../database/kept.ts";

/** The cookie's whole name in 0.1.0, under which a voter from then is still known. */
const COOKIE = "arena_voter";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export interface Voters {
  /** The keyed hash of the request's cookie, if this server signed it. */
  of(request: FastifyRequest): string | undefined;
  /** Gives the visitor a cookie, unless they have one. */
  admit(request: FastifyRequest, reply: FastifyReply): void;
  /** Keyed hashes of the address (of its /64, for IPv6): one for this match, and one for the daily counts. */
  addressesOf(request: FastifyRequest, matchId: string): { address: string; network: string };
}

export function networkOf(request: FastifyRequest): string {
  // Some proxies forward the client's port too, which would make each connection a new address.
  const address = (request.ip ?? "").replace(/^\[(.*)\](:\d+)?$|^([\d.]+):\d+$/, "$1$3");
  return normalizeIP(address);
}

export async function loadVoters(db: Db, { cookieSecret, publicUrl }: ServerSettings): Promise<Voters> {
  const signer = cookies.signerFactory(cookieSecret ?? (await keptValue(db, "cookie-secret")));
  const key = await keptValue(db, "voter-key");
  const hash = (text: string) => createHmac("sha256", key).update(text).digest("base64url").slice(0, 22);

  // A browser keeps cookies by host and not by port, so each installation has a name of its own.
  const name = `${COOKIE}_${createHmac("sha256", key).update("cookie name").digest("hex").slice(0, 8)}`;

  function idIn({ headers }: FastifyRequest, cookieName: string): string | undefined {
    const cookie = headers.cookie && cookies.parse(headers.cookie)[cookieName];
    return (cookie && signer.unsign(cookie).value) || undefined;
  }

  return {
    of(request) {
      const id = idIn(request, name) ?? idIn(request, COOKIE);
      return id && hash(`voter ${id}`);
    },
    admit(request, reply) {
      if (idIn(request, name)) return;
      const secure = request.protocol === "https" || publicUrl?.protocol === "https:";
      const options = { path: "/", httpOnly: true, sameSite: "lax", secure, maxAge: YEAR_SECONDS } as const;
      reply.header("set-cookie", cookies.serialize(name, signer.sign(idIn(request, COOKIE) ?? randomId()), options));
    },
    addressesOf: (request, matchId) => ({
      address: hash(`address ${matchId} ${networkOf(request)}`),
      // It holds no date: the database's clock alone says when a day ends.
      network: hash(`network ${networkOf(request)}`),
    }),
  };
}
