/**
 * A short name for a text, from two 32-bit multiplicative hashes. It tells texts apart and protects nothing.
 * Replay links hold it, so it must never change.
 */
export function fingerprint(text: string): string {
  let first = 0x811c9dc5;
  let second = 0x9e3779b9;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    first = Math.imul(first ^ code, 0x01000193);
    second = Math.imul(second ^ code, 0x5bd1e995);
    second ^= second >>> 15;
  }
  return (first >>> 2).toString(32).padStart(6, "0") + (second >>> 2).toString(32).padStart(6, "0");
}
