export type Maker = "anthropic" | "openai";

/** Who makes a model, told by its name. `maker/model` is read too. */
export function makerOf(model: string): Maker | undefined {
  if (/^(anthropic\/)?claude-/.test(model)) return "anthropic";
  return /^(openai\/)?(gpt-|chatgpt-|o\d)/.test(model) ? "openai" : undefined;
}

/** The name at the maker's own API: `claude-haiku-4-5`. */
export function ownName(model: string): string {
  const bare = model.replace(/^(anthropic|openai)\//, "");
  return makerOf(model) === "anthropic" ? bare.replaceAll(".", "-") : bare;
}

/** The name in a router's catalog, which has no dates: `anthropic/claude-haiku-4.5`. */
export function catalogName(model: string): string {
  const maker = makerOf(model);
  if (!maker || model.includes("/")) return model;
  return `${maker}/${maker === "anthropic" ? model.replace(/-\d{8}$/, "").replace(/(\d)-(\d)/, "$1.$2") : model}`;
}
