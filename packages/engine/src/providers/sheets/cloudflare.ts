import type { FeatureSheet } from "../features/sheet.ts";
import { always, card, ON_REQUEST, plans, vendor } from "./references.ts";

const listed = card("059a098dfe96", "cloudflare-sandbox");
const docs = (commit: string, page: string, date?: string) =>
  vendor(`https://github.com/cloudflare/cloudflare-docs/blob/${commit}/src/content/docs/${page}.mdx`, date);
const limits = docs("0309c8bed23a", "containers/platform-details/limits");

export const cloudflare: FeatureSheet = {
  pause: listed(false, { note: "A stop wipes the disk. A snapshot can bring the files back." }),
  snapshot: vendor("https://developers.cloudflare.com/changelog/post/2026-09-30-snapshots/")("files", {
    note: "In public beta.",
  }),
  ports: docs("0077e6d06cfd", "sandbox/concepts/preview-urls")(true),
  egress: docs("a2ed786fc921", "sandbox/guides/block-the-internet", "2026-09-09")(true),
  images: docs("04842e812058", "sandbox/configuration/dockerfile")(true),
  docker: docs("a4f8a184bd47", "sandbox/guides/docker-in-docker")(true, {
    note: "Without iptables, so inner containers use the host's network.",
  }),
  gpu: listed(false),
  regions: docs("41b60846207a", "containers/platform-details/placement")(["US", "Europe", "Asia", "others"]),
  selfHosting: listed(false),
  vcpu: limits(always(4), ON_REQUEST),
  memoryGiB: limits(always(12), ON_REQUEST),
  sessionSeconds: docs("05a7c4237c0d", "containers/faq")(always(null), {
    note: "A host's restart can stop a sandbox at any time.",
  }),
  concurrency: limits(plans({ "Workers Paid": { vcpu: 1500, memoryGiB: 6144 } }), ON_REQUEST),
};
