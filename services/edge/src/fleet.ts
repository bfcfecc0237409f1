import { Worker } from "@chancery/lifecycle";
import type { Unsealer } from "@chancery/seal";
import type { Commit, Store } from "@chancery/store";
import { type Logger, now, type Telemetry, traceField } from "@chancery/telemetry";
import { type Reply, type ResourceRef, resourceKey, type Session, type Snapshot } from "@chancery/xds";
import { Deliveries } from "./deliveries.ts";
import { Feed } from "./feed.ts";
import { tally } from "./report.ts";
import { scrub } from "./scrub.ts";

/** One stream of one of a fleet's proxies. */
export interface Member {
  readonly node: string;
  readonly session: Session;
  /** Sends whatever the session has ready. */
  flush(): void;
}

export interface FleetOptions {
  readonly edge: string;
  readonly store: Store;
  readonly unsealer: Unsealer;
  readonly telemetry: Telemetry;
  readonly countReply: (reply: Reply) => void;
}

const REPORT = { everyMs: 2_000, atMostEveryMs: 100, lifetimeMs: 10_000 };

/** One fleet on this edge: its snapshot, its streams, and what they have accepted. */
export class Fleet {
  readonly members = new Set<Member>();
  readonly feed: Feed;
  /** When its last stream left. */
  idleSince = now();
  readonly #name: string;
  readonly #options: FleetOptions;
  readonly #log: Logger;
  readonly #deliveries: Deliveries<Member>;
  readonly #reporter: Worker;
  #reportTimer: NodeJS.Timeout | undefined;

  constructor(name: string, options: FleetOptions) {
    const { store, unsealer, telemetry } = options;
    const log = telemetry.log.child({ fleet: name });
    this.#name = name;
    this.#options = options;
    this.#log = log;
    this.#deliveries = new Deliveries(name, { ...telemetry, log });
    this.#reporter = new Worker(() => this.#report(), {
      task: "report on proxies",
      log,
      everyMs: REPORT.everyMs,
    });
    const onUpdate = this.#push.bind(this);
    this.feed = new Feed({ fleet: name, snapshots: store.snapshots, unsealer, log, onUpdate });
  }

  get snapshot(): Snapshot {
    return this.feed.snapshot;
  }

  join(member: Member): void {
    this.members.add(member);
    this.#log.debug({ node: member.node }, "a stream opened");
    // The proxy may come from an edge that had heard of a commit before this one.
    void this.feed.refresh().then(() => {
      if (this.snapshot.revision === 0) {
        this.#log.warn(
          { node: member.node },
          "a proxy asks for a fleet that is not built, and gets nothing until it is",
        );
      }
      member.session.start();
      member.flush();
      this.#reportSoon();
    });
  }

  leave(member: Member): void {
    this.members.delete(member);
    this.#deliveries.forget(member);
    this.idleSince = now();
    this.#log.debug({ node: member.node }, "a stream closed");
    this.#reportSoon();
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
    }
    this.#deliveries.answered(member, member.session.answeredRevision);
    this.#reportSoon();
  }

  async stop(): Promise<void> {
    await this.feed.stop();
    clearTimeout(this.#reportTimer);
    await this.#reporter.kick();
    await this.#reporter.stop();
  }

  #push(changed: readonly ResourceRef[], commits: readonly Commit[]): void {
    const loadedAt = now();
    const concerned: Member[] = [];
    for (const member of this.members) {
      const isConcerned = member.session.notify(changed) || member.session.isHeld;
      if (!isConcerned) continue;
      concerned.push(member);
      member.flush();
    }
    this.#deliveries.pushed(commits, concerned, loadedAt);
    this.#reportSoon();
  }

  /** Never one write per ACK. */
  #reportSoon(): void {
    this.#reportTimer ??= setTimeout(() => {
      this.#reportTimer = undefined;
      void this.#reporter.kick();
    }, REPORT.atMostEveryMs).unref();
  }

  async #report(): Promise<void> {
    const { edge, store } = this.#options;
    const { revision } = this.snapshot;
    if (revision === 0) return;
    // A removal that needed no response has had no reply either.
    for (const member of this.members) this.#deliveries.answered(member, member.session.answeredRevision);
    const report = {
      edge,
      revision,
      ...tally(this.members, this.feed.servedRevision),
      deliveries: this.#deliveries.records,
    };
    await store.edges.report(this.#name, report, REPORT.lifetimeMs);
  }
}
