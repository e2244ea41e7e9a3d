function layOut(value: unknown, depth: number, indent: string): string {
  if (depth === 0 || typeof value !== "object" || value === null) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = `${indent}  `;
  const lines = Object.entries(value).map(
    ([key, item]) => `${inner}${isList ? "" : `${JSON.stringify(key)}: `}${layOut(item, depth - 1, inner)}`,
  );
  return `${isList ? "[" : "{"}\n${lines.join(",\n")}\n${indent}${isList ? "]" : "}"}`;
}

/** JSON with whatever lies `depth` levels down on one line each, so that a diff shows which items changed. */
export const oneItemALine = (value: unknown, depth: number): string => `${layOut(value, depth, "")}\n`;
