import type { GatewayAdapter } from "../contracts/gateway.ts";
import type { Registration } from "../contracts/registration.ts";

const load = () => import("./index.ts");

/** The casts are safe because each factory checks its options. */
export const gatewayAdapters: Registration<GatewayAdapter>[] = [
  { id: "openrouter", create: async (options) => (await load()).createOpenRouter(options) },
  { id: "vercel", create: async (options) => (await load()).createVercelGateway(options) },
  { id: "cloudflare", create: async (options) => (await load()).createCloudflareGateway(options) },
  { id: "anthropic", create: async (options) => (await load()).createAnthropicDirect(options) },
  { id: "openai", create: async (options) => (await load()).createOpenAiDirect(options) },
  {
    id: "openai-compatible",
    create: async (options) => (await load()).createOpenAiCompatible(options as never),
    needsOptions: true,
  },
  {
    id: "anthropic-compatible",
    create: async (options) => (await load()).createAnthropicCompatible(options as never),
    needsOptions: true,
  },
];
