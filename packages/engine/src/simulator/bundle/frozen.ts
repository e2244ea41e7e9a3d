import type { Bundle } from "./bundle.ts";
import bundles from "./bundles.generated.json" with { type: "json" };

/** Every bundle that a replay token can name, oldest first. `pnpm freeze` adds one. */
export const frozenBundles = bundles as readonly Bundle[];

export const currentBundle = bundles[bundles.length - 1] as Bundle;
