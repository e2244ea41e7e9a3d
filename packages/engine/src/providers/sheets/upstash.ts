import type { FeatureSheet } from "../features/sheet.ts";
import { BATTLESHIPS } from "../sources.ts";
import { always, BY_CONTRACT, DAY, ON_REQUEST, plans, relayed, vendor } from "./references.ts";

const DOCS = "https://github.com/upstash/docs/blob";
const basics = vendor(`${DOCS}/0c8e29b40ffc/box/overall/how-it-works.mdx`);
const ephemeral = vendor(`${DOCS}/218dd80e2c91/box/overall/ephemeral-box.mdx`);
const listed = relayed(`${BATTLESHIPS}/1855e0ea9cc3/research/regimes/upstash-box.md`, "2026-09-28");
const STANDARD = { plan: "a standard box", note: "The ephemeral box, whose times are simulated here, lacks it." };

export const upstash: FeatureSheet = {
  pause: basics("files", STANDARD),
  snapshot: vendor(`${DOCS}/1aa604db8191/box/overall/snapshots.mdx`)("files"),
  ports: ephemeral(true, STANDARD),
  egress: ephemeral(true),
  images: listed(false, { note: "Announced. Snapshots serve as templates." }),
  regions: vendor("https://upstash.com/pricing/box.md")(false, { note: "us-east-1 only, short of a contract." }),
  vcpu: listed(plans({ Free: 2, "Pay as You Go": 8 }), BY_CONTRACT),
  memoryGiB: listed(plans({ Free: 4, "Pay as You Go": 16 }), BY_CONTRACT),
  sessionSeconds: ephemeral(always(3 * DAY), { note: "For the ephemeral box. A standard box has no expiry." }),
  concurrency: listed(plans({ Free: 10, "Pay as You Go": 1000 }), ON_REQUEST),
};
