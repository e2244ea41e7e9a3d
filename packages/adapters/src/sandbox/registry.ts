import type { Registration } from "../contracts/registration.ts";
import type { SandboxAdapter } from "../contracts/sandbox.ts";

export const sandboxAdapters: Registration<SandboxAdapter>[] = [
  { id: "local", create: async (options) => (await import("./local/index.ts")).createLocal(options) },
  { id: "e2b", create: async (options) => (await import("./e2b/index.ts")).createE2B(options) },
];
