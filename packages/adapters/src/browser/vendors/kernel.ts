import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { BrowserAdapter } from "../../contracts/browser.ts";
import { idOf } from "../../sandbox/host/identity.ts";
import { hostedBrowser, ONE_ATTEMPT, type Vendor } from "./hosted.ts";

const kernel: Vendor = {
  id: "kernel",
  name: "Kernel",
  sdk: { name: "@onkernel/sdk", version: "0.84.0" },
  keyVariable: "KERNEL_API_KEY",
  url: ["KERNEL_BASE_URL", "https://api.onkernel.com"],
  regions: [],
  labelled: true,
  notes: ["Kernel counts a session's lifetime from its last connection, not from its start."],

  async open({ apiKey, baseUrl }) {
    const { Kernel } = await import("@onkernel/sdk");
    const { browsers } = new Kernel({ apiKey, baseURL: baseUrl, logLevel: "off", ...ONE_ATTEMPT });
    return {
      ping: (call) => browsers.list({ limit: 1 }, call),
      async create({ width, height, lifetimeMs }, claim, call) {
        const made = await browsers.create(
          {
            headless: true,
            stealth: false,
            viewport: { width, height },
            timeout_seconds: Math.ceil(lifetimeMs / 1000),
            tags: { arena: idOf(claim) },
          },
          call,
        );
        return { id: made.session_id, cdpUrl: made.cdp_ws_url };
      },
      isLiving: async (id, call) => !(await browsers.retrieve(id, {}, call)).deleted_at,
      release: (id, call) => browsers.deleteByID(id, call),
      async find(claim, call) {
        const label = idOf(claim);
        const ids: string[] = [];
        for await (const each of browsers.list({ status: "active", tags: { arena: label } }, call)) {
          if (each.tags?.arena === label) ids.push(each.session_id);
        }
        return ids;
      },
    };
  },
};

export function createKernel(options: AdapterOptions = {}): BrowserAdapter {
  return hostedBrowser(kernel, options);
}
