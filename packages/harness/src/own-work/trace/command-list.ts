import type { TraceImporter } from "./importer.ts";

/** One command a line. Blank lines and comments are passed over, and a line that ends in a backslash goes on. */
export const commandList: TraceImporter = {
  id: "list of commands",
  read({ text, values }) {
    if (values) return undefined;
    const lines = text.replace(/^[ \t]*#.*$/gm, "").split(/(?<!\\)\n/);
    const commands = lines.map((line) => line.trim()).filter(Boolean);
    return { calls: commands.map((command) => ({ name: "bash", input: { command } })) };
  },
};
