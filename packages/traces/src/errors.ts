/** A file that cannot be read as a trace. The message names the file, the cause and the remedy. */
export class TraceError extends Error {
  override readonly name = "TraceError";
}
