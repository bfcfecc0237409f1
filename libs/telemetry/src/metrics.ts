import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";

const PREFIX = "chancery_";

/** From half a millisecond to a minute. */
const SECONDS_BUCKETS = [0.0005, 0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 15, 60];

export type Sample<Label extends string> = readonly [labels: Record<Label, string>, value: number];

export class Metrics {
  readonly #registry = new Registry();

  counter<Label extends string = never>(name: string, help: string, labelNames: readonly Label[] = []) {
    const counter = new Counter({ name: PREFIX + name, help, labelNames, registers: [this.#registry] });
    return (labels: Record<Label, string>, by = 1): void => counter.inc(labels, by);
  }

  seconds<Label extends string = never>(name: string, help: string, labelNames: readonly Label[] = []) {
    const histogram = new Histogram({
      name: `${PREFIX}${name}_seconds`,
      help,
      labelNames,
      buckets: SECONDS_BUCKETS,
      registers: [this.#registry],
    });
    return (labels: Record<Label, string>, milliseconds: number): void =>
      histogram.observe(labels, Math.max(0, milliseconds) / 1000);
  }

  /** Read at each scrape, so a series ends with the thing that it describes. */
  gauge<Label extends string = never>(
    name: string,
    help: string,
    labelNames: readonly Label[],
    read: () => Iterable<Sample<Label>>,
  ): void {
    new Gauge({
      name: PREFIX + name,
      help,
      labelNames,
      registers: [this.#registry],
      collect() {
        this.reset();
        for (const [labels, value] of read()) this.set(labels, value);
      },
    });
  }

  includeProcess(): void {
    collectDefaultMetrics({ register: this.#registry, prefix: PREFIX });
    // Gauges that are named like counters, which Prometheus's linter refuses. Each only sums another metric.
    for (const what of ["handles", "requests", "resources"])
      this.#registry.removeSingleMetric(`${PREFIX}nodejs_active_${what}_total`);
  }

  async scrape(): Promise<{ contentType: string; text: string }> {
    return { contentType: this.#registry.contentType, text: await this.#registry.metrics() };
  }
}
