import type { Mode } from "@arena/results";
import { style } from "./style.ts";

const MEANINGS: Record<Mode, string> = {
  simulated: "a seeded model of published figures; no provider was called",
  live: "measured by calling each provider's endpoint",
  local: "really executed on this machine, at $0",
  imported: "someone else's raw results",
};

export function modeLine(mode: Mode): string {
  return `Mode: ${style(mode === "simulated" ? "yellow" : "green", mode)} (${MEANINGS[mode]})`;
}
