import { createHash } from "node:crypto";
import type { AdapterOptions, Call, Claim } from "../../contracts/adapter.ts";
import type { BrowserAdapter } from "../../contracts/browser.ts";
import { idOf } from "../../sandbox/host/identity.ts";
import { hostedBrowser, ONE_ATTEMPT, type Vendor } from "./hosted.ts";

/** Steel has no labels, but takes a session's UUID from the caller. This one follows from the claim. */
function uuidOf(claim: Claim): string {
  const hex = createHash("sha256").update(idOf(claim)).digest("hex");
  return hex.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, "$1-$2-4$3-8$4-$5");
}

function withKey(websocketUrl: string, apiKey: string): string {
  if (!URL.canParse(websocketUrl)) return websocketUrl;
  const url = new URL(websocketUrl);
  if (!url.searchParams.has("apiKey")) url.searchParams.set("apiKey", apiKey);
  return url.href;
}

const steel: Vendor = {
  id: "steel",
  name: "Steel",
  sdk: { name: "steel-sdk", version: "0.18.0" },
  keyVariable: "STEEL_API_KEY",
  url: ["STEEL_BASE_URL", "https://api.steel.dev"],
  regions: ["lax", "ord", "iad"],
  labelled: true,
  notes: ["Steel has no setting that turns recording off."],

  async open({ apiKey, baseUrl }) {
    const { Steel } = await import("steel-sdk");
    const { sessions } = new Steel({ steelAPIKey: apiKey, baseURL: baseUrl, ...ONE_ATTEMPT });
    const isLiving = async (id: string, call: Call) =>
      !["released", "failed"].includes((await sessions.retrieve(id, call)).status);
    return {
      ping: (call) => sessions.list({ status: "live", limit: 1 }, call),
      async create({ width, height, region, lifetimeMs }, claim, call) {
        const plain = { headless: true, blockAds: false, solveCaptcha: false, useProxy: false };
        const made = await sessions.create(
          { sessionId: uuidOf(claim), region, timeout: lifetimeMs, dimensions: { width, height }, ...plain },
          call,
        );
        return { id: made.id, cdpUrl: withKey(made.websocketUrl, apiKey), region: made.region };
      },
      isLiving,
      release: (id, call) => sessions.release(id, {}, call),
      find: async (claim, call) => ((await isLiving(uuidOf(claim), call)) ? [uuidOf(claim)] : []),
    };
  },
};

export function createSteel(options: AdapterOptions = {}): BrowserAdapter {
  return hostedBrowser(steel, options);
}
