import type { FeatureSheet } from "../features/sheet.ts";
import { always, card, plans, vendor } from "./references.ts";

const listed = card("101f995a0beb", "sprites");
const DOCS = "https://github.com/superfly/sprites-docs/blob/4d24d58e9f1a/concepts";
const lifecycle = vendor(`${DOCS}/lifecycle.mdx`);
const networking = vendor(`${DOCS}/networking.mdx`);

export const sprites: FeatureSheet = {
  pause: lifecycle("memory", { note: "Automatic when idle. Once it goes cold, only files are kept." }),
  snapshot: listed("files", { note: "A checkpoint restores the same sandbox, and cannot start another." }),
  ports: networking(true),
  egress: networking(true),
  images: listed(false),
  gpu: listed(false),
  regions: listed(false),
  selfHosting: listed(false),
  vcpu: lifecycle(always(8)),
  memoryGiB: listed(always(8)),
  concurrency: listed(plans({ Adventurer: 20, Hero: 100, Legend: 500, Mythic: 2000 }), {
    note: "There are plans between these, and more by contract. Pay-as-you-go's limit is not published.",
  }),
};
