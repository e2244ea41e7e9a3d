import type { Env } from "../../contracts/adapter.ts";
import { endpointFrom, variable } from "../cloud/settings.ts";
import type { Bridge } from "./options.ts";
import type { BridgePreset } from "./presets.ts";

const isUrl = (value: unknown): value is string => typeof value === "string" && /^https?:\/\//i.test(value);

/** Where the package sends its calls, as far as that is known, with a note if it has been pointed elsewhere. */
export function endpointOf(env: Env, { settings, endpointVariable }: Bridge, preset: Partial<BridgePreset>) {
  const standard = preset.endpoint ?? "its own";
  const [setting, url] = Object.entries(settings).find(([, value]) => isUrl(value)) ?? [];
  if (isUrl(url)) return endpointFrom({ [`settings.${setting}`]: url }, `settings.${setting}`, standard);
  if (endpointVariable && variable(env, endpointVariable)) return endpointFrom(env, endpointVariable, standard);
  // A provider that is reached at the user's own address has no standard one to depart from.
  const own = Object.values(preset.variables ?? {}).find((name) => name.endsWith("_URL") && variable(env, name));
  const found = own ? endpointFrom(env, own, standard) : { shown: preset.endpoint, problems: [] };
  return { ...found, redirectedTo: undefined, notes: [] };
}
