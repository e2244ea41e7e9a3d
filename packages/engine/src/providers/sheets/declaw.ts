import type { FeatureSheet } from "../features/sheet.ts";
import { BY_CONTRACT, card, DAY, HOUR, plans, vendor } from "./references.ts";

const listed = card("101f995a0beb", "declaw");
const sandboxes = vendor("https://docs.declaw.ai/features/sandboxes");
const limits = vendor("https://docs.declaw.ai/platform/plans");
const sdk = vendor("https://github.com/declaw-ai/declaw-js/blob/49a51c9018e3/src/sandbox/sandbox.ts");

export const declaw: FeatureSheet = {
  pause: sandboxes("memory"),
  snapshot: sdk("memory"),
  ports: sdk(true, { note: "A caller needs your API key." }),
  egress: sandboxes(true),
  images: vendor("https://docs.declaw.ai/sdks/python/templates")(true),
  gpu: listed(false),
  selfHosting: listed(true, { plan: "Enterprise", note: "On your premises or in your own cloud, run by Declaw." }),
  vcpu: limits(plans({ Free: 4, Pro: 16 }), BY_CONTRACT),
  memoryGiB: limits(plans({ Free: 4, Pro: 16 }), BY_CONTRACT),
  sessionSeconds: listed(plans({ Free: HOUR, Pro: 3 * DAY, Enterprise: 7 * DAY })),
  concurrency: limits(plans({ Free: 25, Pro: 500 }), BY_CONTRACT),
};
