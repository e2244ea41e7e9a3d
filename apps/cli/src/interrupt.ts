const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
/** A terminal signals the whole process group and a package manager passes the signal on, so one press can come twice. */
const SAME_PRESS_MS = 1_000;

/** Runs work that the first Ctrl-C stops in good order, and the second abandons. Once stopped, the exit code is 130. */
export async function interruptible<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
  const stop = new AbortController();
  let firstAt = 0;
  const onSignal = (name: string) => {
    if (!stop.signal.aborted) {
      firstAt = performance.now();
      console.error("\nStopping, and destroying what was created. Press Ctrl-C again to leave at once.");
      stop.abort();
    } else if (name === "SIGINT" && performance.now() - firstAt > SAME_PRESS_MS) {
      console.error("\nSomething may still be running. Run `arena sweep` to destroy it.");
      process.exit(130);
    }
  };
  for (const name of SIGNALS) process.on(name, onSignal);
  try {
    return await work(stop.signal);
  } finally {
    for (const name of SIGNALS) process.off(name, onSignal);
    if (stop.signal.aborted) process.exitCode = 130;
  }
}

/** Marks a failed check, unless an interruption has already set the exit code. */
export function failCheck(): void {
  process.exitCode ||= 1;
}
