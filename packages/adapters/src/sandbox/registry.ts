import type { Registration } from "../contracts/registration.ts";
import type { SandboxAdapter } from "../contracts/sandbox.ts";

export const sandboxAdapters: Registration<SandboxAdapter>[] = [
  { id: "local", create: async (options) => (await import("./local/index.ts")).createLocal(options) },
];
