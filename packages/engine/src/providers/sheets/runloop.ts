import type { FeatureSheet } from "../features/sheet.ts";
import { BATTLESHIPS } from "../sources.ts";
import { card, DAY, HOUR, plans, relayed, vendor } from "./references.ts";

const listed = card("059a098dfe96", "runloop");
const DOCS = "https://docs.runloop.ai/docs";
const sdk = vendor("https://github.com/runloopai/api-client-ts/blob/3bd58662b49d/README-SDK.md");
const blueprints = vendor(`${DOCS}/devboxes/blueprints/dockerfile-customization`);

export const runloop: FeatureSheet = {
  pause: listed("files", { plan: "Pro" }),
  snapshot: sdk("files"),
  ports: vendor(`${DOCS}/devboxes/tunnels`)(true),
  egress: vendor(`${DOCS}/devboxes/start-stop`)(true),
  images: blueprints(true),
  docker: blueprints(true),
  gpu: listed(false),
  selfHosting: listed(true, { plan: "Enterprise", note: "In your own cloud." }),
  vcpu: listed(plans({ Trial: 2, Basic: 16 })),
  memoryGiB: listed(plans({ Trial: 4, Basic: 64 })),
  concurrency: relayed(`${BATTLESHIPS}/de40941f3f43/research/regimes/runloop.md`, "2026-09-28")(
    plans({ Trial: 3, Basic: null }),
    { note: "No limit is published beyond the trial." },
  ),
  sessionSeconds: listed(plans({ Trial: HOUR, Basic: 2 * DAY, "Basic with an idle policy": null })),
};
