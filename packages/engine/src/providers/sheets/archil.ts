import type { FeatureSheet } from "../features/sheet.ts";
import { always, card, DAY, declaration, vendor } from "./references.ts";

const { tested, quoted } = declaration("0b45c33f495e", "archil/declaration", "2026-11-27");
const listed = card("101f995a0beb", "archil");
const sdk = vendor("https://github.com/archil-data/archil-sdk/blob/011d5205547e/python/README.md");

export const archil: FeatureSheet = {
  pause: sdk("memory"),
  snapshot: listed("memory"),
  ports: sdk(true),
  egress: sdk(true),
  images: tested(true),
  gpu: listed(false),
  regions: quoted(["US", "Europe"]),
  selfHosting: listed(true, { plan: "Enterprise", note: "On your premises or in your own cloud." }),
  vcpu: sdk(always(32)),
  memoryGiB: sdk(always(64)),
  sessionSeconds: sdk(always(DAY), { note: "It then pauses, with its processes intact." }),
};
