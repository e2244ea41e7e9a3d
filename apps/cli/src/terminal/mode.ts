import type { Mode } from "@arena/results";
import { MODE_MEANINGS } from "@arena/results/internal";
import { style } from "./style.ts";

export function modeLine(mode: Mode): string {
  return `Mode: ${style(mode === "simulated" ? "yellow" : "green", mode)} (${MODE_MEANINGS[mode]})`;
}
