import type { Bus } from "@chancery/bus";
import { type Stoppable, Worker } from "@chancery/lifecycle";
import type { Logger } from "@chancery/telemetry";

const ASK_EVERY_MS = 500;
const PATIENCE_MS = 2_500;

/** Notices a stalled link to NATS, or a pause of this process, well before the client gives the connection up. */
export class BusWatch implements Stoppable {
  /** Milliseconds. 0 until it is measured. */
  roundTrip = 0;
  readonly #bus: Bus;
  readonly #worker: Worker;
  #answeredAt = performance.now();
  #isAsking = false;

  constructor(bus: Bus, log: Logger) {
    this.#bus = bus;
    this.#worker = new Worker(async () => this.#ask(), { task: "time NATS", log, everyMs: ASK_EVERY_MS });
    void this.#worker.kick();
  }

  /** Why this builder may be missing changes. */
  get trouble(): string | undefined {
    const isStalled = performance.now() - this.#answeredAt > PATIENCE_MS;
    return this.#bus.unreachableBecause() ?? (isStalled ? "NATS does not answer" : undefined);
  }

  stop(): Promise<void> {
    return this.#worker.stop();
  }

  /** Not awaited, so that a stalled link does not hold up the builder's exit. */
  #ask(): void {
    if (this.#isAsking) return;
    const askedAt = performance.now();
    this.#isAsking = true;
    void this.#bus
      .roundTrip()
      .then((latest) => {
        this.#answeredAt = askedAt;
        // A busy moment here says nothing of the link, so the estimate rises only slowly.
        this.roundTrip = Math.min(latest, this.roundTrip * 1.5 || latest);
      })
      .catch(() => {})
      .finally(() => {
        this.#isAsking = false;
      });
  }
}
