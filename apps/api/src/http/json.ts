import { gzipSync } from "node:zlib";
import { parseJson } from "@arena/results/internal";
import type { FastifyReply, FastifyRequest } from "fastify";
import { sha256 } from "../base/ids.ts";
import type { App } from "./services.ts";

/** Takes JSON and nothing else, which no form on another site can send. An empty body is no body. */
export function acceptOnlyJson(app: App): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("application/json", { parseAs: "buffer" }, async (_: FastifyRequest, body: Buffer) =>
    body.length === 0 ? undefined : parseJson(body, { name: "The body" }),
  );
}

const ACCEPTS_GZIP = /\bgzip\b(?!;\s*q=0(\.0*)?\s*(,|$))/;

export type SendJson = (request: FastifyRequest, reply: FastifyReply) => void;

/** Prepares an answer that many requests share: it is encoded, hashed and compressed once. */
export function sharedJson(text: string): SendJson {
  const plain = Buffer.from(text);
  const etag = `W/"${sha256(plain).slice(0, 22)}"`;
  const headers = { etag, "cache-control": "no-cache", vary: "accept-encoding" };
  let compressed: Buffer | undefined;
  return (request, reply) => {
    reply.headers(headers);
    if (request.headers["if-none-match"]?.includes(etag)) return void reply.code(304).send();
    reply.type("application/json; charset=utf-8");
    if (!ACCEPTS_GZIP.test(request.headers["accept-encoding"] ?? "")) return void reply.send(plain);
    compressed ??= gzipSync(plain);
    reply.header("content-encoding", "gzip").send(compressed);
  };
}

/** Sends a run's text as a file to save. `name` must be the server's own, never a user's. */
export function sendDownload(reply: FastifyReply, name: string, text: string): FastifyReply {
  return reply
    .type("application/json; charset=utf-8")
    .header("content-disposition", `attachment; filename="${name}"`)
    .send(Buffer.from(text));
}
