import type { Column } from "../../terminal/table.ts";

export const left = (...titles: string[]): Column[] => titles.map((title) => ({ title }));
export const right = (...titles: string[]): Column[] => titles.map((title) => ({ title, align: "right" }));
