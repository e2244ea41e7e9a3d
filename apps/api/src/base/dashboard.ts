import { fileURLToPath } from "node:url";

/** Beside the built code, or in the dashboard's own package when this runs from source. */
export function builtDashboard(): string {
  const fromSource = import.meta.url.endsWith(".ts");
  return fileURLToPath(new URL(fromSource ? "../../../dashboard/dist" : "./dashboard", import.meta.url));
}
