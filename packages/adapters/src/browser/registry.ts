import type { BrowserAdapter } from "../contracts/browser.ts";
import type { Registration } from "../contracts/registration.ts";

export const browserAdapters: Registration<BrowserAdapter>[] = [];
