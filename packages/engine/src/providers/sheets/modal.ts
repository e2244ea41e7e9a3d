import type { FeatureSheet } from "../features/sheet.ts";
import { always, BY_CONTRACT, card, DAY, declaration, plans, READ_ON, relayed, vendor } from "./references.ts";

const { tested } = declaration("01088e95ce17", "modal/declaration", "2026-11-14");
const listed = card("059a098dfe96", "modal");

export const modal: FeatureSheet = {
  pause: relayed("https://alchemy.run/modal/sandboxes/persistent", READ_ON)("files", {
    plan: "a Persistent Sandbox",
    notWith: "gpu",
    note: "These are experimental, and have no GPUs.",
  }),
  snapshot: vendor("https://modal.com/docs/guide/sandbox-memory-snapshots")("memory", {
    memoryPlan: "an early preview",
  }),
  ports: tested(true),
  egress: tested(true),
  images: tested(true),
  docker: vendor("https://modal.com/docs/guide/runtime-and-platform")(true, { plan: "the VM runtime" }),
  gpu: vendor("https://modal.com/docs/sdk/go/latest/Sandbox")(true),
  regions: listed(["US", "Europe", "Asia", "others"], { note: "Choosing one multiplies the price by 1.15 or 1.75." }),
  selfHosting: listed(false),
  sessionSeconds: vendor("https://www.modal.com/docs/guide/sandboxes")(always(DAY)),
  concurrency: listed(plans({ Starter: 100, Team: 5000 }), BY_CONTRACT),
};
