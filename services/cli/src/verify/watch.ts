import { type Service, Worker } from "@chancery/lifecycle";
import type { Telemetry } from "@chancery/telemetry";
import { OUTCOMES, type Report, subjectOf } from "./report.ts";
import type { Verifier } from "./verifier.ts";

const MAX_LOGGED = 100;

/** Verifies again and again. Metrics count the findings, and the log names each new one. */
export class Watch implements Service {
  readonly #telemetry: Telemetry;
  readonly #worker: Worker;
  readonly #stopping = new AbortController();
  #last: Report | undefined;
  #told = new Set<string>();

  constructor(verifier: Verifier, everyMs: number, telemetry: Telemetry) {
    const { log, metrics } = telemetry;
    const { signal } = this.#stopping;
    this.#telemetry = telemetry;
    const job = async () => {
      const report = await verifier.run(signal);
      if (!signal.aborted) this.#take(report);
    };
    this.#worker = new Worker(job, { task: "verify", log, everyMs });
    void this.#worker.kick();

    metrics.gauge("verify_findings", "Findings of the last completed run", ["outcome"], () =>
      OUTCOMES.flatMap((outcome) => (this.#last ? [[{ outcome }, this.#last.counts[outcome]] as const] : [])),
    );
    metrics.gauge("verify_last_run_timestamp_seconds", "When a run was last completed, or 0", [], () => [
      [{}, this.#last ? Date.parse(this.#last.finishedAt) / 1000 : 0],
    ]);
  }

  unreadyBecause(): string | undefined {
    return this.#worker.failure ?? (this.#last ? undefined : "the first run has not ended");
  }

  stop(): Promise<void> {
    this.#stopping.abort();
    return this.#worker.stop();
  }

  #take(report: Report): void {
    const { log } = this.#telemetry;
    const faults = new Map(
      report.findings
        .filter(({ outcome }) => outcome !== "ok")
        .map((finding) => [`${subjectOf(finding)}: ${finding.problems.join("; ")}`, finding]),
    );
    const news = [...faults].filter(([text]) => !this.#told.has(text));
    for (const [text, { outcome, fleet, source, served }] of news.slice(0, MAX_LOGGED))
      log.warn({ outcome, fleet, source, served }, text);
    const isSame = OUTCOMES.every((outcome) => report.counts[outcome] === this.#last?.counts[outcome]);
    log[isSame ? "debug" : "info"](report.counts, "verified");
    this.#told = new Set(faults.keys());
    this.#last = report;
  }
}
