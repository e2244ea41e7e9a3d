import { createRequire } from "node:module";

/**
 * The library of this name, loaded when it is first called. Loading it takes a tenth of `arena score`'s time, and only text
 * outside ASCII needs it, so the build puts this file in its place.
 */
export default function stringWidth(text: string): number {
  const library: typeof import("string-width") = createRequire(import.meta.url)("string-width");
  return library.default(text);
}
