import type { GatewayAdapter, GatewayConnection, GatewayReply, GatewayRequest } from "../../contracts/gateway.ts";
import { ensure, same, show } from "../expect.ts";
import type { ConformanceCase } from "../runner.ts";
import { type KitOptions, type Scope, scopedCase } from "../scope.ts";

export interface GatewayKitOptions extends KitOptions<GatewayAdapter> {
  /** By default, `claude-haiku-4-5`, or `gpt-4.1-mini` where the adapter refuses that. */
  model?: string;
}

interface Bench {
  scope: Scope<GatewayAdapter>;
  request: GatewayRequest;
  connect(): GatewayConnection;
  stream(connection: GatewayConnection): Promise<GatewayReply>;
}

const MODELS = ["claude-haiku-4-5", "gpt-4.1-mini"];
const isTime = (value: number) => Number.isFinite(value) && value >= 0;

const checks: Record<string, (bench: Bench) => Promise<void>> = {
  async "streams text and counts its tokens"({ connect, stream }) {
    const { text, outputTokens, tokensEstimated } = await stream(connect());
    ensure(text.length > 0, "The reply has no text.");
    ensure(Number.isInteger(outputTokens) && outputTokens > 0, `outputTokens is ${show(outputTokens)}.`);
    same(typeof tokensEstimated, "boolean", "The type of tokensEstimated");
  },

  async "times the socket, the first byte, the first token and the end, in that order"({ connect, stream }) {
    const start = performance.now();
    const { socket, firstByteMs, firstTokenMs, totalMs } = await stream(connect());
    ensure(socket, "The first request on a connection gave no socket times.");
    const { dnsMs = 0, tcpMs, tlsMs = 0 } = socket;
    const times = [dnsMs + tcpMs + tlsMs, firstByteMs, firstTokenMs, totalMs, performance.now() - start];
    ensure([dnsMs, tcpMs, tlsMs, ...times].every(isTime), `Not all of these are times: ${show({ socket, times })}.`);
    same(
      times,
      times.toSorted((a, b) => a - b),
      "The socket, first byte, first token, end and the kit's own clock",
    );
  },

  async "reuses the socket for a second request"({ connect, stream }) {
    const connection = connect();
    await stream(connection);
    same((await stream(connection)).socket, undefined, "The second request's socket times");
  },

  async "opens a new socket for each connection"({ connect, stream }) {
    await stream(connect());
    ensure((await stream(connect())).socket, "A second connection used the first one's socket.");
  },

  async "stops when its signal aborts"({ scope, connect, request }) {
    const controller = new AbortController();
    const outcome = connect()
      .stream(request, { signal: controller.signal })
      .then(
        () => "gave a reply",
        () => "threw",
      );
    controller.abort(new Error("Stopped by the kit."));
    same(await scope.call("Obeying an abort", () => outcome, scope.settleMs), "threw", "An aborted request");
  },
};

/** The gateway contract as cases. Together they send seven requests of at most 32 tokens. */
export function gatewayCases(options: GatewayKitOptions): ConformanceCase[] {
  return Object.entries(checks).map(([name, check]) =>
    scopedCase(name, options, async (scope) => {
      const adapter = await scope.adapter();
      const model = options.model ?? MODELS.find((each) => "model" in adapter.resolve(each)) ?? (MODELS[0] as string);
      const resolved = adapter.resolve(model);
      if ("refusal" in resolved) throw new Error(resolved.refusal);
      const request = { model, prompt: "Count from one to ten in words.", maxTokens: 32 };
      const connections: GatewayConnection[] = [];
      const connect = () => {
        const connection = adapter.connect();
        connections.push(connection);
        return connection;
      };
      const stream: Bench["stream"] = (connection) => scope.call("stream", (call) => connection.stream(request, call));
      try {
        await check({ scope, request, connect, stream });
      } finally {
        for (const connection of connections) connection.close();
      }
    }),
  );
}
