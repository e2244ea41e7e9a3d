import type { FeatureSheet } from "../features/sheet.ts";
import { BY_CONTRACT, card, DAY, HOUR, plans, vendor } from "./references.ts";

const listed = card("059a098dfe96", "tensorlake");
const readme = vendor("https://github.com/tensorlakeai/tensorlake/blob/00eca5504432/README.md");
const networking = vendor("https://docs.tensorlake.ai/sandboxes/networking");
const images = vendor("https://docs.tensorlake.ai/sandboxes/images");

export const tensorlake: FeatureSheet = {
  pause: readme("memory"),
  snapshot: readme("memory"),
  ports: networking(true),
  egress: networking(true),
  images: images(true),
  docker: images(true, { note: "On its systemd image." }),
  gpu: listed(true, { plan: "a request to Tensorlake" }),
  regions: listed(["US", "Europe"]),
  selfHosting: listed(true, { plan: "a contract", note: "In your own cloud." }),
  vcpu: listed(plans({ Free: 1, "Usage Credits": 4, Pro: 16 }), BY_CONTRACT),
  memoryGiB: listed(plans({ Free: 1, "Usage Credits": 16, Pro: 64 }), BY_CONTRACT),
  sessionSeconds: listed(plans({ Free: 2 * HOUR, "Usage Credits": DAY, Pro: null }), {
    note: "These bound idle time, so a busy sandbox may live longer.",
  }),
  concurrency: listed(plans({ Free: 1, "Usage Credits": 100, Pro: 1000, Enterprise: null })),
};
