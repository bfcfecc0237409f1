import type { ProxiesVerdict } from "@chancery/gateway-api";
import { type FleetReport, type Hold, type Posted, uptakeOf } from "@chancery/store";
import { now } from "@chancery/telemetry";
import { dependenciesOf, verdictOf } from "./descriptions.ts";
import type { KnownObject, KnownObjects } from "./known-objects.ts";

/** Most changes are accepted sooner than this, and then cost their object one status write, not two. */
const PATIENCE_MS = 1_000;
/** A fleet's only proxy may just be reconnecting. */
const ABSENCE_MS = 10_000;

/** Counts that move with every ACK must not cost a status write each. */
const RECOUNT_MS = 10_000;

const isNews = (verdict: ProxiesVerdict, told: Case["told"], isCounted: boolean): boolean =>
  verdict.state !== told?.state ||
  verdict.error !== told.error ||
  ((verdict.state === "Pending" || isCounted) &&
    now() - told.at > RECOUNT_MS &&
    (verdict.accepted !== told.accepted || verdict.connected !== told.connected));

interface Case {
  readonly since: number;
  told?: ProxiesVerdict & { readonly at: number };
}

/**
 * Decides when an object's standing with a fleet's proxies is worth telling its cluster. An accepted object is
 * looked at again only when it changes, when the fleet's refusals do, or when the fleet has no proxy left, unless
 * its counts are shown.
 */
export class Verdicts {
  readonly #fleet: string;
  readonly #objects: KnownObjects;
  readonly #holdOf: (key: string) => Hold | undefined;
  readonly #cases = new Map<string, Case>();
  readonly #undecided = new Set<string>();
  #circumstances = "";
  #proxiesSeenAt = Number.NEGATIVE_INFINITY;
  #lastOpenedAt = 0;

  constructor(fleet: string, objects: KnownObjects, holdOf: (key: string) => Hold | undefined) {
    this.#holdOf = holdOf;
    this.#fleet = fleet;
    this.#objects = objects;
  }

  get isBusy(): boolean {
    return this.#undecided.size > 0 && now() - this.#lastOpenedAt < 2 * PATIENCE_MS;
  }

  open(key: string): void {
    this.#lastOpenedAt = now();
    this.#cases.set(key, { since: this.#lastOpenedAt });
    this.#undecided.add(key);
  }

  drop(key: string): void {
    this.#cases.delete(key);
    this.#undecided.delete(key);
  }

  /** `revisionOf` gives undefined for content that is not committed yet. */
  *judge(
    reports: readonly Posted<FleetReport>[],
    revisionOf: (key: string) => number | undefined,
  ): Iterable<[KnownObject, ProxiesVerdict]> {
    const nacks = reports.flatMap(({ notice }) =>
      notice.nacks.map(({ resource, hash }) => `${resource} ${hash}`),
    );
    if (reports.some(({ notice }) => notice.progress.some(({ answered }) => answered > 0)))
      this.#proxiesSeenAt = now();
    const isDeserted = now() - this.#proxiesSeenAt > ABSENCE_MS;
    const circumstances = [isDeserted, ...new Set(nacks.sort())].join();
    if (circumstances !== this.#circumstances) for (const key of this.#cases.keys()) this.#undecided.add(key);
    this.#circumstances = circumstances;

    for (const key of this.#undecided) {
      const [known, open] = [this.#objects.get(key), this.#cases.get(key)];
      if (!known || !open) continue;
      const touching = nacks.length > 0 ? [key, ...dependenciesOf(known)] : [];
      const resources = touching.flatMap((origin) => this.#objects.resourcesOf(origin, this.#fleet));
      const verdict = verdictOf(
        uptakeOf({ revision: revisionOf(key) ?? Number.POSITIVE_INFINITY, resources }, reports),
        this.#holdOf(key),
      );

      const isFinal = verdict.state === "Accepted" || verdict.state === "Rejected";
      const isCounted = known.status?.isCounted ?? false;
      if (!isCounted && (verdict.state === "Accepted" || (!known.status && verdict.state === "NoProxies")))
        this.#undecided.delete(key);
      const mayPass = open.told
        ? verdict.state === "NoProxies" && !isDeserted
        : now() - open.since < PATIENCE_MS;
      if (!isNews(verdict, open.told, isCounted) || (!isFinal && mayPass && known.status)) continue;
      open.told = { ...verdict, at: now() };
      yield [known, verdict];
    }
  }
}
