import { z } from "zod";
import type { AdapterOptions, Env } from "../contracts/adapter.ts";
import type { GatewayAdapter } from "../contracts/gateway.ts";
import { endpointFrom, variable } from "../sandbox/cloud/settings.ts";
import { missingVariables, readOptions } from "../support/settings.ts";
import {
  type GatewayDefinition,
  type Route,
  type SharedOptions,
  sharedOptions,
  streamingEndpoint,
} from "./endpoint.ts";
import { catalogName, type Maker, makerOf, ownName } from "./models.ts";
import { anthropic, openai, openaiOwn } from "./protocols.ts";

export type PresetOptions = AdapterOptions & SharedOptions;

interface Preset extends Pick<GatewayDefinition, "id" | "name" | "control" | "notes" | "secretVariables"> {
  /** The variable that overrides the URL, and the usual URL. */
  url: [string, string];
  required: string[];
  route(model: string, baseUrl: string, env: Env): Route | string;
}

function preset({ url, required, route, ...described }: Preset, given: PresetOptions): GatewayAdapter {
  const options = readOptions(described.id, z.strictObject(sharedOptions), given);
  const { env } = options;
  const endpoint = endpointFrom(env, ...url);
  const problems = [...missingVariables(env, required), ...endpoint.problems];
  return streamingEndpoint(
    {
      ...described,
      notes: [...endpoint.notes, ...(described.notes ?? [])],
      endpoint: endpoint.shown,
      redirectedTo: endpoint.redirectedTo,
      problems,
      route: (model) => route(model, endpoint.url, env),
    },
    options,
  );
}

const MAKERS = {
  anthropic: {
    name: "Anthropic",
    protocol: anthropic,
    key: "ANTHROPIC_API_KEY",
    url: ["ANTHROPIC_BASE_URL", "https://api.anthropic.com"],
  },
  openai: {
    name: "OpenAI",
    protocol: openaiOwn,
    key: "OPENAI_API_KEY",
    url: ["OPENAI_BASE_URL", "https://api.openai.com/v1"],
  },
} as const;

const PINNED =
  "Claude and GPT models are pinned to their maker, with no fallback, so that the control has the same upstream.";

export function createOpenRouter(options: PresetOptions = {}): GatewayAdapter {
  const key = "OPENROUTER_API_KEY";
  const route: Preset["route"] = (model, baseUrl, env) => {
    const maker = makerOf(model);
    const body = maker && { provider: { order: [maker], allow_fallbacks: false } };
    return { protocol: openai, baseUrl, model: catalogName(model), key: variable(env, key), body };
  };
  const url: Preset["url"] = ["OPENROUTER_BASE_URL", "https://openrouter.ai/api/v1"];
  return preset(
    { id: "openrouter", name: "OpenRouter", url, required: [key], secretVariables: [key], notes: [PINNED], route },
    options,
  );
}

export function createVercelGateway(options: PresetOptions = {}): GatewayAdapter {
  const key = "AI_GATEWAY_API_KEY";
  const route: Preset["route"] = (model, baseUrl, env) => {
    const maker = makerOf(model);
    const body = maker && { providerOptions: { gateway: { only: [maker] } } };
    const wire =
      maker === "anthropic" ? { protocol: anthropic, baseUrl } : { protocol: openai, baseUrl: `${baseUrl}/v1` };
    return { ...wire, model: catalogName(model), key: variable(env, key), body };
  };
  const url: Preset["url"] = ["AI_GATEWAY_BASE_URL", "https://ai-gateway.vercel.sh"];
  return preset(
    { id: "vercel", name: "Vercel AI Gateway", url, required: [key], secretVariables: [key], notes: [PINNED], route },
    options,
  );
}

/** Cloudflare passes the maker's own protocol through, with the maker's key or one that the gateway stores. */
export function createCloudflareGateway(options: PresetOptions = {}): GatewayAdapter {
  const token = "CLOUDFLARE_AI_GATEWAY_TOKEN";
  const place = ["CLOUDFLARE_ACCOUNT_ID", "CLOUDFLARE_AI_GATEWAY_ID"];
  const route: Preset["route"] = (model, baseUrl, env) => {
    const maker = makerOf(model);
    if (!maker)
      return `This preset reaches Claude and GPT models only. For ${model}, configure an openai-compatible endpoint.`;
    const [key, bearer] = [variable(env, MAKERS[maker].key), variable(env, token)];
    if (!key && !bearer) return `Set ${MAKERS[maker].key}, or ${token} if the gateway stores that key.`;
    return {
      protocol: MAKERS[maker].protocol,
      baseUrl: [baseUrl, ...place.map((name) => encodeURIComponent(variable(env, name) ?? "")), maker].join("/"),
      model: ownName(model),
      key,
      headers: { "cf-aig-skip-cache": "true", ...(bearer && { "cf-aig-authorization": `Bearer ${bearer}` }) },
    };
  };
  return preset(
    {
      id: "cloudflare",
      name: "Cloudflare AI Gateway",
      url: ["CLOUDFLARE_AI_GATEWAY_BASE_URL", "https://gateway.ai.cloudflare.com/v1"],
      required: place,
      secretVariables: [token, MAKERS.anthropic.key, MAKERS.openai.key],
      notes: ["The gateway's cache is skipped."],
      route,
    },
    options,
  );
}

function direct(id: Maker, options: PresetOptions): GatewayAdapter {
  const { name, protocol, key, url } = MAKERS[id];
  const route: Preset["route"] = (model, baseUrl, env) =>
    makerOf(model) === id || Object.hasOwn(options.models ?? {}, model)
      ? { protocol, baseUrl, model: ownName(model), key: variable(env, key) }
      : `${model} is not one of ${name}'s models. Choose another control, or another model.`;
  return preset(
    { id, name: `${name}, direct`, control: true, url: [...url], required: [key], secretVariables: [key], route },
    options,
  );
}

/** The control for Claude models. */
export function createAnthropicDirect(options: PresetOptions = {}): GatewayAdapter {
  return direct("anthropic", options);
}

/** The control for GPT models. */
export function createOpenAiDirect(options: PresetOptions = {}): GatewayAdapter {
  return direct("openai", options);
}
