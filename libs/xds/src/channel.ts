import { BEHAVIOUR, type Behaviour } from "./behaviour.ts";
import type { Holding } from "./holding.ts";
import { type Rejection, Replies } from "./replies.ts";
import type { Request, Variant } from "./request.ts";
import type { ResourceType } from "./resource-types.ts";
import type { Response } from "./response.ts";
import { SecretRepair } from "./secret-repair.ts";
import { ServedResource } from "./served-resource.ts";
import { ASKED, earliest } from "./since.ts";
import type { Snapshot } from "./snapshot.ts";
import { Subscription } from "./subscription.ts";
import { parseVersion } from "./version.ts";
import { wholeState } from "./whole-state.ts";

/**
 * What one stream is owed of one type. It holds names, never content, so a slow proxy gets only the latest.
 */
export class Channel {
  readonly type: ResourceType;
  readonly behaviour: Behaviour;
  readonly replies: Replies;
  readonly repair: SecretRepair | undefined;
  readonly #variant: Variant;
  readonly #snapshot: Snapshot;
  readonly #mayLinger: (name: string) => boolean;
  readonly #subscription: Subscription;
  readonly #owed = new Map<string, number>();
  /** Names whose absence is yet to be told. */
  readonly #leaving = new Map<string, number>();
  /** Those of them that the proxy has never been given, and so is waiting for. */
  readonly #awaited = new Set<string>();
  /** Those of them of which the proxy may hold a copy that is older than their last, and since when. */
  readonly #outdated = new Map<string, number>();
  /** A new wildcard is answered even with nothing, since Envoy's start waits for it. */
  #owesAnswer = false;
  #opened = false;
  #sent = 0;

  /** `mayLinger` says whether this proxy may still be given a resource that has left the snapshot. */
  constructor(type: ResourceType, variant: Variant, snapshot: Snapshot, mayLinger = (_name: string) => true) {
    this.#mayLinger = mayLinger;
    this.type = type;
    this.behaviour = BEHAVIOUR[type];
    this.replies = new Replies(type);
    this.repair = type === "secret" ? new SecretRepair(snapshot, this.replies.rejections) : undefined;
    this.#variant = variant;
    this.#snapshot = snapshot;
    this.#subscription = new Subscription(this.behaviour.wildcard, snapshot.commonNames[type]);
  }

  /** Takes a request's subscriptions, whatever its nonce. */
  subscribe(request: Request): void {
    const opening = this.#opened ? undefined : request;
    this.#opened = true;
    const { asked, narrowed, wildcardBegan } = this.#subscription.update(request);
    if (narrowed) this.#forgetUnwanted();
    if (wildcardBegan) this.#oweEverything(opening);
    for (const name of asked) {
      this.oweAgain(name, ASKED);
      if (this.#snapshot.live(this.type).has(name)) continue;
      this.#leave(name);
      if (opening && mayHold(opening, name)) this.#outdated.set(name, ASKED);
      else this.#awaited.add(name);
    }
  }

  /** Notes that the snapshot's latest update changed or removed a name. Returns whether the proxy wants it. */
  notify(name: string): boolean {
    if (!this.#subscription.covers(name)) return false;
    if (this.#sharesBlame && this.replies.rejections.has(name))
      for (const [other, { since }] of this.replies.rejections)
        if (other !== name) this.oweAgain(other, since);
    if (this.#snapshot.live(this.type).has(name)) {
      this.#owe(name, this.#outdated.get(name) ?? this.#leaving.get(name) ?? this.#snapshot.previousRevision);
      this.#endLeaving(name);
    } else {
      this.#leave(name);
      this.replies.rejections.delete(name);
    }
    return true;
  }

  /** Owes a name's content, changed or not, if the proxy wants it and there is any. */
  oweAgain(name: string, since: number): void {
    if (this.#subscription.covers(name) && this.#contentOf(name)) this.#owe(name, since);
  }

  /** The `since` of the earliest change that is yet to be sent or answered. Infinite if there is none. */
  get unsettledSince(): number {
    let least = this.#owesAnswer ? ASKED : earliest(this.#owed.values());
    for (const { since } of this.replies.inFlight) least = Math.min(least, since);
    return least;
  }

  /** Bar those that are being tried again, since another that was refused with them has changed. */
  get rejections(): Rejection[] {
    const all = [...this.replies.rejections.values()];
    return this.#sharesBlame ? all.filter(({ resource }) => !this.isUnsettled(resource.name)) : all;
  }

  get outdatedSince(): number {
    return earliest(this.#outdated.values());
  }

  get hasUpdates(): boolean {
    return this.#owesAnswer || this.#owed.size > 0;
  }

  get hasRemovals(): boolean {
    return this.#leaving.size > 0 && this.behaviour.removed !== "never";
  }

  wants(name: string): boolean {
    return this.#subscription.covers(name);
  }

  isUnsettled(name: string): boolean {
    return this.#owed.has(name) || this.replies.inFlight.some(({ news }) => news.has(name));
  }

  get holdings(): Holding[] {
    const { type, replies } = this;
    const live = this.#snapshot.live(type);
    const { wildcard, names } = this.#subscription;
    return Array.from(wildcard ? new Set([...live.keys(), ...names]) : names, (name) => {
      const error = replies.rejections.get(name)?.message;
      return { type, name, state: this.#stateOf(name), resource: live.get(name), error };
    });
  }

  takeRepair(): Response | undefined {
    const step = this.replies.inFlight.length === 0 ? this.repair?.next() : undefined;
    return step && this.#respond(step.since, step.resources, [], step.restores);
  }

  /** Takes the changes since before `horizon` whose content is ready. */
  takeUpdates(horizon: number, isReady: (resource: ServedResource) => boolean): Response | undefined {
    if (this.#isBusy || (this.#owesAnswer && horizon <= ASKED)) return undefined;
    const room = { changes: this.behaviour.maxChanges, answers: this.behaviour.maxAnswers };
    const due: { name: string; since: number; resource: ServedResource | undefined }[] = [];
    for (const [name, since] of this.#owed) {
      const kind = since === ASKED ? "answers" : "changes";
      if (since >= horizon || room[kind] === 0) continue;
      const resource = this.#contentOf(name);
      if (resource && !isReady(resource)) continue;
      room[kind]--;
      due.push({ name, since, resource });
    }
    if (due.length === 0 && !this.#owesAnswer) return undefined;
    // A response that lists everything cannot leave out what is not due.
    if (this.#listsEverything && due.length < this.#owed.size) return undefined;

    const since = this.#owesAnswer ? ASKED : earliest(due.map((one) => one.since));
    this.#owesAnswer = false;
    for (const { name } of due) this.#owed.delete(name);
    const news = due.flatMap(({ resource }) => resource ?? []);
    return this.#respond(
      since,
      news,
      due.flatMap(({ name, resource }) => (resource ? [] : name)),
    );
  }

  /** Takes the removals since before `horizon`. */
  takeRemovals(horizon: number): Response | undefined {
    if (this.#isBusy || this.hasUpdates) return undefined;
    const due = [...this.#leaving].filter(([, since]) => since < horizon);
    if (due.length === 0) return undefined;

    const empties: ServedResource[] = [];
    const removed: string[] = [];
    for (const [name] of due) {
      const empty = this.#emptyInPlaceOf(name);
      if (empty) empties.push(empty);
      else removed.push(name);
      this.#endLeaving(name);
    }
    return this.#respond(earliest(due.map(([, since]) => since)), empties, removed);
  }

  /** Envoy refuses such a response whole, and does not say for which resource. Secrets have a repair of their own. */
  get #sharesBlame(): boolean {
    return !this.behaviour.wildcard && !this.repair;
  }

  get #isBusy(): boolean {
    return this.replies.inFlight.length >= this.behaviour.maxInFlight;
  }

  get #listsEverything(): boolean {
    return this.#variant === "sotw" && this.behaviour.wildcard;
  }

  #contentOf(name: string): ServedResource | undefined {
    const isOffered = this.#snapshot.live(this.type).has(name) || this.#mayLinger(name);
    return isOffered ? this.#snapshot.liveOrDeparted(this.type, name) : undefined;
  }

  #stateOf(name: string): Holding["state"] {
    if (!this.#snapshot.live(this.type).has(name)) return "absent";
    if (this.#owed.has(name)) return "owed";
    if (this.isUnsettled(name)) return "sent";
    return this.replies.rejections.has(name) ? "refused" : "accepted";
  }

  #owe(name: string, since: number): void {
    this.#owed.set(name, Math.min(since, this.#owed.get(name) ?? since));
  }

  #leave(name: string): void {
    if (this.behaviour.removed === "in turn") {
      this.#owe(name, this.#snapshot.previousRevision);
      return;
    }
    this.#leaving.set(name, this.#snapshot.previousRevision);
    // A warming cluster may be waiting for this very content, and the removal waits for that cluster.
    if (this.behaviour.lingers || this.#contentOf(name)) return;
    const undelivered = this.replies.rejections.get(name)?.since ?? this.#owed.get(name);
    if (undelivered !== undefined) this.#outdated.set(name, undelivered);
    this.#owed.delete(name);
  }

  #endLeaving(name: string): void {
    for (const names of [this.#leaving, this.#awaited, this.#outdated]) names.delete(name);
  }

  #oweEverything(opening: Request | undefined): void {
    this.#owesAnswer = true;
    const live = this.#snapshot.live(this.type);
    const held = new Map(opening?.variant === "delta" ? Object.entries(opening.heldVersions) : []);
    for (const [name, { version }] of live) {
      if (parseVersion(held.get(name) ?? "")?.hash !== version.hash) this.#owe(name, ASKED);
    }
    for (const name of held.keys()) if (!live.has(name)) this.#leave(name);

    // This form does not say what the proxy holds, so assume all that has left since its version.
    const heldVersion = opening?.variant === "sotw" ? parseVersion(opening.heldVersion) : undefined;
    if (!heldVersion) return;
    for (const [name, { revision }] of this.#snapshot.departed(this.type)) {
      if (revision <= heldVersion.revision) continue;
      this.#owe(name, ASKED);
      this.#leave(name);
    }
  }

  #forgetUnwanted(): void {
    const isWanted = (name: string) => this.#subscription.covers(name);
    for (const names of [this.#owed, this.#leaving, this.#awaited, this.#outdated]) {
      for (const name of names.keys()) if (!isWanted(name)) names.delete(name);
    }
    if (this.#subscription.isEmpty) this.#owesAnswer = false;
    this.replies.forgetUnless(isWanted);
  }

  /** "Not found" would leave a listener warming for ever, and state-of-the-world form cannot even say it. */
  #emptyInPlaceOf(name: string): ServedResource | undefined {
    if (this.type === "routes" && this.#awaited.has(name)) return ServedResource.empty(this.type, name);
    if (this.type === "endpoints" && this.#variant === "sotw") return ServedResource.empty(this.type, name);
    return undefined;
  }

  #respond(since: number, news: ServedResource[], removed: string[], restores = false): Response | undefined {
    const { type, replies } = this;
    const complete = this.#listsEverything;
    if (this.#variant === "sotw" && !complete && news.length === 0) return undefined;

    const whole = complete
      ? wholeState(this.#snapshot, type, (name) => this.#subscription.covers(name), this.#leaving.keys())
      : undefined;
    // What is listed again after a refusal, or as it was when it left, may differ from what the proxy holds.
    const relisted = whole
      ? [...Array.from(replies.rejections.values(), (one) => one.resource), ...whole.lingering]
      : [];
    const { resources, version } = whole ?? { resources: news, version: this.#snapshot.typeVersions[type] };
    const nonce = String(++this.#sent);
    replies.inFlight.push({
      nonce,
      since,
      complete,
      version,
      restores,
      news: new Map([...relisted, ...news].map((one) => [one.name, one])),
    });

    return { type, nonce, resources, version, removed: this.#variant === "delta" ? removed : [] };
  }
}

const mayHold = (opening: Request, name: string): boolean =>
  opening.variant === "delta" ? Object.hasOwn(opening.heldVersions, name) : opening.heldVersion !== "";
