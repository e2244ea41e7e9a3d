import { Agent, request as forward, type IncomingMessage } from "node:http";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { storeEnv } from "../support/store.ts";
import { Faults } from "./base/faults.ts";
import { addressOf, listen, refusal } from "./s3.ts";

function operationOf(request: IncomingMessage): string {
  const { method, headers } = request;
  const { key, query } = addressOf(request);
  if (key && method === "PUT") return headers["x-amz-copy-source"] ? "copy" : "put";
  if (key) return String(method).toLowerCase();
  if (method === "GET") return ["versions", "uploads"].find((name) => query.has(name)) ?? "list";
  if (method !== "PUT") return `${method}-bucket`.toLowerCase();
  if (headers["x-tigris-snapshot"]) return "snapshot";
  return headers["x-tigris-fork-source-bucket"] ? "fork" : "create-bucket";
}

/**
 * Stands before an S3 store on loopback, records each request, and injects faults. A `status` fault's message is the
 * error's code. `cut-output` ends a body early, `ignore` fakes a success, and `answer` replaces a body with `stdout`
 * or, given none, flips one bit of it.
 */
export async function startS3Proxy(target: string) {
  const faults = new Faults();
  const agent = new Agent({ keepAlive: true });
  const requests: { operation: string; bucket: string; key: string; headers: IncomingMessage["headers"] }[] = [];

  function pass(request: IncomingMessage, bytes: Buffer) {
    const { expect: _, ...headers } = request.headers;
    return new Promise<IncomingMessage>((resolve, reject) => {
      forward(`${target}${request.url}`, { method: request.method, headers, agent }, resolve)
        .on("error", reject)
        .end(bytes);
    });
  }

  const { url, server, close } = await listen(async (request, response) => {
    try {
      const operation = operationOf(request);
      const { bucket, key, query } = addressOf(request);
      const bytes = await buffer(request);
      requests.push({ operation, bucket, key: key || (query.get("prefix") ?? ""), headers: request.headers });
      const fault = faults.next(operation, { id: bucket });
      const refuse = (status: number, code = "InternalError", wait?: number) =>
        void response.writeHead(status, wait ? { "retry-after": wait } : {}).end(refusal(status, code).body);
      if (fault?.kind === "status") return refuse(fault.status, fault.message, fault.retryAfterSeconds);
      if (fault?.kind === "hang") return;
      if (fault?.kind === "ignore") return void response.end();
      if (fault?.kind === "delay") await sleep(fault.ms);

      const reply = await pass(request, bytes);
      let body = await buffer(reply);
      if (fault?.kind === "lost-reply") {
        if (fault.status) return refuse(fault.status);
        return void (fault.hang || response.destroy());
      }
      if (fault?.kind === "answer") {
        body = Buffer.from(fault.stdout ?? body.map((byte, at) => (at === body.length - 1 ? byte ^ 1 : byte)));
        reply.headers["content-length"] = String(body.length);
      }
      response.writeHead(reply.statusCode ?? 502, reply.headers);
      if (fault?.kind === "cut-output")
        response.write(body.subarray(0, fault.keepBytes ?? 1), () => response.destroy());
      else response.end(body);
    } catch {
      response.destroy();
    }
  });
  let connections = 0;
  server.on("connection", () => connections++);
  return {
    url,
    env: storeEnv(url),
    faults,
    requests,
    connections: () => connections,
    count: (operation: string) => requests.filter((request) => request.operation === operation).length,
    reset() {
      faults.clear();
      requests.length = 0;
    },
    async close() {
      await close();
      agent.destroy();
    },
  };
}
