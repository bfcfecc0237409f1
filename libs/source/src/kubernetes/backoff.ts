import { ApiError } from "./api-client.ts";
import { jittered, type Tuning } from "./tuning.ts";

const UNREACHABLE = ["ECONNREFUSED", "ECONNRESET", "EHOSTUNREACH", "ENETUNREACH"];

const isUnreachable = (error: unknown): boolean =>
  error instanceof Error && "code" in error && UNREACHABLE.includes(String(error.code));

/**
 * How long to wait after each failure in a row. Long waits spare a server that struggles. One that is away has
 * nothing to be spared, and its absence must not count against it once it is back.
 */
export class Backoff {
  readonly #tuning: Tuning;
  #failures = 0;
  #redials = 0;

  constructor(tuning: Tuning) {
    this.#tuning = tuning;
  }

  /** Whether the last two failures both found no server. */
  get isStillAway(): boolean {
    return this.#redials > 1;
  }

  reset(): void {
    this.#failures = this.#redials = 0;
  }

  /** A server that asks for a longer wait gets it, up to the limit. */
  after(error: unknown): number {
    const { minBackoffMs, maxBackoffMs, maxRedialMs } = this.#tuning;
    const doubled = (times: number, most: number) => jittered(Math.min(minBackoffMs * 2 ** times, most));
    if (isUnreachable(error)) return doubled(this.#redials++, Math.min(maxRedialMs, maxBackoffMs));
    this.#redials = 0;
    const askedSeconds = (error instanceof ApiError && error.status.details?.retryAfterSeconds) || 0;
    return Math.max(doubled(this.#failures++, maxBackoffMs), Math.min(askedSeconds * 1000, maxBackoffMs));
  }
}
