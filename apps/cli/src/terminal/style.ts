const CODES = {
  bold: [1, 22],
  dim: [2, 22],
  red: [31, 39],
  green: [32, 39],
  yellow: [33, 39],
  cyan: [36, 39],
} as const;

/** True when the stream is a terminal that can be drawn on. */
export function isInteractive(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== "dumb";
}

export function style(look: keyof typeof CODES, text: string, stream: NodeJS.WriteStream = process.stdout): string {
  if (process.env.NO_COLOR || !isInteractive(stream)) return text;
  const [on, off] = CODES[look];
  return `\x1b[${on}m${text}\x1b[${off}m`;
}
