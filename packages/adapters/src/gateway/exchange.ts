import { type Agent, type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import type { Socket } from "node:net";
import type { Call } from "../contracts/adapter.ts";
import type { GatewayReply, SocketTimes } from "../contracts/gateway.ts";
import { AdapterError } from "../errors.ts";
import type { Protocol } from "./protocols.ts";
import { StreamReader } from "./reader.ts";
import { refusalOf } from "./refusal.ts";

export interface Exchange {
  url: URL;
  agent: Agent;
  headers: Record<string, string>;
  body: string;
  protocol: Protocol;
}

const MAX_ERROR_CHARACTERS = 16_384;
/** How long a server may keep its response open after the last event. Off the clock. */
const LINGER_MS = 2_000;

/** Listens to a new socket. The function that it returns gives the length of each stage. */
function watchSocket(socket: Socket, elapsedMs: () => number): () => SocketTimes {
  const marks: { lookup?: number; connect?: number; secureConnect?: number } = {};
  for (const stage of ["lookup", "connect", "secureConnect"] as const) {
    socket.once(stage, () => {
      marks[stage] = elapsedMs();
    });
  }
  return () => {
    const { lookup, connect = 0, secureConnect } = marks;
    return {
      ...(lookup !== undefined && { dnsMs: lookup }),
      tcpMs: connect - (lookup ?? 0),
      ...(secureConnect !== undefined && { tlsMs: secureConnect - connect }),
    };
  };
}

async function failureIn(response: IncomingMessage): Promise<AdapterError> {
  let body = "";
  try {
    for await (const chunk of response.setEncoding("utf8")) {
      body += chunk;
      if (body.length > MAX_ERROR_CHARACTERS) break;
    }
  } catch {
    // The status is enough to class a refusal whose body was cut.
  }
  const { statusCode = 0, headers } = response;
  if (statusCode !== 200) return refusalOf(statusCode, headers["retry-after"], body);
  const message = `The reply is ${headers["content-type"]}, not an event stream. Check the endpoint's URL.`;
  return new AdapterError("wrong-output", message, { output: body });
}

/** One streamed POST, made once. Each time is read as its event fires, before anything is parsed. */
export function exchange({ url, agent, headers, body, protocol }: Exchange, { signal }: Call): Promise<GatewayReply> {
  const reader = new StreamReader(protocol);
  const send = url.protocol === "https:" ? secureRequest : plainRequest;
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const start = performance.now();
    const elapsedMs = () => performance.now() - start;
    const request = send(url, { method: "POST", agent, headers });
    let socketTimes: (() => SocketTimes) | undefined;
    let linger: NodeJS.Timeout | undefined;

    const stopListening = () => {
      clearTimeout(linger);
      signal.removeEventListener("abort", abort);
    };
    const fail = (error: unknown) => {
      stopListening();
      reject(error);
      request.destroy();
    };
    const abort = () => fail(signal.reason);
    signal.addEventListener("abort", abort);

    function read(response: IncomingMessage) {
      const firstByteMs = elapsedMs();
      const type = response.headers["content-type"] ?? "";
      if (response.statusCode !== 200 || /^(application\/json|text\/html)\b/i.test(type)) {
        return void failureIn(response).then(fail, fail);
      }
      response.on("data", (chunk: Buffer) => {
        try {
          reader.push(chunk, elapsedMs());
          if (reader.ended) linger ??= setTimeout(() => request.destroy(), LINGER_MS);
        } catch (error) {
          fail(error);
        }
      });
      // By "close" the agent has the socket back, so the next request can reuse it.
      response
        .on("error", () => {})
        .on("close", () => {
          try {
            if (!response.complete && !reader.ended)
              throw new AdapterError("error", "The connection was cut in mid-stream.");
            resolve({ ...reader.finish(), firstByteMs, ...(socketTimes && { socket: socketTimes() }) });
            stopListening();
          } catch (error) {
            fail(error);
          }
        });
    }

    request.on("socket", (socket) => {
      if (socket.connecting) socketTimes = watchSocket(socket, elapsedMs);
    });
    request
      .on("error", (error) => reader.ended || fail(error))
      .on("response", read)
      .end(body);
  });
}
