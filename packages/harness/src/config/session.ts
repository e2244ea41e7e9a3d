/**
 * What several runs on the same providers share: loaded adapters, built images, rate limits, and which providers have
 * been stopped for good. A run that is given none has its own. Give all of its runs one environment and configuration.
 */
export class Session {
  private readonly kept = new Map<string, unknown>();
  private readonly closers: (() => unknown)[] = [];

  /** The value under this key, which is made the first time that it is asked for. */
  keep<T>(key: readonly unknown[], make: () => T): T {
    const name = JSON.stringify(key);
    if (!this.kept.has(name)) this.kept.set(name, make());
    return this.kept.get(name) as T;
  }

  onClose(close: () => unknown): void {
    this.closers.push(close);
  }

  /** Closes the adapters' connections, and forgets everything. */
  async close(): Promise<void> {
    this.kept.clear();
    await Promise.allSettled(this.closers.splice(0).map(async (close) => close()));
  }
}
