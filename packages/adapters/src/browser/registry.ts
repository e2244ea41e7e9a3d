import type { BrowserAdapter } from "../contracts/browser.ts";
import type { Registration } from "../contracts/registration.ts";

const load = () => import("./index.ts");

export const browserAdapters: Registration<BrowserAdapter>[] = [
  { id: "chromium", create: async (options) => (await load()).createChromium(options) },
  { id: "cdp", create: async (options) => (await load()).createCdp(options) },
  { id: "browserbase", create: async (options) => (await load()).createBrowserbase(options) },
  { id: "steel", create: async (options) => (await load()).createSteel(options) },
  { id: "kernel", create: async (options) => (await load()).createKernel(options) },
  { id: "hyperbrowser", create: async (options) => (await load()).createHyperbrowser(options) },
];
