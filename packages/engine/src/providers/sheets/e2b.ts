import type { FeatureSheet } from "../features/sheet.ts";
import { BATTLESHIPS } from "../sources.ts";
import { always, BY_CONTRACT, card, DAY, declaration, HOUR, ON_REQUEST, plans, relayed, vendor } from "./references.ts";

const { tested, quoted } = declaration("03cf72c3f218", "e2b/declaration", "2026-11-18");
const listed = card("059a098dfe96", "e2b");
const billing = vendor("https://e2b.dev/docs/billing.md");
const cookbook = vendor("https://github.com/e2b-dev/e2b-cookbook/blob/0dd28e939b59/examples/docker-in-e2b/README.md");

export const e2b: FeatureSheet = {
  pause: vendor("https://e2b.dev/docs/sandbox/persistence")("memory"),
  snapshot: tested("memory"),
  ports: tested(true),
  egress: tested(true),
  images: tested(true),
  docker: cookbook(true),
  gpu: listed(false),
  regions: listed(["US", "Europe", "Asia"], {
    plan: "Pro",
    note: "Hobby runs in the US only. Support turns on the others.",
  }),
  selfHosting: listed(true, { note: "Open source. A managed install in your own cloud needs Enterprise." }),
  vcpu: billing(always(8), ON_REQUEST),
  memoryGiB: billing(always(8), ON_REQUEST),
  sessionSeconds: quoted(plans({ Hobby: HOUR, Pro: DAY }), { note: "Pausing resets the clock." }),
  concurrency: relayed(`${BATTLESHIPS}/66b3bd8208ee/research/regimes/e2b.md`, "2026-09-28")(
    plans({ Hobby: 20, Pro: 100, "Pro with one add-on": 600, "Pro with add-ons": 1100 }),
    BY_CONTRACT,
  ),
};
