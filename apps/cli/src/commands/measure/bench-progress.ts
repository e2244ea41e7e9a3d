import { type RunEvent, Tally } from "@arena/harness";
import { formatMs, formatValue } from "@arena/results";

/** A benchmark as lines for a terminal: counts, each provider's running median, and the time left. */
export class BenchProgress {
  private readonly tally = new Tally();
  private heading: string[] = [];

  head(line: string): void {
    this.heading = [line];
  }

  take(event: RunEvent): void {
    this.tally.take(event);
  }

  lines(): string[] {
    const now = this.tally.snapshot();
    if (!now) return ["Getting ready..."];
    const { family, mode, done, total, etaMs, metric, providers } = now;
    const width = Math.max(...providers.map(({ provider }) => provider.length));
    return [
      ...this.heading,
      `${family} (${mode}): ${done} of ${total} trials${etaMs === null ? "" : `, about ${formatMs(etaMs)} left`}`,
      ...providers.map(
        ({ provider, successes, failures, excused, median }) =>
          `  ${provider.padEnd(width)}  ${successes} ok, ${failures} failed, ${excused} excused` +
          (median === null ? "" : `, median ${formatValue(median, metric.unit)}`),
      ),
    ];
  }
}
