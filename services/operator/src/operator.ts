import type { Bus } from "@chancery/bus";
import type { Service } from "@chancery/lifecycle";
import type { SourceWriter } from "@chancery/source";
import type { Telemetry } from "@chancery/telemetry";
import { startJobs } from "./jobs.ts";
import type { ProxyOptions } from "./provisioning/options.ts";
import { ReportFeed } from "./status/report-feed.ts";
import { SourceFeed } from "./status/source-feed.ts";

export interface OperatorOptions {
  readonly cluster: string;
  readonly writer: SourceWriter;
  readonly bus: Bus;
  readonly telemetry: Telemetry;
  /** No spec can name it, or a spec could send a Secret elsewhere. */
  readonly cloudflareApi?: string;
  /** Without these, it runs no proxies. */
  readonly proxies?: ProxyOptions | undefined;
}

/** Runs the jobs that write to a source. No configuration passes through it, so it can delay none. */
export class Operator implements Service {
  readonly #options: OperatorOptions;
  readonly #jobs: readonly Service[];

  constructor(options: OperatorOptions) {
    const { cluster, bus, telemetry } = options;
    this.#options = options;
    const feed = new ReportFeed(bus.statuses(cluster), telemetry.log);
    const source = new SourceFeed();
    this.#jobs = [feed, ...startJobs({ ...options, feed, source })];
    source.start(options.writer.statuses);
  }

  unreadyBecause(): string | undefined {
    return (
      this.#options.bus.unreachableBecause() ?? this.#jobs.map((job) => job.unreadyBecause()).find(Boolean)
    );
  }

  /** Abandons what is under way: the next operator finds it undone. */
  async stop(): Promise<void> {
    await Promise.all([...this.#jobs, this.#options.writer].map((part) => part.stop()));
  }
}
