import type { Bus, ClusterMessage, Heartbeat } from "@chancery/bus";
import type { ClusterReport } from "@chancery/store";
import type { Logger } from "@chancery/telemetry";
import type { Policy } from "./policy.ts";

const MAX_CLAIMANTS = 8;
const CLAIM_LIFE_MS = 10_000;

export type Standing = Pick<ClusterReport, "uid" | "refusal" | "claimants" | "epoch">;

/** Decides whose messages count for one cluster's name. */
export class Gatekeeper {
  readonly #cluster: string;
  readonly #parts: { policy: Policy; bus: Bus; log: Logger };
  /** By UID. A stored heartbeat may be of a watcher that is long dead, so only a second one shows life. */
  readonly #claimants = new Map<string, { sentAt: number; aliveAt: number }>();
  #epoch = 0;
  #logged = "";

  constructor(cluster: string, parts: { policy: Policy; bus: Bus; log: Logger }) {
    this.#cluster = cluster;
    this.#parts = parts;
  }

  get standing(): Standing {
    const uid = this.#boundTo ?? "";
    const claimants = [...this.#claimants].flatMap(([claimant, { aliveAt }]) =>
      claimant !== uid && performance.now() - aliveAt < CLAIM_LIFE_MS ? claimant : [],
    );
    return { uid, refusal: this.#refusal, claimants, epoch: this.#epoch };
  }

  /** "ignored" is a message of the cluster itself, and "foreign" one of another that claims its name. */
  judge(message: ClusterMessage, uid: string): "admitted" | "ignored" | "foreign" {
    const { policy, log } = this.#parts;
    const refusal = this.#refusal;
    this.#epoch = Math.max(this.#epoch, message.position.epoch);
    if (refusal && refusal !== this.#logged)
      log.warn(`ignoring the cluster's messages, since it is ${refusal}`);
    this.#logged = refusal;
    if (refusal) return "ignored";

    const holder = this.#boundTo ?? this.#holderAccordingTo(message, uid);
    if (holder !== policy.rulings.bindingOf(this.#cluster)) policy.bind(this.#cluster, holder);
    if (uid === holder) return "admitted";
    if (message.type === "heartbeat") this.#refuse(message, uid, holder);
    return "foreign";
  }

  get #refusal(): "revoked" | "unlisted" | "" {
    const { rulings } = this.#parts.policy;
    if (rulings.isRevoked({ cluster: this.#cluster })) return "revoked";
    return rulings.hubFile && !rulings.listingOf(this.#cluster) ? "unlisted" : "";
  }

  get #boundTo(): string | undefined {
    const { rulings } = this.#parts.policy;
    return rulings.listingOf(this.#cluster)?.uid ?? rulings.bindingOf(this.#cluster);
  }

  /** A refused watcher remembers who held the name, which the hub may have forgotten. A removal frees the name. */
  #holderAccordingTo(message: ClusterMessage, uid: string): string {
    const isFreed = this.#parts.policy.rulings.removedAt(this.#cluster) !== undefined;
    return (!isFreed && message.type === "heartbeat" && message.refusedFor) || uid;
  }

  #refuse({ sentAt }: Heartbeat, uid: string, boundTo: string): void {
    const { bus, log } = this.#parts;
    const last = this.#claimants.get(uid);
    if (!last) log.warn({ uid, boundTo }, "refused another cluster that claims this cluster's name");
    const aliveAt = last && last.sentAt !== sentAt ? performance.now() : (last?.aliveAt ?? -Infinity);
    this.#claimants.delete(uid);
    this.#claimants.set(uid, { sentAt, aliveAt });
    for (const oldest of [...this.#claimants.keys()].slice(0, -MAX_CLAIMANTS)) this.#claimants.delete(oldest);
    bus.refuse(this.#cluster, { uid, boundTo });
  }
}
