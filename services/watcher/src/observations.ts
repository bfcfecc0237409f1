import { describeRefusal } from "@chancery/model";
import type { Source } from "@chancery/source";
import { now, type Telemetry, traceField } from "@chancery/telemetry";
import type { PreparedChange } from "./backlog.ts";
import type { Observation } from "./epoch.ts";

/** The latest of every object that is published, each with the trace that its change began. */
export class Observations {
  readonly live = new Map<string, Observation>();
  readonly #cluster: string;
  readonly #source: Source;
  readonly #telemetry: Telemetry;
  #isListing = true;

  constructor(parts: { cluster: string; source: Source; telemetry: Telemetry }) {
    this.#cluster = parts.cluster;
    this.#source = parts.source;
    this.#telemetry = parts.telemetry;
  }

  /** Gives those that say something new. Each begins a trace or joins its writer's; the first listing has just one. */
  record(changes: ReadonlyMap<string, PreparedChange>): Map<string, Observation> {
    const [first] = changes.values();
    const listing = this.#isListing && this.#trace("*", "listed the source", first?.observedAt ?? now());
    const watchDelay = listing ? 0 : (this.#source.watchDelay?.() ?? 0);
    this.#isListing = false;

    const news = new Map<string, Observation>();
    for (const [key, { observed, prepared, observedAt, parent }] of changes) {
      const before = this.live.get(key)?.prepared;
      if (before?.hash === prepared?.hash && before?.file === prepared?.file) continue;
      if (observed && prepared?.refusal) {
        const refusal = describeRefusal(observed.ref, prepared.refusal);
        this.#telemetry.log.warn({ object: key, file: observed.file }, refusal);
      }
      const message = prepared ? "observed a change" : "observed a deletion";
      const traceparent = listing || this.#trace(key, message, observedAt, parent);
      const observation = { prepared, observedAt, traceparent, watchDelay };
      news.set(key, observation);
      if (prepared) this.live.set(key, observation);
      else this.live.delete(key);
    }
    return news;
  }

  #trace(object: string, message: string, start: number, parent?: string): string {
    const attributes = { "chancery.cluster": this.#cluster, "chancery.object": object };
    const span = this.#telemetry.tracer.span("observe", { parent, start, attributes });
    span.end();
    this.#telemetry.log.info({ object, ...traceField(span.traceparent) }, message);
    return span.traceparent;
  }
}
