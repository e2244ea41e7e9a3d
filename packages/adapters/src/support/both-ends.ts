const KEPT_AT_EACH_END = 500;

/** A service may answer with a whole web page. What failed is at the start of an error's text, and the root cause at its end. */
export function bothEnds(text: string): string {
  if (text.length <= 2 * KEPT_AT_EACH_END) return text;
  return `${text.slice(0, KEPT_AT_EACH_END)} … ${text.slice(-KEPT_AT_EACH_END)}`;
}
