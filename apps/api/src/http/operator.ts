import { timingSafeEqual } from "node:crypto";
import type { FastifyReply, FastifyRequest } from "fastify";
import { Refusal } from "../base/errors.ts";
import { sha256 } from "../base/ids.ts";
import type { ServerSettings } from "../base/settings.ts";

/** Digests are compared, so that the time taken says nothing of the token's length either. */
const digestOf = (token: string) => Buffer.from(sha256(token));

export function isOperator({ headers }: FastifyRequest, { operatorToken, localToken }: ServerSettings): boolean {
  const given = /^Bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
  return [operatorToken, localToken].some(
    (token) => token && given && timingSafeEqual(digestOf(given), digestOf(token)),
  );
}

/** An `onRequest` hook, which runs before any of the body is read. */
export function operatorOnly(
  settings: ServerSettings,
): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  return async (request, reply) => {
    if (isOperator(request, settings)) return;
    if (!settings.operatorToken) {
      throw new Refusal(403, "no-operator", "This route is off. Start the server with ARENA_OPERATOR_TOKEN set.");
    }
    reply.header("www-authenticate", "Bearer");
    throw new Refusal(401, "wrong-token", "The token is missing or wrong. Send the server's ARENA_OPERATOR_TOKEN.");
  };
}
