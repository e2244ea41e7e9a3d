export { type CdpOptions, createCdp } from "./cdp.ts";
export { type ChromiumOptions, createChromium } from "./chromium.ts";
export { loadBrowserDriver } from "./driver.ts";
export { type BrowserPage, type ConnectOptions, connectBrowser } from "./page.ts";
export { screenshotSize } from "./screenshot.ts";
export { createBrowserbase } from "./vendors/browserbase.ts";
export { createHyperbrowser } from "./vendors/hyperbrowser.ts";
export { createKernel } from "./vendors/kernel.ts";
export { createSteel } from "./vendors/steel.ts";
