import { createParser, type EventSourceMessage } from "eventsource-parser";
import type { GatewayReply } from "../contracts/gateway.ts";
import { AdapterError } from "../errors.ts";
import { errorIn, type Piece, type Protocol } from "./protocols.ts";
import { streamErrorOf } from "./refusal.ts";

/** Room for 100,000 tokens at one event each. */
export const MAX_STREAM_BYTES = 64 * 1024 * 1024;
export const MAX_EVENT_CHARACTERS = 1024 * 1024;
const CHARACTERS_A_TOKEN = 4;

export type StreamedReply = Omit<GatewayReply, "socket" | "firstByteMs">;

/** Reads a stream of server-sent events, however it is cut into chunks. An event takes the time of its last chunk. */
export class StreamReader {
  readonly #decoder = new TextDecoder();
  readonly #parser = createParser({
    maxBufferSize: MAX_EVENT_CHARACTERS,
    onEvent: (event) => this.#take(event),
    onError: ({ type, line = "" }) => {
      // Some servers write an error outside any event: as `error: {…}`, or as bare JSON.
      if (!this.ended && /^(error:|\s*\{\s*"(error|detail)")/.test(line)) throw streamErrorOf(line, this.#text);
      if (type === "max-buffer-size-exceeded")
        throw this.#wrong(`An event is over ${MAX_EVENT_CHARACTERS} characters long.`);
    },
  });
  #afterReturn = false;
  #bytes = 0;
  #nowMs = 0;
  #text = "";
  #reasoningCharacters = 0;
  #finished = false;
  #firstTokenMs?: number;
  #endMs?: number;
  #outputTokens?: number;
  #model?: string;

  constructor(private readonly protocol: Protocol) {}

  /** Whether the stream has said that nothing follows. */
  get ended(): boolean {
    return this.#endMs !== undefined;
  }

  push(chunk: Uint8Array, atMs: number): void {
    this.#nowMs = atMs;
    if (this.#bytes === 0 && chunk[0] === 0x1f && chunk[1] === 0x8b) {
      throw this.#wrong("The reply is compressed with gzip, and its headers do not say so.");
    }
    this.#bytes += chunk.length;
    if (this.#bytes > MAX_STREAM_BYTES) throw this.#wrong(`The stream is over ${MAX_STREAM_BYTES / 2 ** 20} MiB long.`);
    const text = this.#decoder.decode(chunk, { stream: true });
    if (text === "") return;
    // The parser would hold a closing CR back until the next chunk, and so give the event a later time.
    const fresh = this.#afterReturn && text.startsWith("\n") ? text.slice(1) : text;
    this.#afterReturn = text.endsWith("\r");
    this.#parser.feed(this.#afterReturn ? `${fresh}\n` : fresh);
  }

  finish(): StreamedReply {
    // Some servers leave out the blank line after their last event.
    if (!this.ended) this.#parser.feed("\n\n");
    if (!this.ended && !this.#finished) {
      throw new AdapterError("error", "The stream stopped before the model had finished.", { output: this.#text });
    }
    if (this.#firstTokenMs === undefined) throw this.#wrong("The stream had no content.");
    return {
      firstTokenMs: this.#firstTokenMs,
      totalMs: this.#endMs ?? this.#nowMs,
      text: this.#text,
      outputTokens:
        this.#outputTokens ?? Math.ceil(([...this.#text].length + this.#reasoningCharacters) / CHARACTERS_A_TOKEN),
      tokensEstimated: this.#outputTokens === undefined,
      ...(this.#model && { model: this.#model }),
    };
  }

  #take(event: EventSourceMessage): void {
    if (this.ended) return;
    const { text = "", reasoning = "", model, outputTokens, finished, last, error } = this.#pieceOf(event);
    if (error) throw streamErrorOf(error, this.#text);
    if (/[^\s\u200b]/.test(text)) this.#firstTokenMs ??= this.#nowMs;
    this.#text += text;
    this.#reasoningCharacters += [...reasoning].length;
    // Servers that do not count send zeros.
    if (Number.isSafeInteger(outputTokens) && Number(outputTokens) > 0) this.#outputTokens = Number(outputTokens);
    this.#model ||= model;
    this.#finished ||= finished === true;
    if (last) this.#endMs = this.#nowMs;
  }

  #pieceOf({ event, data }: EventSourceMessage): Piece {
    if (data.trim() === "[DONE]") return { last: true };
    const isError = /error|exception|failed|abort/i.test(event ?? "");
    if (event === "ping" || (data.trim() === "" && !isError)) return {};
    let parsed: unknown;
    try {
      parsed = JSON.parse(data);
    } catch {
      if (isError) return { error: data || "no reason was given" };
      throw new AdapterError("wrong-output", "An event of the stream is not JSON.", { output: data });
    }
    const error = errorIn(parsed) || (isError && (parsed || data));
    return error ? { error } : this.protocol.read(parsed);
  }

  #wrong(message: string): AdapterError {
    return new AdapterError("wrong-output", message, { output: this.#text });
  }
}
