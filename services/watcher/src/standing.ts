import type { Heartbeat } from "@chancery/bus";
import type { Leadership } from "@chancery/source";
import type { Logger } from "@chancery/telemetry";

/** How long a later watcher must be silent before this one takes the cluster back. */
const TAKEOVER_AFTER_MS = 3_500;

/**
 * Whether this watcher may publish. Replicas on one API server settle that by their Lease. Those that share none,
 * as on a directory, settle it on the stream: the later one publishes, and the earlier stands by while it lives.
 */
export class Standing {
  readonly #leadership: Leadership;
  readonly #log: Logger;
  /** The term in which the stream was last looked at. In a new one, another may have published meanwhile. */
  #term: AbortSignal | undefined;
  #rival: { sentAt: number; heardAt: number } | undefined;

  constructor(leadership: Leadership, log: Logger) {
    this.#leadership = leadership;
    this.#log = log;
  }

  get mayPublish(): boolean {
    return this.#term !== undefined && this.#term === this.#leadership.term && !this.#rival;
  }

  get isStandingBy(): boolean {
    return this.#leadership.term === undefined || this.#rival !== undefined;
  }

  /** Gives the stream's last heartbeat, and judges by it. `epoch` is this watcher's own, if it has one. */
  async look(read: () => Promise<Heartbeat | undefined>, epoch: number | undefined) {
    const { term } = this.#leadership;
    const stored = await read();
    const heardAt = performance.now();
    const isOvertaken = epoch !== undefined && stored !== undefined && stored.position.epoch > epoch;
    if (!term || term !== this.#term || term !== this.#leadership.term) {
      this.#rival = undefined;
    } else if (stored && (this.#rival ? stored.sentAt !== this.#rival.sentAt : isOvertaken)) {
      if (!this.#rival) this.#log.warn("a later watcher publishes this cluster; standing by");
      this.#rival = { sentAt: stored.sentAt, heardAt };
    } else if (this.#rival && heardAt - this.#rival.heardAt > TAKEOVER_AFTER_MS) {
      this.#rival = undefined;
    }
    this.#term = term;
    return { stored, isOvertaken };
  }
}
