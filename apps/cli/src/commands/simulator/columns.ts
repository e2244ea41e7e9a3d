import type { TerminalColumn } from "../../terminal/table.ts";

export const left = (...titles: string[]): TerminalColumn[] => titles.map((title) => ({ title }));
export const right = (...titles: string[]): TerminalColumn[] => titles.map((title) => ({ title, align: "right" }));
