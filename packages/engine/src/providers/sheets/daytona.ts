import type { FeatureSheet } from "../features/sheet.ts";
import { always, BY_CONTRACT, card, declaration, ON_REQUEST, plans, vendor } from "./references.ts";

const { tested, quoted } = declaration("01088e95ce17", "daytona/declaration-container", "2026-11-14");
const listed = card("059a098dfe96", "daytona");
const limits = vendor(
  "https://github.com/daytonaio/daytona/blob/00be279ec1eb/apps/docs/src/content/docs/en/limits.mdx",
);
const network = vendor(
  "https://github.com/daytonaio/daytona/blob/0781f839214e/apps/docs/src/content/docs/en/network-limits.mdx",
);
const regions = vendor(
  "https://github.com/daytonaio/daytona/blob/00be279ec1eb/apps/docs/src/content/docs/en/regions.mdx",
);
const sandboxes = vendor("https://www.daytona.io/docs/en/sandboxes");

export const daytona: FeatureSheet = {
  pause: listed("memory", {
    memoryPlan: "the Linux VM class",
    note: "A container stops and starts, and keeps only files.",
  }),
  snapshot: listed("memory", { memoryPlan: "the Linux VM class", note: "A container's snapshot holds only files." }),
  ports: tested(true),
  egress: network(true, { plan: "Tier 3", note: "Lower tiers are held to Daytona's own allow list." }),
  images: tested(true),
  docker: vendor("https://www.daytona.io/docs/en/snapshots.md")(true),
  gpu: sandboxes(true, {
    notWith: "pause",
    note: "A class of its own, which is ephemeral and has higher size limits.",
  }),
  regions: regions(["US", "Europe"], { note: "Any but your default region is on request." }),
  selfHosting: listed(true, { plan: "Enterprise", note: "Runners in your own cloud." }),
  vcpu: sandboxes(always(4), ON_REQUEST),
  memoryGiB: sandboxes(always(8), ON_REQUEST),
  sessionSeconds: quoted(always(null)),
  concurrency: limits(
    plans({
      "Tier 1": { vcpu: 10, memoryGiB: 10 },
      "Tier 2": { vcpu: 100, memoryGiB: 200 },
      "Tier 3": { vcpu: 250, memoryGiB: 500 },
      "Tier 4": { vcpu: 500, memoryGiB: 1000 },
    }),
    BY_CONTRACT,
  ),
};
