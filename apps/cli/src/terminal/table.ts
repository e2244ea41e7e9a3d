import { alignColumns } from "@arena/results/terminal";
import { style } from "./style.ts";

export interface TerminalColumn {
  title: string;
  align?: "left" | "right";
}

/** Lays out cells, which may be styled. Text from outside goes through `plain` first. */
export function table(columns: readonly TerminalColumn[], rows: readonly (readonly string[])[]): string {
  const aligns = columns.map(({ align = "left" }) => align);
  return alignColumns(aligns, [columns.map(({ title }) => style("bold", title)), ...rows]).join("\n");
}
