import type { Metrics, Sample } from "@chancery/telemetry";
import type { TlsFollower } from "./follower.ts";

/** Reports when each certificate that this process presents expires. */
export class OwnCertificates {
  readonly #followers = new Map<string, TlsFollower>();

  constructor(metrics: Metrics) {
    metrics.gauge(
      "own_certificate_expiry_timestamp_seconds",
      "When the certificate that this process presents for each use expires",
      ["use"],
      () => this.#expiries(),
    );
  }

  add(use: string, follower: TlsFollower): void {
    this.#followers.set(use, follower);
  }

  *#expiries(): Iterable<Sample<"use">> {
    for (const [use, follower] of this.#followers) {
      const pair = follower.unreadyBecause() ? undefined : follower.current.pair;
      if (pair) yield [{ use }, Date.parse(pair.certificate.notAfter) / 1000];
    }
  }
}
