import { BEHAVIOUR } from "./behaviour.ts";
import { Channel } from "./channel.ts";
import type { Holding } from "./holding.ts";
import type { InFlight, Rejection } from "./replies.ts";
import { LimitError, type Request, type Variant } from "./request.ts";
import { type ResourceRef, TRUST_PREFIX } from "./resource.ts";
import { RESOURCE_TYPES, type ResourceType } from "./resource-types.ts";
import type { Response } from "./response.ts";
import type { ServedResource } from "./served-resource.ts";
import { earliest } from "./since.ts";
import type { Snapshot } from "./snapshot.ts";
import { standingOf } from "./standing.ts";
import type { Version } from "./version.ts";

/** A proxy's answer to a response. */
export interface Reply {
  readonly type: ResourceType;
  /** The response carried changes made after this revision. */
  readonly since: number;
  /** Present for a NACK. */
  readonly error?: string;
  readonly rejected: readonly ServedResource[];
}

const MAX_HELD_REQUESTS = 256;

/**
 * One xDS stream, without its transport: requests and snapshot changes go in, and responses are pulled out
 * in an order that drops no request, as fast as the transport takes them.
 */
export class Session {
  readonly #variant: Variant;
  readonly #snapshot: Snapshot;
  readonly #onReply: (reply: Reply) => void;
  readonly #channels: Partial<Record<ResourceType, Channel>> = {};
  /** The same, in the order in which they are sent. */
  #open: readonly Channel[] = [];
  #held: Request[] = [];
  #started = false;
  #admitted = false;
  /** A proxy that has accepted nothing serves no traffic, so its first answers need wait for no ACK. */
  #keepsOrder = false;
  /** Asking for one more name does not undo what was answered before. Asking for a new type does. */
  #reached = { answered: 0, accepted: 0 };

  constructor(variant: Variant, snapshot: Snapshot, onReply: (reply: Reply) => void) {
    this.#variant = variant;
    this.#snapshot = snapshot;
    this.#onReply = onReply;
  }

  /** Requests are held until this is called, which gives the edge time to bring the snapshot up to date. */
  start(): void {
    this.#started = true;
  }

  receive(request: Request): void {
    if (request.type === undefined) return;
    if (this.#held.push(request) > MAX_HELD_REQUESTS) {
      throw new LimitError(`a stream may send at most ${MAX_HELD_REQUESTS} requests before it is answered`);
    }
    this.#release();
  }

  /** Takes what `Snapshot.apply` returned. Returns whether any of it concerns this stream. */
  notify(changed: readonly ResourceRef[]): boolean {
    let concerned = false;
    for (const { type, name } of changed) if (this.#channels[type]?.notify(name)) concerned = true;
    this.#keepsOrder ||= concerned;
    return concerned;
  }

  nextResponse(): Response | undefined {
    if (!this.#release()) return undefined;
    let response: Response | undefined;
    for (const channel of this.#open) response ??= this.#nextUpdate(channel) ?? channel.takeRepair();
    for (const channel of this.#open) response ??= this.#nextRemoval(channel);
    if (response) this.#oweWhatWarms(response.type);
    return response;
  }

  /** Whether the stream is kept waiting: the fleet is unknown, or the proxy may have newer content. */
  get isHeld(): boolean {
    return this.#held.length > 0;
  }

  asksFor(type: ResourceType): boolean {
    return this.#channels[type] !== undefined;
  }

  get rejections(): Rejection[] {
    return this.#open
      .filter(({ replies }) => replies.rejections.size > 0)
      .flatMap(({ rejections }) => rejections);
  }

  /** `home` is the cluster that the proxy runs in. */
  holdings(home: string): Holding[] {
    return this.#open
      .flatMap(({ holdings }) => holdings)
      .map((holding) => ({ ...holding, resource: holding.resource?.seenFrom(home) }));
  }

  /** What only a refused listener names. The proxy never asks for it, and so cannot refuse it itself. */
  get stranded(): Rejection[] {
    const listeners = [...(this.#channels.listener?.replies.rejections.values() ?? [])];
    return listeners.flatMap(({ resource: listener, message, since }) =>
      RESOURCE_TYPES.flatMap((type) =>
        listener
          .dependencies(type)
          .filter((name) => !this.#channels[type]?.wants(name))
          .flatMap((name) => this.#snapshot.live(type).get(name) ?? []),
      ).map((resource) => ({ resource, since, message: `its listener was refused: ${message}` })),
    );
  }

  /** By type, for those that it has asked for, the version of the last response that it accepted. */
  get versions(): Map<ResourceType, Version | undefined> {
    return new Map(this.#open.map(({ type, replies }) => [type, replies.acceptedVersion]));
  }

  /** The latest revision up to which the proxy has answered every change, bar removals that are told last. */
  get answeredRevision(): number {
    if (!this.#admitted || this.isHeld) return this.#reached.answered;
    let settled = this.#snapshot.revision;
    for (const channel of this.#open) settled = Math.min(settled, channel.unsettledSince);
    this.#reached.answered = Math.max(this.#reached.answered, settled);
    return this.#reached.answered;
  }

  /** The latest revision up to which it has accepted them all. */
  get acceptedRevision(): number {
    const now = Math.min(this.answeredRevision, earliest(this.rejections.map(({ since }) => since)));
    this.#reached.accepted = Math.max(this.#reached.accepted, now);
    return this.#reached.accepted;
  }

  #release(): boolean {
    if (!this.isHeld) return true;
    if (!this.#started || this.#snapshot.revision === 0) return false;

    const openings = this.#held.filter(({ type }) => type && !this.#channels[type]);
    const standing = standingOf(openings, this.#snapshot);
    if (standing === "ahead") return false;
    // It may have seen a deletion that a cut-off edge has not, and waiting costs it nothing.
    if (standing === "level" && !this.#admitted && !this.#snapshot.confirmed) return false;
    if (standing === "empty" && !this.#admitted && this.#snapshot.unfitToStartFrom) return false;
    this.#admitted = true;
    this.#keepsOrder ||= standing !== "empty";

    const requests = this.#held;
    this.#held = [];
    for (const request of requests) if (request.type) this.#handle(request.type, request);
    return true;
  }

  #handle(type: ResourceType, request: Request): void {
    const channel = this.#channels[type] ?? this.#openChannel(type);
    const { replies } = channel;
    const wasRefused = type === "secret" && replies.rejections.size > 0 && new Set(replies.rejections.keys());
    const settled = replies.settle(request.nonce, request.error);
    channel.subscribe(request);
    if (settled.length === 0) return;

    this.#keepsOrder = true;
    const { error } = request;
    channel.repair?.answered(settled, error !== undefined);
    if (error === undefined && wasRefused) this.#retryUsersOf(settled, wasRefused);
    const sent = error === undefined ? [] : settled.flatMap(({ news }) => [...news.values()]);
    const rejected = sent.filter((resource) => replies.rejections.get(resource.name)?.resource === resource);
    for (const { name } of rejected)
      if (!this.#snapshot.live(type).has(name)) replies.rejections.delete(name);
    const since = earliest(settled.map((response) => response.since));
    this.#onReply({ type, since, rejected, ...(error !== undefined && { error }) });
  }

  #openChannel(type: ResourceType): Channel {
    const channel = new Channel(type, this.#variant, this.#snapshot, (name) =>
      this.#mayLinger({ type, name }),
    );
    this.#channels[type] = channel;
    this.#open = RESOURCE_TYPES.flatMap((one) => this.#channels[one] ?? []);
    this.#reached = { answered: 0, accepted: 0 };
    return channel;
  }

  /** A withdrawn private key goes only to a proxy that is warming a cluster which needs it. */
  #mayLinger({ type, name }: ResourceRef): boolean {
    if (type !== "secret" || name.startsWith(TRUST_PREFIX)) return true;
    const unanswered = (this.#channels.cluster?.replies.inFlight ?? []).flatMap(({ news }) => [
      ...news.values(),
    ]);
    return unanswered.some((cluster) => cluster.dependencies("secret").includes(name));
  }

  /** A listener or cluster may have been refused only for a bad secret, which these responses have overwritten. */
  #retryUsersOf(accepted: readonly InFlight[], refusedSecrets: ReadonlySet<string>): void {
    const isMended = (name: string) =>
      refusedSecrets.has(name) && accepted.some(({ news }) => news.has(name));
    for (const channel of this.#open) {
      for (const [name, { resource, since }] of channel.replies.rejections)
        if (resource.dependencies("secret").some(isMended)) channel.oweAgain(name, since);
    }
  }

  #nextUpdate(channel: Channel): Response | undefined {
    if (!channel.hasUpdates) return undefined;
    const { waitsFor } = channel.behaviour;

    const busy = (this.#keepsOrder ? waitsFor : [])
      .flatMap((earlier) => this.#channels[earlier] ?? [])
      .filter((earlier) => earlier.unsettledSince < Number.POSITIVE_INFINITY);
    // The content sent is the latest, which may name a cluster that is newer than the change that made it due.
    const isReady = (resource: ServedResource) =>
      busy.every((earlier) => !resource.dependencies(earlier.type).some((name) => earlier.isUnsettled(name)));
    return channel.takeUpdates(earliest(busy.map((earlier) => earlier.unsettledSince)), isReady);
  }

  #oweWhatWarms(type: ResourceType): void {
    const { warmsOn } = BEHAVIOUR[type];
    const sent = this.#channels[type]?.replies.inFlight.at(-1);
    if (!sent || !warmsOn) return;
    for (const resource of sent.news.values()) {
      for (const name of resource.dependencies(warmsOn)) this.#channels[warmsOn]?.oweAgain(name, sent.since);
    }
  }

  #nextRemoval(channel: Channel): Response | undefined {
    if (!channel.hasRemovals) return undefined;
    const obstacles = this.#open.flatMap(({ behaviour, replies, unsettledSince, outdatedSince }) => [
      unsettledSince,
      // A refused listener or route table leaves the old one in force, with all that it names.
      ...(behaviour.waitsFor.length > 0 ? Array.from(replies.rejections.values(), ({ since }) => since) : []),
      // So does a table that left before its last change was sent, until its listener has let go of it.
      ...(behaviour.waitsFor.includes(channel.type) ? [outdatedSince] : []),
    ]);
    return channel.takeRemovals(earliest(obstacles));
  }
}
