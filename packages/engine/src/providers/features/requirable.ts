import { InputError } from "@arena/results";
import { unknownName } from "@arena/results/internal";
import type { Feature } from "./sheet.ts";

interface Definition {
  feature: Feature;
  /** For a control or a heading. */
  label: string;
  /** For the middle of a sentence. */
  noun: string;
  keepsMemory?: true;
}

/** What `--require` takes. */
export const REQUIRABLE = {
  pause: { feature: "pause", label: "Pause", noun: "pause and resume" },
  "pause-memory": { feature: "pause", label: "Pause with memory", noun: "pause that keeps memory", keepsMemory: true },
  snapshot: { feature: "snapshot", label: "Snapshots", noun: "snapshots" },
  "snapshot-memory": {
    feature: "snapshot",
    label: "Snapshots with memory",
    noun: "snapshots of memory",
    keepsMemory: true,
  },
  ports: { feature: "ports", label: "Public ports", noun: "public ports" },
  egress: { feature: "egress", label: "Egress control", noun: "egress control" },
  images: { feature: "images", label: "Custom images", noun: "custom images" },
  docker: { feature: "docker", label: "Docker inside", noun: "Docker inside" },
  gpu: { feature: "gpu", label: "GPUs", noun: "GPUs" },
  regions: { feature: "regions", label: "Choice of region", noun: "choice of region" },
  "self-hosting": { feature: "selfHosting", label: "Self-hosting", noun: "self-hosting" },
} as const satisfies Record<string, Definition>;

export type RequiredFeature = keyof typeof REQUIRABLE;

const NAMES = Object.keys(REQUIRABLE) as RequiredFeature[];

/** Names match whatever their case, punctuation or plural, so that the table's own headings can be typed. */
const plainName = (name: string) => name.toLowerCase().replace(/[\s_-]|s$/g, "");

function featureNamed(name: string): RequiredFeature {
  const found = NAMES.find((id) => [id, REQUIRABLE[id].label].some((one) => plainName(one) === plainName(name)));
  if (found) return found;
  throw new InputError(unknownName("feature", name, NAMES));
}

/** Reads `pause,gpu`, or a list of such texts. An empty one requires nothing. */
export function parseRequire(given: string | readonly string[]): RequiredFeature[] {
  const names = [given].flat().flatMap((text) => text.split(",").map((name) => name.trim()));
  return [...new Set(names.filter(Boolean).map(featureNamed))];
}
