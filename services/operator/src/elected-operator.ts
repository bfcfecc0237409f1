import type { Service } from "@chancery/lifecycle";
import type { Leadership, SourceWriter } from "@chancery/source";
import { Operator, type OperatorOptions } from "./operator.ts";
import { TermMetrics } from "./term-metrics.ts";

/**
 * Longer than a watcher's. No configuration waits for a new operator, and each term begins by listing everything,
 * which slows a slow API server further.
 */
export const LEASE_SECONDS = 15;

interface Options extends Omit<OperatorOptions, "writer"> {
  readonly leadership: Leadership;
  /** The writer must ask `mayWrite` before each write, since a process that was paused hears of its loss late. */
  openWriter(mayWrite: () => boolean): SourceWriter;
}

/** One of several replicas. It runs a new `Operator` for each of its terms as leader, and nothing in between. */
export class ElectedOperator implements Service {
  readonly #options: Options;
  readonly #metrics: TermMetrics;
  #current: { readonly term: AbortSignal; readonly operator: Operator } | undefined;
  #ending: Promise<unknown> = Promise.resolve();
  #stopped = false;

  constructor(options: Options) {
    const { cluster, leadership, telemetry } = options;
    this.#options = options;
    this.#metrics = new TermMetrics(telemetry.metrics);
    telemetry.metrics.gauge("operator_leader", "1 on the replica that runs the jobs", ["cluster"], () => [
      [{ cluster }, Number(this.#current !== undefined)],
    ]);
    leadership.start(() => this.#followTerm());
  }

  unreadyBecause(): string | undefined {
    const { leadership, bus } = this.#options;
    return (
      leadership.unreadyBecause() ?? bus.unreachableBecause() ?? this.#current?.operator.unreadyBecause()
    );
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    this.#endTerm();
    await this.#ending;
    await this.#options.leadership.stop();
  }

  #followTerm(): void {
    const { leadership, openWriter, telemetry, ...rest } = this.#options;
    const { term } = leadership;
    if (term === this.#current?.term || this.#stopped) return;
    this.#endTerm();
    if (!term) return;
    const writer = openWriter(() => leadership.term === term);
    const operator = new Operator({ ...rest, writer, telemetry: { ...telemetry, metrics: this.#metrics } });
    this.#current = { term, operator };
  }

  #endTerm(): void {
    const stopping = this.#current?.operator.stop();
    this.#ending = Promise.all([this.#ending, stopping]).then(() => {});
    this.#current = undefined;
    this.#metrics.endTerm();
  }
}
