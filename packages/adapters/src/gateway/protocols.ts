import type { GatewayRequest } from "../contracts/gateway.ts";

/** What one event of a stream says. */
export interface Piece {
  text?: string;
  model?: string;
  /** The count so far. */
  outputTokens?: unknown;
  /** The model has finished, though usage may follow. */
  finished?: boolean;
  /** Nothing follows. */
  last?: boolean;
  error?: unknown;
}

export interface Protocol {
  /** Goes after the base URL, as in the maker's own SDK. */
  path: string;
  headers(key: string | undefined): Record<string, string>;
  body(request: GatewayRequest): Record<string, unknown>;
  read(event: unknown): Piece;
}

/** Follows a path into parsed JSON of any shape. */
export function at(value: unknown, ...path: (string | number)[]): unknown {
  return path.reduce<unknown>((part, key) => (part as Record<string, unknown> | null | undefined)?.[key], value);
}

function asText(value: unknown): string | undefined {
  return typeof value === "string" ? value : undefined;
}

function commonBody({ model, prompt, maxTokens }: GatewayRequest) {
  return { model, messages: [{ role: "user", content: prompt }], max_tokens: maxTokens, temperature: 0, stream: true };
}

/** Chat Completions. */
export const openai: Protocol = {
  path: "/chat/completions",
  headers: (key): Record<string, string> => (key ? { authorization: `Bearer ${key}` } : {}),
  body: (request) => ({ ...commonBody(request), stream_options: { include_usage: true } }),
  read(event) {
    const choice = at(event, "choices", 0);
    const reason = at(choice, "finish_reason");
    return {
      text: asText(at(choice, "delta", "content")),
      model: asText(at(event, "model")),
      outputTokens: at(event, "usage", "completion_tokens"),
      finished: Boolean(reason),
      error: at(event, "error") ?? at(choice, "error") ?? (reason === "error" ? "no reason was given" : undefined),
    };
  },
};

/** OpenAI itself has replaced `max_tokens`, which is still all that many compatible servers know. */
export const openaiOwn: Protocol = {
  ...openai,
  body: (request) => ({ ...openai.body(request), max_tokens: undefined, max_completion_tokens: request.maxTokens }),
};

/** Messages. */
export const anthropic: Protocol = {
  path: "/v1/messages",
  headers: (key) => ({ "anthropic-version": "2023-06-01", ...(key && { "x-api-key": key }) }),
  body: commonBody,
  read(event) {
    switch (at(event, "type")) {
      // Its usage is only an opening count, usually 1.
      case "message_start":
        return { model: asText(at(event, "message", "model")) };
      case "content_block_start":
        return { text: asText(at(event, "content_block", "text")) };
      case "content_block_delta":
        return { text: asText(at(event, "delta", "text")) };
      case "message_delta":
        return {
          outputTokens: at(event, "usage", "output_tokens"),
          finished: Boolean(at(event, "delta", "stop_reason")),
        };
      case "message_stop":
        return { last: true };
      default:
        return { error: at(event, "error") };
    }
  },
};
