import { stripVTControlCharacters } from "node:util";
import { style } from "./style.ts";

export interface Column {
  title: string;
  align?: "left" | "right";
}

const widthOf = (cell: string) => [...stripVTControlCharacters(cell)].length;

/** Lays out cells, which may be styled. Text from outside goes through `plain` first. */
export function table(columns: readonly Column[], rows: readonly (readonly string[])[]): string {
  const lines = [columns.map(({ title }) => style("bold", title)), ...rows];
  const widths = columns.map((_, i) => lines.reduce((most, cells) => Math.max(most, widthOf(cells[i] ?? "")), 0));
  const layOut = (cells: readonly string[]) =>
    columns.map(({ align }, i) => {
      const cell = cells[i] ?? "";
      const padding = " ".repeat((widths[i] ?? 0) - widthOf(cell));
      return align === "right" ? padding + cell : cell + padding;
    });
  return lines.map((cells) => layOut(cells).join("  ").trimEnd()).join("\n");
}
