const PNG_START = "89504e470d0a1a0a0000000d49484452";
const PNG_END = "49454e44ae426082";

/** A PNG's size as `1920×1080`. Undefined for anything else, a cut one included. */
export function screenshotSize(bytes: Uint8Array): string | undefined {
  const png = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (png.toString("hex", 0, 16) !== PNG_START || png.subarray(-8).toString("hex") !== PNG_END) return undefined;
  return `${png.readUInt32BE(16)}×${png.readUInt32BE(20)}`;
}
