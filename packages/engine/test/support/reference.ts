import { join } from "node:path";

export function referencePath(...parts) {
  const folder = process.env.ARENA_REFERENCE_DATA;
  if (!folder) throw new Error("Set ARENA_REFERENCE_DATA to the folder of reference data.");
  return join(folder, ...parts);
}
