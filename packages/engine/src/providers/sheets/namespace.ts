import type { FeatureSheet } from "../features/sheet.ts";
import { BY_CONTRACT, card, DAY, HOUR, plans, vendor } from "./references.ts";

const listed = card("101f995a0beb", "namespace");
const DEVBOX = { plan: "a Devbox", note: "The price and the limits here are those of its compute instances." };
const DOCS = "https://namespace.so/docs";

export const namespace: FeatureSheet = {
  pause: vendor(`${DOCS}/solutions/devboxes/core-concepts`)(true, DEVBOX),
  snapshot: listed("files", DEVBOX),
  ports: vendor(`${DOCS}/architecture/networking/ingress`)(true),
  egress: listed(true),
  images: listed(true),
  docker: vendor(`${DOCS}/architecture/containers`)(true),
  gpu: listed(false),
  regions: listed(["US", "Europe"]),
  selfHosting: listed(false),
  vcpu: listed(plans({ Developer: 32, "a higher plan": 64 })),
  memoryGiB: listed(plans({ Developer: 64, "Business or above": 512 })),
  sessionSeconds: listed(plans({ Developer: 3 * HOUR, Team: 5 * HOUR, Business: DAY })),
  concurrency: vendor(`${DOCS}/architecture/compute/resource-limits`)(
    plans({
      Developer: { vcpu: 32, memoryGiB: 64 },
      Team: { vcpu: 64, memoryGiB: 128 },
      Business: { vcpu: 160, memoryGiB: 320 },
    }),
    BY_CONTRACT,
  ),
};
