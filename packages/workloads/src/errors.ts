/** A workload's folder or override cannot be used. The message names the cause and the remedy. */
export class WorkloadError extends Error {
  override readonly name = "WorkloadError";
  readonly code = "ARENA_WORKLOAD";

  /** A message can quote a user's file, so it is made one line with no control characters. */
  constructor(message: string, options?: ErrorOptions) {
    super(message.replace(/\p{Cc}+/gu, " "), options);
  }
}
