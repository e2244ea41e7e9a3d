import type { AdapterOptions } from "../../contracts/adapter.ts";
import type { BrowserAdapter, BrowserSpec } from "../../contracts/browser.ts";
import { AdapterError } from "../../errors.ts";
import { hostedBrowser, ONE_ATTEMPT, type Vendor } from "./hosted.ts";

const REGIONS = ["us", "us-central", "us-east", "us-west", "europe-west", "asia-south"] as const;
const CLOCK_SKEW_MS = 60_000;

const hyperbrowser: Vendor = {
  id: "hyperbrowser",
  name: "Hyperbrowser",
  sdk: { name: "@hyperbrowser/sdk", version: "0.92.6" },
  keyVariable: "HYPERBROWSER_API_KEY",
  url: ["HYPERBROWSER_BASE_URL", "https://api.hyperbrowser.ai"],
  regions: REGIONS,
  labelled: false,
  notes: [
    "Hyperbrowser has no headless setting.",
    "Its sessions carry no labels, so one whose create reply is lost runs until its lifetime ends.",
  ],

  async open({ apiKey, baseUrl }) {
    const { Hyperbrowser } = await import("@hyperbrowser/sdk");
    const { sessions } = new Hyperbrowser({ apiKey, baseUrl, timeout: ONE_ATTEMPT.timeout });
    const known = new Set<string>();

    async function* active() {
      for (let page = 1; ; page++) {
        const { sessions: some, totalCount, perPage } = await sessions.list({ status: "active", page });
        yield* some;
        if (some.length === 0 || !(page * perPage < totalCount)) return;
      }
    }

    return {
      ping: () => sessions.list({ status: "active", limit: 1 }),
      async create({ width, height, region, lifetimeMs }) {
        const made = await sessions.create({
          screen: { width, height },
          region: REGIONS.find((each) => each === region),
          timeoutMinutes: Math.ceil(lifetimeMs / 60_000),
          useStealth: false,
          useProxy: false,
          adblock: false,
          solveCaptchas: false,
          enableWebRecording: false,
          enableVideoWebRecording: false,
        });
        known.add(made.id);
        return { id: made.id, cdpUrl: made.wsEndpoint };
      },
      isLiving: async (id) => !["closed", "error"].includes((await sessions.get(id)).status),
      release: (id) => sessions.stop(id),

      // A session that only might be ours is never ended, and never reported as gone either.
      async find({ request }) {
        const { requestedAt, lifetimeMs } = request as BrowserSpec;
        const from = Date.parse(requestedAt) - CLOCK_SKEW_MS;
        if (Date.now() > from + 2 * lifetimeMs) return [];
        const suspects: string[] = [];
        for await (const { id, createdAt } of active())
          if (!known.has(id) && !(Date.parse(createdAt) < from)) suspects.push(id);
        if (suspects.length === 0) return [];
        throw new AdapterError(
          "unconfirmed-destroy",
          `Hyperbrowser has no labels, so Arena cannot tell whether it made session ${suspects.slice(0, 5).join(", ")}. ` +
            `One of Arena's ends by itself after ${Math.ceil(lifetimeMs / 60_000)} minutes, or you can stop it in the dashboard.`,
        );
      },
    };
  },
};

export function createHyperbrowser(options: AdapterOptions = {}): BrowserAdapter {
  return hostedBrowser(hyperbrowser, options);
}
