import { type Agent, type ClientRequest, type IncomingMessage, request as plainRequest } from "node:http";
import { request as secureRequest } from "node:https";
import type { Socket } from "node:net";
import type { Call } from "../contracts/adapter.ts";
import type { GatewayReply, SocketTimes } from "../contracts/gateway.ts";
import { AdapterError } from "../errors.ts";
import { abortable } from "../support/abortable.ts";
import { bodyOf } from "./decompress.ts";
import type { Protocol } from "./protocols.ts";
import { type StreamedReply, StreamReader } from "./reader.ts";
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
    for await (const chunk of bodyOf(response).setEncoding("utf8")) {
      body += chunk;
      if (body.length > MAX_ERROR_CHARACTERS) break;
    }
  } catch {
    // The status is enough to class a refusal whose body was cut, or does not decode.
  }
  const { statusCode = 0, headers } = response;
  if (statusCode !== 200) return refusalOf(statusCode, headers["retry-after"], body);
  const message = `The reply is ${headers["content-type"]}, not an event stream. Check the endpoint's URL.`;
  return new AdapterError("wrong-output", message, { output: body });
}

function readStream(response: IncomingMessage, reader: StreamReader, elapsedMs: () => number): Promise<StreamedReply> {
  const body = bodyOf(response);
  let linger: NodeJS.Timeout | undefined;
  return new Promise<void>((resolve, reject) => {
    body.on("data", (chunk: Buffer) => {
      try {
        reader.push(chunk, elapsedMs());
        if (reader.ended) linger ??= setTimeout(() => response.destroy(), LINGER_MS);
      } catch (error) {
        reject(error);
        body.destroy();
      }
    });
    body.on("error", ({ message }) => {
      const problem = `The reply is marked as ${response.headers["content-encoding"]}, but does not decode: ${message}.`;
      if (body !== response) reject(new AdapterError("wrong-output", problem));
    });
    // By "close" the agent has the socket back, so the next request can reuse it.
    body.on("close", resolve);
  })
    .then(() => {
      if (!response.complete && !reader.ended) throw new AdapterError("error", "The connection was cut in mid-stream.");
      return reader.finish();
    })
    .finally(() => clearTimeout(linger));
}

/** One streamed POST, made once. Each time is read as its event fires, before anything is parsed. */
export function exchange({ url, agent, headers, body, protocol }: Exchange, { signal }: Call): Promise<GatewayReply> {
  const reader = new StreamReader(protocol);
  const send = url.protocol === "https:" ? secureRequest : plainRequest;
  let request: ClientRequest | undefined;
  const post = () =>
    new Promise<GatewayReply>((resolve, reject) => {
      const start = performance.now();
      const elapsedMs = () => performance.now() - start;
      let socketTimes: (() => SocketTimes) | undefined;

      async function read(response: IncomingMessage): Promise<GatewayReply> {
        const firstByteMs = elapsedMs();
        const type = response.on("error", () => {}).headers["content-type"] ?? "";
        if (response.statusCode !== 200 || /^(application\/json|text\/html)\b/i.test(type))
          throw await failureIn(response);
        const reading = await readStream(response, reader, elapsedMs);
        return { ...reading, firstByteMs, ...(socketTimes && { socket: socketTimes() }) };
      }

      request = send(url, { method: "POST", agent, headers })
        .on("socket", (socket) => {
          if (socket.connecting) socketTimes = watchSocket(socket, elapsedMs);
        })
        .on("error", (error) => reader.ended || reject(error))
        .on("response", (response) => read(response).then(resolve, reject))
        .end(body);
    });
  return abortable(signal, post).catch((error: unknown) => {
    request?.destroy();
    throw error;
  });
}
