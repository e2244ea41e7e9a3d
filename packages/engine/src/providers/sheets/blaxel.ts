import type { FeatureSheet } from "../features/sheet.ts";
import { card, DAY, declaration, plans, vendor } from "./references.ts";

const { tested } = declaration("175bcff790ad", "blaxel/declaration", "2026-11-05");
const listed = card("059a098dfe96", "blaxel");
const docs = (commit: string, page: string) => vendor(`https://github.com/blaxel-ai/docs/blob/${commit}/${page}.mdx`);

export const blaxel: FeatureSheet = {
  pause: docs("008ab85748dc", "Sandboxes/Overview")("memory", {
    note: "Automatic, about 15 s after the last connection closes.",
  }),
  snapshot: docs("0f7d99a146e3", "Sandboxes/Snapshots-and-fork")("memory"),
  ports: tested(true),
  egress: docs("0e0c97ee55f8", "Sandboxes/Proxy-domains")(true, {
    note: "In public preview. A program that ignores the proxy variables gets past the domain filter.",
  }),
  images: tested(true),
  docker: docs("00d0838b01ae", "Tutorials/Docker")(true),
  gpu: listed(false),
  regions: docs("05fb3ee9d2e8", "Infrastructure/Regions")(["US", "Europe"], { note: "Some are turned on by request." }),
  selfHosting: listed(true, { plan: "Custom", note: "On your own servers." }),
  memoryGiB: listed(plans({ "Tier 0": 4, "a paid tier, or Custom": 256 }), {
    note: "The paid tiers' own limits are not published, and 256 GiB needs Custom. vCPUs follow memory: 6 at 16 GiB.",
  }),
  sessionSeconds: docs(
    "008fbf2e227e",
    "Sandboxes/Expiration",
  )(plans({ "Tier 0": 7 * DAY, "Tier 1": 30 * DAY, "Tier 2": null })),
  concurrency: listed(plans({ "Tier 0": 10, "Tier 1": 50, "Tier 2": 200, "Tiers 3 to 9": 100_000 }), {
    note: "Paused sandboxes count. The limits of Tiers 3 to 8 are not published.",
  }),
};
