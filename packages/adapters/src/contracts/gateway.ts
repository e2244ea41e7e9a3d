import type { AdapterBase, Call } from "./adapter.ts";

export interface GatewayRequest {
  /** The model under its maker's own name. The adapter translates it to the endpoint's. */
  model: string;
  prompt: string;
  maxTokens: number;
}

/** How long a new socket took. An IP address has no lookup, and plain HTTP has no handshake. */
export interface SocketTimes {
  dnsMs?: number;
  tcpMs: number;
  tlsMs?: number;
}

/** A whole streamed reply. Its times run from the start of the request, so they include opening a new socket. */
export interface GatewayReply {
  /** Left out exactly when the request reused the connection's socket. */
  socket?: SocketTimes;
  /** Until the response's headers. */
  firstByteMs: number;
  /** Until the first text. Roles, keep-alives and reasoning are not text. */
  firstTokenMs: number;
  totalMs: number;
  text: string;
  outputTokens: number;
  /** True when the reply stated no usage, so that the count was worked out from the text. */
  tokensEstimated: boolean;
  /** The model that the reply says it came from. */
  model?: string;
}

/** One socket, opened by the first request and kept for the next. It shares nothing with another connection. */
export interface GatewayConnection {
  /** Streams at temperature 0. Throws for a refusal, an error in mid-stream, a cut stream or one without text. */
  stream(request: GatewayRequest, call: Call): Promise<GatewayReply>;
  close(): void;
}

export interface GatewayAdapter extends AdapterBase {
  readonly kind: "gateway";
  /** True for a model's own provider, called with no gateway in between. */
  readonly control: boolean;
  /** What this endpoint calls the model, or why it cannot be asked for it. */
  resolve(model: string): { model: string } | { refusal: string };
  /** Does no I/O. */
  connect(): GatewayConnection;
}
