import type { Commit, Push } from "@chancery/store";
import { now, type Span, type Telemetry, traceField } from "@chancery/telemetry";
import type { Reply } from "@chancery/xds";

/** A proxy's stream, as far as a delivery needs to know it. */
export interface Recipient {
  readonly node: string;
}

/** Enough for a builder that reads them several times a second to miss none. */
const MAX_KEPT = 256;

/** A builder reads reports at least once a second. Each report repeats all that is kept. */
const KEPT_ONCE_REPORTED_MS = 3_000;

/** Its times are on this host's clock. */
export type Delivery = { -readonly [Field in Exclude<keyof Push, "edge" | "clockUncertainty">]: Push[Field] };

interface Open<R> {
  readonly record: Delivery;
  /** Rising, so the middle one is the median. */
  ackTimes: number[];
  readonly span: Span;
  readonly waiting: Set<R>;
  slowest?: { node: string; at: number };
  /** When a report first showed it complete. */
  reportedAt?: number;
}

/** Follows the latest commits to the proxies that they concern. Each gets a bounded number of spans. */
export class Deliveries<R extends Recipient> {
  readonly #fleet: string;
  readonly #telemetry: Telemetry;
  #kept: Open<R>[] = [];
  /** Those of them that still await an answer. */
  readonly #open = new Set<Open<R>>();

  constructor(fleet: string, telemetry: Telemetry) {
    this.#fleet = fleet;
    this.#telemetry = telemetry;
  }

  /** Hands the records to `post`, and forgets the complete ones a while after it has succeeded. */
  async report(post: (records: readonly Readonly<Delivery>[]) => Promise<void>): Promise<void> {
    this.#kept = this.#kept.filter(({ reportedAt = now() }) => now() - reportedAt < KEPT_ONCE_REPORTED_MS);
    const complete = this.#kept.filter((one) => !this.#open.has(one));
    await post(this.#kept.map(({ record }) => record));
    for (const one of complete) one.reportedAt ??= now();
  }

  get size(): number {
    return this.#kept.length;
  }

  /** The push began at `loadedAt`, and its first responses have just been written. */
  pushed(commits: readonly Commit[], recipients: readonly R[], loadedAt: number): void {
    const streams = recipients.length;
    for (const { revision, traceparent } of commits.slice(-MAX_KEPT)) {
      const attributes = {
        "chancery.fleet": this.#fleet,
        "chancery.revision": revision,
        "chancery.streams": streams,
      };
      const span = this.#telemetry.tracer.span("push", { parent: traceparent, start: loadedAt, attributes });
      span.end();
      if (streams === 0) continue;
      const unanswered = { firstAckAt: 0, medianAckAt: 0, lastAckAt: 0, accepted: 0, refused: 0 };
      const record = { revision, loadedAt, pushedAt: now(), streams, ...unanswered };
      const open = { record, span, waiting: new Set(recipients), ackTimes: [] };
      this.#kept.push(open);
      this.#open.add(open);
    }
    for (const evicted of this.#kept.splice(0, this.#kept.length - MAX_KEPT)) {
      if (evicted.waiting.size > 0) this.#close(evicted);
    }
  }

  /** The recipient has now answered every change up to `revision`. */
  answered(recipient: R, revision: number): void {
    for (const open of this.#open) {
      const { record, waiting, ackTimes } = open;
      if (record.revision > revision || !waiting.delete(recipient)) continue;
      record.lastAckAt = now();
      record.medianAckAt = ackTimes[(ackTimes.push(record.lastAckAt) - 1) >> 1] ?? 0;
      if (++record.accepted === 1) {
        record.firstAckAt = record.lastAckAt;
        this.#answerSpan(open, recipient.node, "first").end();
      } else {
        open.slowest = { node: recipient.node, at: record.lastAckAt };
      }
      if (waiting.size === 0) this.#close(open);
    }
  }

  /** A refusal counts against each revision that its response carried. Gives the trace that it belongs to. */
  refused(recipient: R, { since, rejected }: Reply, error: string): string | undefined {
    const awaited = [...this.#open].filter(
      ({ record, waiting }) => record.revision > since && waiting.has(recipient),
    );
    // Later revisions may be waiting too, for responses of their own.
    const carried = awaited.filter(
      ({ record }, index) =>
        index === 0 || rejected.some(({ version }) => version.revision >= record.revision),
    );
    for (const open of carried) {
      open.waiting.delete(recipient);
      open.record.refused++;
      if (open.waiting.size === 0) this.#close(open);
    }
    const span = this.#answerSpan(carried.at(-1), recipient.node, "refusal");
    span.end({ error });
    return span.traceparent;
  }

  forget(recipient: R): void {
    for (const open of this.#open) {
      if (!open.waiting.delete(recipient)) continue;
      open.record.streams--;
      if (open.waiting.size === 0) this.#close(open);
    }
  }

  #close(open: Open<R>): void {
    const { slowest, record, span } = open;
    this.#open.delete(open);
    open.ackTimes = [];
    if (slowest) this.#answerSpan(open, slowest.node, "slowest").end({ at: slowest.at });
    const { revision, streams, accepted, refused } = record;
    const fields = { revision, streams, accepted, refused, ...traceField(span.traceparent) };
    this.#telemetry.log.info(fields, "delivered a revision");
  }

  /** An answer to a subscription follows no push, and begins a trace of its own. */
  #answerSpan(open: Open<R> | undefined, node: string, answer: "first" | "slowest" | "refusal"): Span {
    return this.#telemetry.tracer.span(answer === "refusal" ? "nack" : "ack", {
      ...(open && { parent: open.span.traceparent, start: open.record.pushedAt }),
      attributes: { "chancery.fleet": this.#fleet, "chancery.node": node, "chancery.answer": answer },
    });
  }
}
