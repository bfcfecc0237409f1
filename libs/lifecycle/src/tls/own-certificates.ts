import type { Metrics, Sample } from "@chancery/telemetry";
import type { TlsFollower } from "./follower.ts";
import type { TlsPair } from "./material.ts";

/** Reports when each certificate that this process presents expires. */
export class OwnCertificates {
  readonly #followers = new Map<string, TlsFollower>();

  constructor(metrics: Metrics) {
    metrics.gauge(
      "own_certificate_expiry_timestamp_seconds",
      "When the certificate that this process presents for each use expires",
      ["use"],
      () => this.#samples(({ notAfter }) => Date.parse(notAfter)),
    );
    metrics.gauge(
      "own_certificate_lifetime_seconds",
      "How long that certificate was issued for",
      ["use"],
      () => this.#samples(({ notBefore, notAfter }) => Date.parse(notAfter) - Date.parse(notBefore)),
    );
  }

  add(use: string, follower: TlsFollower): void {
    this.#followers.set(use, follower);
  }

  *#samples(milliseconds: (certificate: TlsPair["certificate"]) => number): Iterable<Sample<"use">> {
    for (const [use, follower] of this.#followers) {
      const pair = follower.unreadyBecause() ? undefined : follower.current.pair;
      if (pair) yield [{ use }, milliseconds(pair.certificate) / 1000];
    }
  }
}
