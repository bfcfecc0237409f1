import { now } from "@chancery/telemetry";
import type { Clock, Reports } from "./reports.ts";

const SAMPLES = 15;

/** How this host's clock stands to the hub's. Of the latest samples, the quickest round trip bounds it best. */
export class HubClock {
  readonly #reports: Pick<Reports, "time">;
  #samples: Clock[] = [];
  current: Clock = { offset: 0, uncertainty: 0 };

  constructor(reports: Pick<Reports, "time">) {
    this.#reports = reports;
  }

  async sample(): Promise<void> {
    const sentAt = now();
    const theirs = await this.#reports.time();
    const uncertainty = (now() - sentAt) / 2;
    const latest = { offset: theirs - sentAt - uncertainty, uncertainty };
    // A sample that cannot be squared with the latest is from before a clock was stepped.
    const agrees = (one: Clock) => Math.abs(one.offset - latest.offset) <= one.uncertainty + uncertainty;
    this.#samples = [...this.#samples.filter(agrees), latest].slice(-SAMPLES);
    this.current = believed(
      this.#samples.reduce((best, one) => (one.uncertainty < best.uncertainty ? one : best)),
    );
  }

  /** A local time on the hub's clock. 0 stays 0: it has not happened. */
  toHub(localTime: number): number {
    return localTime && localTime + this.current.offset;
  }
}

/** Clocks are most often in step, and then the measurement's own error would only add noise. */
export const believed = ({ offset, uncertainty }: Clock): Clock =>
  Math.abs(offset) <= uncertainty
    ? { offset: 0, uncertainty: uncertainty + Math.abs(offset) }
    : { offset, uncertainty };
