import type { Heartbeat } from "@chancery/bus";
import { believed, type Clock } from "@chancery/store";

const SAMPLES = 15;

/**
 * How a watcher's clock stands to this builder's. A heartbeat's apparent travel time is the clocks' difference
 * plus its real one, and the real one is within the two hosts' round trips to the bus.
 */
export class WatcherClock {
  #samples: { travel: number; roundTrip: number }[] = [];

  sample({ sentAt, roundTrip }: Pick<Heartbeat, "sentAt" | "roundTrip">, receivedAt: number): void {
    this.#samples = [...this.#samples, { travel: receivedAt - sentAt, roundTrip }].slice(-SAMPLES);
  }

  /** Undefined after one heartbeat, which may have lain in the stream for days. */
  estimate(ownRoundTrip: number): Clock | undefined {
    if (this.#samples.length < 2) return undefined;
    const travel = Math.min(...this.#samples.map((one) => one.travel));
    const uncertainty = (Math.min(...this.#samples.map((one) => one.roundTrip)) + ownRoundTrip) / 2;
    return believed({ offset: travel - uncertainty, uncertainty });
  }
}
