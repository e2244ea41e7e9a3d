/** The events of one reply in each protocol, as the makers document them. */
export interface Wire {
  /** Sent at once. None of it is content. */
  opening(model: string): string;
  token(text: string): string;
  closing(tokens: number | undefined): string;
}

export const data = (json: unknown) => `data: ${JSON.stringify(json)}\n\n`;
export const named = (type: string, fields = {}) => `event: ${type}\n${data({ type, ...fields })}`;

export const wires: Record<"openai" | "anthropic", Wire> = {
  openai: {
    opening: (model) =>
      `: PROCESSING\n\n${data({ model, choices: [{ index: 0, delta: { role: "assistant", content: "" }, finish_reason: null }], usage: null })}`,
    token: (content) => data({ choices: [{ index: 0, delta: { content }, finish_reason: null }], usage: null }),
    closing: (tokens) =>
      data({ choices: [{ index: 0, delta: {}, finish_reason: "length" }] }) +
      (tokens === undefined ? "" : data({ choices: [], usage: { prompt_tokens: 17, completion_tokens: tokens } })) +
      "data: [DONE]\n\n",
  },
  anthropic: {
    opening: (model) =>
      named("message_start", {
        message: { model, role: "assistant", content: [], usage: { input_tokens: 17, output_tokens: 1 } },
      }) +
      named("content_block_start", { index: 0, content_block: { type: "text", text: "" } }) +
      named("ping"),
    token: (text) => named("content_block_delta", { index: 0, delta: { type: "text_delta", text } }),
    closing: (tokens) =>
      named("content_block_stop", { index: 0 }) +
      named("message_delta", {
        delta: { stop_reason: "max_tokens" },
        usage: tokens === undefined ? undefined : { output_tokens: tokens },
      }) +
      named("message_stop"),
  },
};
