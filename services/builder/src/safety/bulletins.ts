import { gzipSync } from "node:zlib";
import type { Bus } from "@chancery/bus";
import { STALE_AFTER_MS } from "@chancery/store";
import { homeOf } from "@chancery/xds";
import type { FleetWriter } from "../fleet-writer.ts";
import type { Clusters } from "../hub/clusters.ts";
import type { Policy } from "../hub/policy.ts";

/** Two of these and the names of the wanted Secrets must fit in one message. */
const MAX_PART_BYTES = 256 * 1024;
const MAX_WANTED = 6_000;
const NOTHING = new Uint8Array();

export interface BulletinParts {
  readonly bus: Bus;
  readonly clusters: Clusters;
  readonly policy: Policy;
}

/** Tells each cluster what its watcher and its standby must know of the fleets that this builder owns. */
export class Bulletins {
  readonly #parts: BulletinParts;
  /** By text, what was sent last time. Most of it is sent again. */
  #packed = new Map<string, Uint8Array>();

  constructor(parts: BulletinParts) {
    this.#parts = parts;
  }

  send(writers: Iterable<FleetWriter>): void {
    const { bus, clusters, policy } = this.#parts;
    const earlier = this.#packed;
    this.#packed = new Map();
    const pack = (json: string) => {
      const bytes = earlier.get(json) ?? (json ? gzipSync(json) : NOTHING);
      this.#packed.set(json, bytes);
      return bytes.length <= MAX_PART_BYTES ? bytes : NOTHING;
    };

    for (const { fleet, owned, steward, ledger, clusters: members } of writers) {
      for (const cluster of owned && ledger.storedRevision > 0 && steward.knowsStoredHolds ? members : []) {
        if (policy.rulings.isRevoked({ cluster })) continue;
        const isOwn = homeOf(fleet) === cluster;
        const { watcherSilence = Number.POSITIVE_INFINITY } = clusters.byName.get(cluster)?.silence ?? {};
        const wanted = steward.secrets.keys.filter((key) => key.startsWith(`${cluster}/`));
        bus.announce(cluster, {
          fleet,
          wanted: wanted.slice(0, MAX_WANTED).map((key) => key.slice(cluster.length + 1)),
          mayHold: steward.mayHold,
          served: isOwn && watcherSilence < STALE_AFTER_MS ? ledger.fingerprint : "",
          holds: isOwn ? pack(steward.state) : NOTHING,
          decisions: isOwn ? pack(JSON.stringify(policy.rulings.forStandbyOf(fleet))) : NOTHING,
        });
      }
    }
  }
}
