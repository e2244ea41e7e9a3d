import type { FeatureSheet } from "../features/sheet.ts";
import { BY_CONTRACT, card, plans, vendor } from "./references.ts";

const listed = card("101f995a0beb", "codesandbox-sdk");
const docs = (commit: string, page: string) =>
  vendor(`https://github.com/codesandbox/docs/blob/${commit}/packages/projects-docs/pages/sdk/${page}.mdx`);
const containers = docs("02d917feb1d1", "docker");

export const codesandbox: FeatureSheet = {
  pause: docs("2fa2cc08b95b", "resume")("memory"),
  snapshot: docs("0b807b3a4e01", "fork")("memory"),
  ports: docs("02a826233323", "sandbox-hosts")(true),
  images: containers(true),
  docker: containers(true),
  gpu: listed(false),
  selfHosting: docs("12b9746a8cf4", "faq")(false),
  vcpu: listed(plans({ Build: 4, Scale: 16, Enterprise: 64 })),
  memoryGiB: listed(plans({ Build: 8, Scale: 32, Enterprise: 128 })),
  concurrency: docs("683546deb383", "pricing")(plans({ Build: 10, Scale: 250 }), BY_CONTRACT),
};
