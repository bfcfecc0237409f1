import type { Unsealer } from "@chancery/seal";
import type { Commit, HubClock, Store } from "@chancery/store";
import { type Logger, now, type Telemetry, traceField } from "@chancery/telemetry";
import { type Reply, resourceKey, type Session, type Snapshot, type Variant } from "@chancery/xds";
import type { Caller } from "./admission/caller.ts";
import { Deliveries } from "./deliveries.ts";
import { Fallbacks } from "./fallbacks.ts";
import { type Changed, Feed } from "./feed.ts";
import { Pacer } from "./pacer.ts";
import { FleetReporter } from "./reporting/fleet-reporter.ts";
import { scrub } from "./scrub.ts";

/** One stream of one of a fleet's proxies. */
export interface Member {
  readonly node: string;
  /** The one that it runs in. Empty if that is not known. */
  readonly cluster: string;
  readonly caller: Caller;
  readonly peer: string;
  readonly variant: Variant;
  readonly openedAt: number;
  readonly session: Session;
  /** Its `lotOf`, and whether that made it a canary when the stream began. */
  readonly lot: number;
  readonly isCanary: boolean;
  readonly hasStandby: boolean;
  /** Ends the stream. The proxy chooses a server anew, and is sent only what differs there. */
  dismiss(why: string): void;
  /** Sends whatever the session has ready. */
  readonly flush: () => void;
}

const STREAMS_PER_TURN = 128;

export interface FleetOptions {
  readonly edge: string;
  readonly store: Store;
  readonly clock: HubClock;
  readonly unsealer: Unsealer;
  readonly blockedKeys: () => ReadonlySet<string>;
  readonly telemetry: Telemetry;
  readonly countReply: (reply: Reply) => void;
}

/** One fleet on this edge: its snapshot, its streams, and what they have accepted. */
export class Fleet {
  readonly members = new Set<Member>();
  readonly feed: Feed;
  /** When its last stream left. */
  idleSince = now();
  readonly #options: FleetOptions;
  readonly #log: Logger;
  readonly #deliveries: Deliveries<Member>;
  readonly #fallbacks: Fallbacks;
  readonly #reporter: FleetReporter;
  /** Nothing is written until a turn ends, so without it the first of 10,000 proxies would wait for the last. */
  readonly #pacer = new Pacer(STREAMS_PER_TURN);

  constructor(name: string, options: FleetOptions) {
    const { edge, store, clock, unsealer, telemetry } = options;
    const log = telemetry.log.child({ fleet: name });
    const deliveries = new Deliveries<Member>(name, { ...telemetry, log });
    const feed = new Feed({
      fleet: name,
      snapshots: store.snapshots,
      unsealer,
      blockedKeys: options.blockedKeys,
      log,
      onUpdate: this.#push.bind(this),
    });
    const { members } = this;
    this.feed = feed;
    this.#options = options;
    this.#log = log;
    this.#deliveries = deliveries;
    this.#fallbacks = new Fallbacks({
      fleet: name,
      snapshots: store.snapshots,
      feed,
      log,
      onFound: () => {
        for (const member of members) member.flush();
      },
    });
    this.#reporter = new FleetReporter({
      fleet: name,
      edge,
      reports: store.reports,
      clock,
      log,
      feed,
      members,
      deliveries,
    });
  }

  get snapshot(): Snapshot {
    return this.feed.snapshot;
  }

  join(member: Member): void {
    this.members.add(member);
    this.#log.debug({ node: member.node, caller: member.caller }, "a stream opened");
    // The proxy may come from an edge that had heard of a commit before this one.
    void this.feed.refresh().then(() => {
      if (this.snapshot.revision === 0) {
        this.#log.warn(
          { node: member.node },
          "a proxy asks for a fleet that is not built, and gets nothing until it is",
        );
      }
      if (!this.#isInPlace(member)) return;
      member.session.start();
      this.#pacer.run(member.flush);
      this.#reporter.soon();
    });
  }

  leave(member: Member): void {
    this.members.delete(member);
    this.#deliveries.forget(member);
    this.idleSince = now();
    this.#log.debug({ node: member.node }, "a stream closed");
    this.#reporter.soon();
  }

  onReply(member: Member, reply: Reply): void {
    this.#options.countReply(reply);
    if (reply.error !== undefined) {
      const error = scrub(reply.error);
      const traceparent = this.#deliveries.refused(member, reply, error);
      const resources = reply.rejected.slice(0, 10).map(resourceKey);
      this.#log.warn(
        { node: member.node, resources, error, ...traceField(traceparent) },
        "a proxy refused an update",
      );
      // Several suspects are first narrowed down to one.
      const [culprit, ...others] = reply.rejected;
      if (culprit?.type === "secret" && others.length === 0) this.#fallbacks.lookUp(culprit.name);
    }
    this.#deliveries.answered(member, member.session.answeredRevision);
    this.#reporter.soon();
  }

  async stop(): Promise<void> {
    await Promise.all([this.feed.stop(), this.#fallbacks.stop()]);
    await this.#reporter.stop();
  }

  /** A session reads one snapshot for life, so a proxy that joins or leaves the canaries gets a new stream. */
  #isInPlace(member: Member): boolean {
    const isCanary = this.feed.isCanary(member.lot);
    if (isCanary !== member.isCanary)
      member.dismiss(`this proxy is ${isCanary ? "now" : "no longer"} a canary; connect again`);
    return isCanary === member.isCanary;
  }

  #push(changed: Changed, commits: readonly Commit[]): void {
    const loadedAt = now();
    const concerned = [...this.members]
      .filter((member) => this.#isInPlace(member))
      .filter(
        ({ session, isCanary }) =>
          session.notify(isCanary ? changed.canary : changed.stable) || session.isHeld,
      );
    for (const { flush } of concerned) this.#pacer.run(flush);
    this.#deliveries.pushed(commits, concerned, loadedAt);
    this.#reporter.soon();
  }
}
