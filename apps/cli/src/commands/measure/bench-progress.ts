import { type RunEvent, Tally } from "@arena/harness";
import { formatMs } from "@arena/results";
import { formatValue } from "@arena/results/internal";

/** A benchmark as lines for a terminal: counts, each provider's running median, and the time left. */
export class BenchProgress {
  private readonly tally = new Tally();
  private heading: string[] = [];

  /** For a run that stops once it has an answer. Its total is only a ceiling, so no time left follows from it. */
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
    const left = etaMs === null ? "" : `, about ${formatMs(etaMs)} left`;
    const width = Math.max(...providers.map(({ provider }) => provider.length));
    return [
      ...this.heading,
      `${family} (${mode}): ${done} ${this.heading.length > 0 ? "trials so far" : `of ${total} trials${left}`}`,
      ...providers.map(
        ({ provider, successes, failures, excused, median }) =>
          `  ${provider.padEnd(width)}  ${successes} ok, ${failures} failed, ${excused} excused` +
          (median === null ? "" : `, median ${formatValue(median, metric.unit)}`),
      ),
    ];
  }
}
