export { type CompatibleOptions, createAnthropicCompatible, createOpenAiCompatible } from "./compatible.ts";
export {
  createAnthropicDirect,
  createCloudflareGateway,
  createOpenAiDirect,
  createOpenRouter,
  createVercelGateway,
  type PresetOptions,
} from "./presets.ts";
