type Mode = "timed" | "untimed";

/**
 * Keeps one trial's heavy untimed work, such as making random bytes and hashing them, out of every other trial's timed
 * steps. Any number of trials may be in one mode at once, and the other mode waits until the last has left.
 */
export class Barrier {
  private mode: Mode = "untimed";
  private inside = 0;
  private waiting: (() => void)[] = [];

  /** A failure is held back until all are off the clock, since the trial's clean-up follows it at once. */
  timed<T>(work: () => Promise<T>): Promise<T> {
    return this.pass("timed", work).catch((error: unknown) => this.untimed(() => Promise.reject(error)));
  }

  untimed<T>(work: () => Promise<T>): Promise<T> {
    return this.pass("untimed", work);
  }

  private async pass<T>(mode: Mode, work: () => Promise<T>): Promise<T> {
    while (this.inside > 0 && this.mode !== mode) await new Promise<void>((wake) => this.waiting.push(wake));
    this.mode = mode;
    this.inside++;
    try {
      return await work();
    } finally {
      if (--this.inside === 0) for (const wake of this.waiting.splice(0)) wake();
    }
  }
}

/**
 * Gives each trial an item of its own. They are made a whole batch at a time, off the clock, so that a trial that
 * starts late does not wait for the transfers that it is meant to overlap.
 */
export function supply<T>(barrier: Barrier, batchSize: number, make: () => Promise<T>): () => Promise<T> {
  const stock: T[] = [];
  let refilling: Promise<void> | undefined;
  const refill = async () => {
    for (let made = 0; made < batchSize; made++) stock.push(await make());
  };
  return async () => {
    while (refilling || stock.length === 0) {
      refilling ??= barrier.untimed(refill).finally(() => {
        refilling = undefined;
      });
      await refilling;
    }
    return stock.pop() as T;
  };
}
