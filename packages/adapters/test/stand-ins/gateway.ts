import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import { createServer as createSecureServer } from "node:https";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { json } from "node:stream/consumers";
import { setTimeout as sleep, setImmediate as turn } from "node:timers/promises";
import type { TLSSocket } from "node:tls";
import { generate } from "selfsigned";
import { type Wire, wires } from "./gateway-events.ts";

/** Plain JSON, so that it can be sent to another process. Delays run from the arrival of the request. */
export interface GatewayOptions {
  handshakeMs?: number;
  firstTokenMs?: number;
  tokens?: number;
  tokenGapMs?: number;
  /** False leaves usage out of the reply. */
  usage?: boolean;
  /** False closes the connection after each reply. */
  keepAlive?: boolean;
}

export interface SeenRequest {
  path: string;
  headers: IncomingHttpHeaders;
  // biome-ignore lint/suspicious/noExplicitAny: wire data
  body: any;
  /** Numbers the connections from 0. */
  connection: number;
  resumedTls: boolean;
}

export const KEY = "fake-gateway-key-0123";
const KEYS = ["OPENROUTER_API_KEY", "AI_GATEWAY_API_KEY", "ANTHROPIC_API_KEY", "OPENAI_API_KEY"];

/** A timer may be a millisecond out, so the last stretch is spent turning the event loop. */
async function until(dueMs: number) {
  if (dueMs - performance.now() > 2) await sleep(dueMs - performance.now() - 2);
  while (performance.now() < dueMs) await turn();
}

async function stream(response: ServerResponse, wire: Wire, model: string, start: number, options: GatewayOptions) {
  const { firstTokenMs = 0, tokens = 5, tokenGapMs = 0, usage = true, keepAlive = true } = options;
  response.writeHead(200, { "content-type": "text/event-stream", ...(!keepAlive && { connection: "close" }) });
  response.write(wire.opening(model));
  for (let nth = 0; nth < tokens && !response.destroyed; nth++) {
    await until(start + firstTokenMs + nth * tokenGapMs);
    response.write(wire.token("héllo ✓ "));
  }
  response.end(wire.closing(usage ? tokens : undefined));
}

/** A TLS server on loopback that streams both protocols, at the path of each preset, with known delays. */
export async function startGateway(options: GatewayOptions = {}) {
  const altNames = [
    { type: 2 as const, value: "localhost" },
    { type: 7 as const, ip: "127.0.0.1" },
  ];
  const { cert, private: key } = await generate([{ name: "commonName", value: "localhost" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [
      { name: "basicConstraints", cA: true },
      { name: "subjectAltName", altNames },
    ],
  });
  const folder = mkdtempSync(join(tmpdir(), "arena-gateway-"));
  const caFile = join(folder, "ca.pem");
  writeFileSync(caFile, cert);
  const numbers = new WeakMap<Socket, number>();
  const sockets = new Set<Socket>();
  let connections = 0;

  async function answer(request: IncomingMessage, response: ServerResponse) {
    const start = performance.now();
    const { url: path = "", headers, socket } = request;
    const body = (await json(request)) as SeenRequest["body"];
    if (!numbers.has(socket)) numbers.set(socket, connections++);
    const connection = numbers.get(socket) ?? 0;
    standIn.seen.push({ path, headers, body, connection, resumedTls: (socket as TLSSocket).isSessionReused() });
    const refuse = (status: number, message: string) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify({ error: { message } }));
    const sent = headers["cf-aig-authorization"] ?? headers["x-api-key"] ?? headers.authorization;
    if (sent !== KEY && sent !== `Bearer ${KEY}`) return refuse(401, `Invalid API key ${sent}`);
    const wire = /\/v1\/messages($|\?)/.test(path)
      ? wires.anthropic
      : /\/chat\/completions($|\?)/.test(path) && wires.openai;
    if (!wire) return refuse(404, "No such route");
    if (wire === wires.anthropic && !headers["anthropic-version"]) return refuse(400, "anthropic-version is required");
    const scripted = standIn.script.shift();
    if (scripted) return scripted(response, wire);
    const asksForUsage = wire === wires.anthropic || body.stream_options?.include_usage;
    return stream(response, wire, body.model, start, { ...standIn.options, ...(!asksForUsage && { usage: false }) });
  }

  const secure = createSecureServer({ key, cert, keepAliveTimeout: 0 }, (request, response) => {
    answer(request, response).catch(() => response.destroy());
  });
  const front = createServer({ noDelay: true, pauseOnConnect: true }, async (socket) => {
    sockets.add(socket.on("error", () => {}).on("close", () => sockets.delete(socket)));
    await until(performance.now() + (standIn.options.handshakeMs ?? 0));
    secure.emit("connection", socket);
  });
  await once(front.listen(0, "127.0.0.1"), "listening");
  const url = `https://localhost:${(front.address() as AddressInfo).port}`;

  const standIn = {
    url,
    caFile,
    options,
    seen: [] as SeenRequest[],
    /** Each of these answers one request, in place of the usual reply. */
    script: [] as ((response: ServerResponse, wire: Wire) => unknown)[],
    openSockets: () => sockets.size,
    /** Points every preset here, with fake keys. A new process also trusts the certificate. */
    env: {
      ...Object.fromEntries(KEYS.map((name) => [name, KEY])),
      OPENROUTER_BASE_URL: `${url}/openrouter/api/v1`,
      AI_GATEWAY_BASE_URL: `${url}/vercel`,
      CLOUDFLARE_AI_GATEWAY_BASE_URL: `${url}/cloudflare/v1`,
      CLOUDFLARE_ACCOUNT_ID: "account",
      CLOUDFLARE_AI_GATEWAY_ID: "gateway",
      ANTHROPIC_BASE_URL: `${url}/anthropic`,
      OPENAI_BASE_URL: `${url}/openai/v1`,
      NODE_EXTRA_CA_CERTS: caFile,
    },
    reset() {
      Object.assign(standIn, { options: {}, seen: [], script: [] });
      connections = 0;
    },
    async close() {
      front.close();
      for (const socket of sockets) socket.destroy();
      rmSync(folder, { recursive: true, force: true });
    },
  };
  return standIn;
}
