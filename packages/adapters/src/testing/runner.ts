/** One check of a contract. It throws when the adapter fails it, and cleans up after itself whatever happens. */
export interface ConformanceCase {
  name: string;
  /** Gives `skipped`, with the reason, when the case is about something optional that the adapter leaves out. */
  run(signal?: AbortSignal): Promise<{ skipped: string } | undefined>;
}

export interface CaseResult {
  name: string;
  outcome: "passed" | "failed" | "skipped" | "interrupted";
  durationMs: number;
  /** Why it failed or was skipped. */
  message?: string;
}

export interface RunCasesOptions {
  /** Stops the running case, which still cleans up, and marks the rest interrupted. */
  signal?: AbortSignal;
  onResult?(result: CaseResult): void;
}

/** Runs cases one at a time, and gives a result for each. A failure does not stop the rest. */
export async function runCases(cases: ConformanceCase[], options: RunCasesOptions = {}): Promise<CaseResult[]> {
  const results: CaseResult[] = [];
  for (const each of cases) {
    const start = performance.now();
    const verdict = await judge(each, options.signal);
    const result = { name: each.name, ...verdict, durationMs: Math.round(performance.now() - start) };
    results.push(result);
    options.onResult?.(result);
  }
  return results;
}

async function judge(each: ConformanceCase, signal?: AbortSignal): Promise<Pick<CaseResult, "outcome" | "message">> {
  try {
    signal?.throwIfAborted();
    const verdict = await each.run(signal);
    return verdict ? { outcome: "skipped", message: verdict.skipped } : { outcome: "passed" };
  } catch (error) {
    // A clean-up that fails after an interruption throws an error of its own, and must be seen.
    if (signal?.aborted && error === signal.reason) return { outcome: "interrupted" };
    return { outcome: "failed", message: messageOf(error) };
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
