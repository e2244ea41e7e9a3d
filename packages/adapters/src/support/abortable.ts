/**
 * Runs `work`, and rejects with the signal's reason as soon as it aborts, whether or not the work takes notice.
 * Work is not begun under a signal that has already aborted.
 */
export function abortable<T>(signal: AbortSignal | undefined, work: () => Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort, { once: true });
    const run = async () => {
      try {
        resolve(await work());
      } finally {
        signal?.removeEventListener("abort", abort);
      }
    };
    run().catch(reject);
  });
}
