import type { FeatureSheet } from "../features/sheet.ts";
import { always, card, declaration, plans, vendor } from "./references.ts";

const { tested } = declaration("516b6e0d94a4", "beam/declaration", "2026-11-25");
const listed = card("101f995a0beb", "beam");
const sdk = vendor("https://github.com/beam-cloud/beta9/blob/0047d1642367/sdk/src/beta9/abstractions/sandbox.py");

export const beam: FeatureSheet = {
  pause: listed(false),
  snapshot: vendor("https://docs.beam.cloud/v2/sandbox/snapshots")("memory"),
  ports: tested(true),
  egress: tested(true),
  images: tested(true),
  docker: sdk(true),
  gpu: sdk(true),
  regions: listed(["US", "Europe", "Asia"], { note: "Europe and Asia on request." }),
  selfHosting: listed(true, { note: "Open source, or managed in your own cloud." }),
  sessionSeconds: sdk(always(null), { note: "Its timer can be turned off." }),
  concurrency: listed(plans({ Developer: 30, Team: 1000, Growth: null })),
};
