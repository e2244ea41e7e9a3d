import type { FeatureSheet } from "../features/sheet.ts";
import { BY_CONTRACT, card, DAY, declaration, HOUR, plans, vendor } from "./references.ts";

const { tested, quoted } = declaration("051bbb34a2fc", "vercel/declaration", "2026-11-12");
const listed = card("059a098dfe96", "vercel-sandbox");
const readme = vendor("https://github.com/vercel/sandbox/blob/0a27d7ff4286/README.md");

export const vercel: FeatureSheet = {
  pause: tested("files"),
  snapshot: tested("files"),
  ports: tested(true),
  egress: tested(true),
  images: tested(true),
  docker: vendor("https://vercel.com/docs/sandbox/concepts/security")(true),
  gpu: listed(false),
  regions: quoted(["US", "Europe", "Asia", "others"], { note: "19 regions." }),
  selfHosting: listed(false),
  vcpu: listed(plans({ Hobby: 4, Pro: 8, Enterprise: 32 })),
  memoryGiB: listed(plans({ Hobby: 8, Pro: 16, Enterprise: 64 })),
  sessionSeconds: readme(plans({ Hobby: 0.75 * HOUR, Pro: DAY })),
  concurrency: listed(plans({ Hobby: 10, Pro: 10_000 }), BY_CONTRACT),
};
