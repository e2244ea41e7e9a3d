import { browserAdapters } from "./browser/registry.ts";
import type { BrowserAdapter } from "./contracts/browser.ts";
import type { GatewayAdapter } from "./contracts/gateway.ts";
import type { Registration } from "./contracts/registration.ts";
import type { SandboxAdapter } from "./contracts/sandbox.ts";
import type { StorageAdapter } from "./contracts/storage.ts";
import { gatewayAdapters } from "./gateway/registry.ts";
import { sandboxAdapters } from "./sandbox/registry.ts";
import { storageAdapters } from "./storage/registry.ts";

export type Adapter = SandboxAdapter | StorageAdapter | BrowserAdapter | GatewayAdapter;
export type AdapterKind = Adapter["kind"];

/** The built-in adapters. An id is unique within its kind: Vercel has both a sandbox and a gateway. */
export const registry: Record<AdapterKind, Registration<Adapter>[]> = {
  sandbox: sandboxAdapters,
  storage: storageAdapters,
  browser: browserAdapters,
  gateway: gatewayAdapters,
};
