import { STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { abridge } from "@arena/results/internal";
import type { FastifyError, FastifyReply, FastifyRequest } from "fastify";
import type { z } from "zod";
import { Refusal } from "../base/errors.ts";
import { describeIssues } from "../base/issues.ts";
import { faultOf } from "../database/faults.ts";
import { type Problem, problemSchema } from "../schemas/index.ts";

const MEDIA_TYPE = "application/problem+json";
const LONGEST_DETAIL = 600;

/** Spread into a route's `response`, so that the OpenAPI document describes its errors. */
export const problemResponse = {
  default: { description: "A problem document.", content: { [MEDIA_TYPE]: { schema: problemSchema } } },
};

function problemOf({ status, code, message }: Refusal): string {
  const title = STATUS_CODES[status] ?? "Error";
  return JSON.stringify({
    type: "about:blank",
    title,
    status,
    detail: abridge(message, LONGEST_DETAIL),
    code,
  } satisfies Problem);
}

function invalidRequest({ validation = [], validationContext }: FastifyError): Refusal {
  // The validator hands zod's issues over in the shape of JSON Schema's.
  const issues = validation.map(({ keyword, instancePath, message, params }) => ({
    ...params,
    code: keyword,
    path: instancePath.split("/").filter(Boolean),
    message,
  })) as z.core.$ZodIssue[];
  return new Refusal(400, "invalid-request", describeIssues(issues, validationContext === "body" ? "body" : "link"));
}

function refusalFor(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error.validation) return invalidRequest(error);
  if (error.code === "FST_ERR_BAD_URL") {
    return new Refusal(400, "invalid-request", "The link is damaged, perhaps cut short. Copy all of it again.");
  }
  if (error.code === "ARENA_INPUT") return new Refusal(400, "invalid-request", error.message);
  const status = error.statusCode ?? 500;
  if (status === 413) {
    return new Refusal(413, "too-large", `This route takes a body of up to ${request.routeOptions.bodyLimit} bytes.`);
  }
  if (status === 415) return new Refusal(415, "not-json", "Send the body with the content type application/json.");
  if (status < 500) return new Refusal(status, "invalid-request", error.message);

  request.log.error({ err: error }, "a request failed");
  const fault = faultOf(error);
  if (fault === "disk-full") {
    return new Refusal(
      507,
      fault,
      "The server's disk is full, so nothing was saved. Its operator must free some space.",
    );
  }
  if (fault) return new Refusal(503, "database-unreachable", "The database cannot be reached. Try again shortly.", 5);
  return new Refusal(500, "internal", `The server failed. Its log has the cause, under request ${request.id}.`);
}

export function sendProblem(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const refusal = refusalFor(error, request);
  if (refusal.retryAfterSeconds !== undefined) reply.header("retry-after", refusal.retryAfterSeconds);
  reply
    .code(refusal.status)
    .type(MEDIA_TYPE)
    .header("cache-control", "no-store")
    .send(Buffer.from(problemOf(refusal)));
}

const UNREADABLE: Record<string, Refusal> = {
  HPE_HEADER_OVERFLOW: new Refusal(431, "too-large", "The URL and headers together may be up to 16 KiB."),
  ERR_HTTP_REQUEST_TIMEOUT: new Refusal(408, "too-slow", "The request took too long to arrive. Send it again."),
};

/** Answers what never became a request. Fastify's own answer is no problem document. */
export function answerUnreadable({ code }: { code: string }, socket: Socket): void {
  if (socket.writable && code !== "ECONNRESET") {
    const refusal = UNREADABLE[code] ?? new Refusal(400, "invalid-request", "The request is not valid HTTP.");
    const body = problemOf(refusal);
    const head = [
      `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`,
      `content-type: ${MEDIA_TYPE}`,
      `content-length: ${Buffer.byteLength(body)}`,
      "connection: close",
    ];
    socket.write(`${head.join("\r\n")}\r\n\r\n${body}`);
  }
  socket.destroy();
}
