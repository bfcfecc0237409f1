import { setTimeout as sleep } from "node:timers/promises";
import { type ObjectRef, parseKey } from "@chancery/model";
import { KINDS_WITH_STATUS, type SourceWriter, type Warning } from "@chancery/source";
import type { Telemetry } from "@chancery/telemetry";
import { WorkQueue } from "../work-queue.ts";
import { applies } from "./relevance.ts";
import { idOf, type Reports } from "./reports.ts";

/** At most 20 Events a second: one bad listener can touch thousands of routes. */
const CONCURRENCY = 2;
const PAUSE_MS = 100;

/** Records each warning once for as long as it stands. */
export class EventWriter {
  readonly #reports: Reports;
  readonly #writer: SourceWriter;
  readonly #queue: WorkQueue;
  readonly #count: (labels: { reason: string }) => void;
  /** By object key and the warning's id. */
  readonly #standing = new Map<string, Map<string, Warning | "recorded">>();

  constructor(reports: Reports, writer: SourceWriter, { log, metrics }: Telemetry) {
    this.#reports = reports;
    this.#writer = writer;
    this.#queue = new WorkQueue((key) => this.#recordNext(key), {
      task: "record an Event",
      log,
      concurrency: CONCURRENCY,
    });
    this.#count = metrics.counter("warning_events_total", "Warnings that were recorded as Events", [
      "reason",
    ]);
  }

  /** `isNew` is false for what was found at the start. */
  review(key: string, isNew: boolean): void {
    const ref = parseKey(key);
    const report = this.#reports.of(key);
    if (!ref || typeof report !== "object" || report.warnings.length === 0) {
      this.#standing.delete(key);
      return;
    }
    const before = this.#standing.get(key);
    const standing = report.warnings.map((warning) => {
      const id = `${report.uid} ${idOf(warning)}`;
      return [id, before?.get(id) ?? { ref, ...warning, isNew }] as const;
    });
    this.#standing.set(key, new Map(standing));
    this.#queue.add(key);
  }

  stop(): Promise<void> {
    return this.#queue.stop();
  }

  async #recordNext(key: string): Promise<"done"> {
    for (const [id, warning] of this.#standing.get(key) ?? []) {
      if (warning === "recorded" || !this.#isCurrent(key, warning.ref)) continue;
      await this.#writer.events.warn(warning).finally(() => sleep(PAUSE_MS));
      this.#count({ reason: warning.reason });
      const standing = this.#standing.get(key);
      if (standing?.has(id)) standing.set(id, "recorded");
      this.#queue.add(key);
      break;
    }
    return "done";
  }

  #isCurrent(key: string, ref: ObjectRef): boolean {
    if (!KINDS_WITH_STATUS.includes(ref.kind)) return true;
    const { statuses } = this.#writer;
    const [report, object] = [this.#reports.of(key), statuses.get(ref)];
    return typeof report === "object" && object !== undefined && applies(report, object, statuses);
  }
}
