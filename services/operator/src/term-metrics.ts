import { Metrics, type Sample } from "@chancery/telemetry";

/**
 * Lets each term's jobs declare their metrics as if for the first time. Counts go on from term to term, and a
 * gauge has no series between terms, so a standby never repeats what it knew as leader.
 */
export class TermMetrics extends Metrics {
  readonly #metrics: Metrics;
  readonly #recorders = new Map<string, unknown>();
  readonly #gauges = new Map<string, (() => Iterable<Sample<string>>) | undefined>();

  constructor(metrics: Metrics) {
    super();
    this.#metrics = metrics;
  }

  override counter<Label extends string = never>(name: string, help: string, labels: readonly Label[] = []) {
    return this.#once(name, () => this.#metrics.counter(name, help, labels));
  }

  override seconds<Label extends string = never>(name: string, help: string, labels: readonly Label[] = []) {
    return this.#once(name, () => this.#metrics.seconds(name, help, labels));
  }

  override gauge<Label extends string = never>(
    name: string,
    help: string,
    labels: readonly Label[],
    read: () => Iterable<Sample<Label>>,
  ): void {
    if (!this.#gauges.has(name))
      this.#metrics.gauge(name, help, labels, () => this.#gauges.get(name)?.() ?? []);
    this.#gauges.set(name, read);
  }

  endTerm(): void {
    for (const name of this.#gauges.keys()) this.#gauges.set(name, undefined);
  }

  #once<Recorder>(name: string, declare: () => Recorder): Recorder {
    if (!this.#recorders.has(name)) this.#recorders.set(name, declare());
    return this.#recorders.get(name) as Recorder;
  }
}
