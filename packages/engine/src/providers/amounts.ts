/** A term of a sum that a reader may redo: up to six significant digits, grouped, and never with an exponent. */
export function formatAmount(value: number): string {
  const decimals = value === 0 ? 0 : Math.min(20, Math.max(0, 5 - Math.floor(Math.log10(Math.abs(value)))));
  const [whole = "", fraction = ""] = value.toFixed(decimals).split(".");
  const digits = fraction.replace(/0+$/, "");
  return whole.replace(/\B(?=(\d{3})+$)/g, ",") + (digits && `.${digits}`);
}

/** `1 session`, `0.5 sessions`, `5,000 sessions`. */
export function formatCount(count: number, noun: string): string {
  const amount = formatAmount(count);
  return `${amount} ${noun}${amount === "1" ? "" : "s"}`;
}

/** A length in the largest unit that keeps it whole: `70 s`, `5 min`, `24 h`, `14 days`. */
export function formatSeconds(seconds: number): string {
  const units = [
    ["days", seconds > 86_400 ? 86_400 : Infinity],
    ["h", 3600],
    ["min", 60],
  ] as const;
  const [unit, each] = units.find(([, length]) => seconds >= length && seconds % length === 0) ?? ["s", 1];
  return `${formatAmount(seconds / each)} ${unit}`;
}
