import type { Bus } from "@chancery/bus";
import type { Service } from "@chancery/lifecycle";
import type { SourceWriter } from "@chancery/source";
import type { Telemetry } from "@chancery/telemetry";
import { CertificateJob } from "./certificates/certificate-job.ts";
import { ManagedMode } from "./certificates/managed/managed-mode.ts";
import { ReportFeed } from "./status/report-feed.ts";
import { StatusJob } from "./status/status-job.ts";

export interface OperatorOptions {
  readonly cluster: string;
  readonly writer: SourceWriter;
  readonly bus: Bus;
  readonly telemetry: Telemetry;
}

/** Runs the jobs that write to a source. No configuration passes through it, so it can delay none. */
export class Operator implements Service {
  readonly #options: OperatorOptions;
  readonly #jobs: readonly Service[];

  constructor(options: OperatorOptions) {
    const { cluster, writer, bus, telemetry } = options;
    this.#options = options;
    const feed = new ReportFeed(bus.statuses(cluster), telemetry.log);
    const context = { cluster, writer, feed, telemetry };
    this.#jobs = [feed, new StatusJob(context), new CertificateJob(context, { Managed: new ManagedMode() })];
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
