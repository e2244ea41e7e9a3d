import type { AdapterBase, AdapterOptions } from "./adapter.ts";

/** One line of the registry. The adapter's module is loaded only when it is asked for. */
export interface Registration<A extends AdapterBase> {
  id: string;
  /** `options` come from the user's configuration file, so the factory checks them and throws a `SetupError`. */
  create(options: AdapterOptions & Record<string, unknown>): Promise<A>;
  /** True for an adapter that means nothing until it is configured, such as a bridge. `all` passes over it. */
  needsOptions?: boolean;
}
