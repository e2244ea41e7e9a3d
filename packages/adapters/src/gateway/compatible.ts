import { z } from "zod";
import type { AdapterOptions } from "../contracts/adapter.ts";
import type { GatewayAdapter } from "../contracts/gateway.ts";
import { variable } from "../sandbox/cloud/settings.ts";
import { missingVariables, readOptions, variableName } from "../support/settings.ts";
import { type SharedOptions, sharedOptions, streamingEndpoint } from "./endpoint.ts";
import { anthropic, openai, type Protocol } from "./protocols.ts";

export interface CompatibleOptions extends AdapterOptions, SharedOptions {
  /** What the maker's own SDK would be given: with `/v1` for OpenAI's protocol, without it for Anthropic's. */
  baseUrl: string;
  /** The variable that holds the key. Without one, no key is sent. */
  apiKeyVariable?: string;
  /** More headers, none of them secret. */
  headers?: Record<string, string>;
  /** Secret headers: the variable that holds each one's whole value. */
  headerVariables?: Record<string, string>;
  /** More fields for the request's body. A null takes one out. */
  body?: Record<string, unknown>;
  /** True when this is the model's own provider, and so the run's control. */
  control?: boolean;
}

const SECRET = /authorization|(api|subscription|access)[-_]?key|^key$|token|secret|password|cookie/i;
const headerName = z.string().regex(/^[\w!#$%&'*+.^`|~-]+$/, "give a header's name");

function isPlainUrl(text: string): boolean {
  if (!/^https?:\/\//i.test(text) || !URL.canParse(text)) return false;
  const { username, password, searchParams } = new URL(text);
  return !username && !password && ![...searchParams.keys()].some((name) => SECRET.test(name));
}

const schema = z.strictObject({
  ...sharedOptions,
  baseUrl: z
    .string({ error: "give the endpoint's URL" })
    .trim()
    .refine(isPlainUrl, "give an http or https URL with no key or password in it"),
  apiKeyVariable: variableName.optional(),
  headers: z
    .record(headerName, z.string().regex(/^[\x20-\x7e]*$/, "give one line of ASCII"))
    .refine((headers) => !Object.keys(headers).some((name) => SECRET.test(name)), "a secret goes in headerVariables")
    .default({}),
  headerVariables: z.record(headerName, variableName).default({}),
  body: z.record(z.string(), z.json()).default({}),
  control: z.boolean().default(false),
});

function compatible(id: string, name: string, protocol: Protocol, given: CompatibleOptions): GatewayAdapter {
  const options = readOptions(id, schema, given);
  const { env, apiKeyVariable, headerVariables, body, control } = options;
  const url = new URL(options.baseUrl);
  // The whole address, as a provider's documentation gives it, is as good as its base.
  const path = url.pathname.replace(/\/+$/, "");
  const suffix = [protocol.path, ...(protocol === anthropic ? ["/v1"] : [])].find((end) => path.endsWith(end));
  url.pathname = suffix ? path.slice(0, -suffix.length) : path;
  const secretVariables = [...(apiKeyVariable ? [apiKeyVariable] : []), ...Object.values(headerVariables)];
  const secretHeaders = Object.entries(headerVariables).map(([header, from]) => [header, variable(env, from) ?? ""]);
  const headers = { ...options.headers, ...Object.fromEntries(secretHeaders) };
  const key = apiKeyVariable && variable(env, apiKeyVariable);
  const changed = Object.keys(body).join(", ");
  return streamingEndpoint(
    {
      id,
      name,
      control,
      endpoint: `${url.origin}${url.pathname.replace(/\/$/, "")}`,
      notes: changed ? [`Its configuration changes these fields of the request: ${changed}.`] : [],
      secretVariables,
      problems: missingVariables(env, secretVariables),
      route: (model) => ({ protocol, baseUrl: url.href, model, key, headers, body }),
    },
    options,
  );
}

/** Any endpoint that streams OpenAI's Chat Completions. */
export function createOpenAiCompatible(options: CompatibleOptions): GatewayAdapter {
  return compatible("openai-compatible", "OpenAI-compatible endpoint", openai, options);
}

/** Any endpoint that streams Anthropic's Messages. */
export function createAnthropicCompatible(options: CompatibleOptions): GatewayAdapter {
  return compatible("anthropic-compatible", "Anthropic-compatible endpoint", anthropic, options);
}
