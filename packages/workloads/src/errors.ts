/** A workload's folder or override cannot be used. The message names the cause and the remedy. */
export class WorkloadError extends Error {
  override readonly name = "WorkloadError";
  readonly code = "ARENA_WORKLOAD";
}
