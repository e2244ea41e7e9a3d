import type { FeatureSheet } from "../features/sheet.ts";
import { BY_CONTRACT, card, plans, vendor } from "./references.ts";

const listed = card("101f995a0beb", "dedalus-labs");

export const dedalus: FeatureSheet = {
  pause: vendor("https://www.skills.sh/site/docs.dedaluslabs.ai/dedalus-machines")("files"),
  ports: vendor("https://docs.dedaluslabs.ai/cookbook/pr-preview-environments")(true),
  selfHosting: listed(true, { note: "In your own cloud." }),
  vcpu: listed(plans({ Hobby: 4, Pro: 16 })),
  memoryGiB: listed(plans({ Hobby: 16, Pro: 64 })),
  concurrency: listed(plans({ Hobby: 5, Pro: 20 }), BY_CONTRACT),
};
