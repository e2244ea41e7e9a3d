import type { FeatureSheet } from "../features/sheet.ts";
import { card, plans, vendor } from "./references.ts";

const listed = card("101f995a0beb", "northflank");
const guide = vendor(
  "https://github.com/northflank/skills/blob/c0da62759f19/skills/northflank/references/guides/sandboxes.md",
);

export const northflank: FeatureSheet = {
  pause: guide("files", { plan: "a volume", note: "A pause wipes the sandbox's own disk." }),
  snapshot: listed("files"),
  ports: guide(true),
  images: guide(true),
  gpu: listed(true, { note: "Needs $50 of account credit." }),
  regions: listed(["US", "Europe", "Asia", "others"]),
  selfHosting: listed(true, { note: "In your own cloud, for a fee." }),
  vcpu: listed(plans({ "listed sizes": 20, "a size on request": 32 })),
  memoryGiB: listed(plans({ "listed sizes": 40, "a size on request": 256 })),
};
