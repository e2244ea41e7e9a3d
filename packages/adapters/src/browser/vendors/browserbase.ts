import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { BrowserAdapter } from "../../contracts/browser.ts";
import { variable } from "../../sandbox/cloud/settings.ts";
import { idOf } from "../../sandbox/host/identity.ts";
import { hostedBrowser, ONE_ATTEMPT, type Vendor } from "./hosted.ts";

const REGIONS = ["us-west-2", "us-east-1", "eu-central-1", "ap-southeast-1"] as const;
const isLiving = ({ status }: { status: string }) => status === "PENDING" || status === "RUNNING";

const browserbase: Vendor = {
  id: "browserbase",
  name: "Browserbase",
  sdk: { name: "@browserbasehq/sdk", version: "2.24.0" },
  keyVariable: "BROWSERBASE_API_KEY",
  url: ["BROWSERBASE_BASE_URL", "https://api.browserbase.com"],
  regions: REGIONS,
  labelled: true,
  notes: [
    "Browserbase has no headless setting. Its release is a request, and the session's end is confirmed off the clock.",
  ],

  async open({ apiKey, baseUrl, env }) {
    const { Browserbase } = await import("@browserbasehq/sdk");
    const { sessions } = new Browserbase({ apiKey, baseURL: baseUrl, ...ONE_ATTEMPT });
    const projectId = variable(env, "BROWSERBASE_PROJECT_ID");
    return {
      ping: (call) => sessions.list({ status: "PENDING" }, call),
      async create({ width, height, region, lifetimeMs }, claim, call) {
        const made = await sessions.create(
          {
            projectId,
            region: REGIONS.find((known) => known === region),
            api_timeout: Math.ceil(lifetimeMs / 1000),
            keepAlive: false,
            proxies: false,
            browserSettings: {
              viewport: { width, height },
              blockAds: false,
              solveCaptchas: false,
              recordSession: false,
              logSession: false,
            },
            userMetadata: { arena: idOf(claim) },
          },
          call,
        );
        return { id: made.id, cdpUrl: made.connectUrl, region: made.region };
      },
      isLiving: async (id, call) => isLiving(await sessions.retrieve(id, call)),
      release: (id, call) => sessions.update(id, { status: "REQUEST_RELEASE", projectId }, call),
      async find(claim, call) {
        const label = idOf(claim);
        const found = await sessions.list({ q: `user_metadata['arena']:'${label}'` }, call);
        return found.filter((each) => isLiving(each) && each.userMetadata?.arena === label).map(({ id }) => id);
      },
    };
  },
};

export function createBrowserbase(options: AdapterOptions = {}): BrowserAdapter {
  return hostedBrowser(browserbase, options);
}
