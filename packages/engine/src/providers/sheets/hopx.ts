import type { FeatureSheet } from "../features/sheet.ts";
import { always, card, vendor } from "./references.ts";

const listed = card("101f995a0beb", "hopx");
const cli = vendor("https://docs.hopx.ai/cli/commands/sandbox");
const TEMPLATE = { note: "The most that a template takes. Limits by plan are not published." };

export const hopx: FeatureSheet = {
  pause: vendor("https://docs.hopx.ai/api/control-plane/pause-sandbox")("memory"),
  ports: vendor("https://github.com/hopx-ai/hopx/blob/87bb13375510/javascript/src/sandbox.ts")(true),
  egress: cli(true, { note: "A switch that turns off internet access." }),
  images: vendor("https://github.com/hopx-ai/hopx/blob/038eec965bd4/README.md")(true),
  regions: cli(["US", "Europe"]),
  selfHosting: listed(false),
  vcpu: listed(always(64), TEMPLATE),
  memoryGiB: listed(always(62.5), TEMPLATE),
  sessionSeconds: cli(always(null), { note: "Its timer can be turned off." }),
};
