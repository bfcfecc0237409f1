import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import {
  type Bulletin,
  type Bus,
  type ClusterMessage,
  type ClusterStream,
  DIRECTORY_UID,
  type Follower,
  type Heartbeat,
  MAX_RECORD_BYTES,
  type NameRefusal,
  type StatusStream,
  type StatusUpdate,
  type Update,
} from "./bus.ts";
import { memoryDesk } from "./certificate-desk.ts";

const HEARTBEAT = Symbol("heartbeat");

function listen<Listener>(listeners: Set<Listener>, listener: Listener): Stoppable {
  listeners.add(listener);
  return { stop: async () => void listeners.delete(listener) };
}

class MemoryStream implements ClusterStream {
  readonly maxRecordBytes = MAX_RECORD_BYTES;
  readonly republishListeners = new Set<(above: Position, byUid: boolean) => void>();
  readonly refusalListeners = new Set<(boundTo: string) => void>();
  readonly #stored = new Map<string | typeof HEARTBEAT, { offset: number; message: ClusterMessage }>();
  readonly #deliver: (message: ClusterMessage) => void;
  #offset = 0;

  constructor(deliver: (message: ClusterMessage) => void) {
    this.#deliver = deliver;
  }

  get messages(): ClusterMessage[] {
    return [...this.#stored.values()].map(({ message }) => message);
  }

  clear(): void {
    this.#stored.clear();
  }

  async ensure(): Promise<void> {}

  async publish(message: ClusterMessage): Promise<number> {
    const subject = message.type === "update" ? message.key : HEARTBEAT;
    const offset = ++this.#offset;
    this.#stored.delete(subject);
    this.#stored.set(subject, { offset, message });
    this.#deliver(message);
    return offset;
  }

  async purge(before: number, key?: string): Promise<void> {
    for (const subject of key === undefined ? this.#stored.keys() : [key]) {
      if (subject !== HEARTBEAT && (this.#stored.get(subject)?.offset ?? before) < before)
        this.#stored.delete(subject);
    }
  }

  async lastHeartbeat(): Promise<Heartbeat | undefined> {
    const message = this.#stored.get(HEARTBEAT)?.message;
    return message?.type === "heartbeat" ? message : undefined;
  }

  async storedUpdates(): Promise<Update[]> {
    return this.messages.filter((message) => message.type === "update");
  }

  onRepublishRequest(listener: (above: Position, byUid: boolean) => void): Stoppable {
    return listen(this.republishListeners, listener);
  }

  onRefusal(listener: (boundTo: string) => void): Stoppable {
    return listen(this.refusalListeners, listener);
  }
}

type MemoryStatuses = StatusStream & { clear(): void };

function memoryStatuses(): MemoryStatuses {
  let losses = 0;
  const stored = new Map<string, StatusUpdate>();
  const listeners = new Set<Parameters<StatusStream["follow"]>[0]>();
  const subjectOf = ({ fleet, key }: Pick<StatusUpdate, "fleet" | "key">) => `${fleet} ${key}`;
  return {
    clear() {
      stored.clear();
      losses++;
    },
    ensure: async () => `lost ${losses} times`,
    async publish(update) {
      stored.delete(subjectOf(update));
      stored.set(subjectOf(update), update);
      for (const listener of listeners) listener(update, true);
    },
    purge: async (of) => void stored.delete(subjectOf(of)),
    stored: async () => [...stored.values()],
    isFollowed: async () => listeners.size > 0,
    follow(listener) {
      for (const [index, update] of [...stored.values()].entries())
        listener(update, index === stored.size - 1);
      return listen(listeners, listener);
    },
  };
}

/** The bus within one process. */
export class MemoryBus implements Bus {
  readonly certificates = memoryDesk();
  /** By name, and then by UID. */
  readonly #streams = new Map<string, Map<string, MemoryStream>>();
  readonly #bulletinListeners = new Set<(cluster: string, bulletin: Bulletin) => void>();
  readonly #statuses = new Map<string, MemoryStatuses>();
  readonly #followers = new Set<Follower>();

  cluster(name: string, uid = DIRECTORY_UID): ClusterStream {
    const claimants = this.#streams.get(name) ?? new Map<string, MemoryStream>();
    const stream =
      claimants.get(uid) ??
      new MemoryStream((message) => {
        for (const follower of this.#followers) follower(name, message, true, uid);
      });
    this.#streams.set(name, claimants.set(uid, stream));
    return stream;
  }

  statuses(cluster: string): StatusStream {
    const stream = this.#statuses.get(cluster) ?? memoryStatuses();
    this.#statuses.set(cluster, stream);
    return stream;
  }

  backlog(): number {
    return 0;
  }

  async roundTrip(): Promise<number> {
    return 0;
  }

  follow(follower: Follower): Stoppable {
    for (const [cluster, claimants] of this.#streams) {
      for (const [uid, { messages }] of claimants)
        for (const message of messages) follower(cluster, message, message === messages.at(-1), uid);
    }
    return listen(this.#followers, follower);
  }

  requestRepublish(cluster: string, above: Position, uid?: string): void {
    for (const [claimant, { republishListeners }] of this.#streams.get(cluster) ?? []) {
      if (!uid || uid === claimant) for (const listener of republishListeners) listener(above, Boolean(uid));
    }
  }

  refuse(cluster: string, { uid, boundTo }: NameRefusal): void {
    for (const listener of this.#streams.get(cluster)?.get(uid)?.refusalListeners ?? []) listener(boundTo);
  }

  announce(cluster: string, bulletin: Bulletin): void {
    for (const listener of this.#bulletinListeners) listener(cluster, bulletin);
  }

  onBulletin(cluster: string, listener: (bulletin: Bulletin) => void): Stoppable {
    return listen(this.#bulletinListeners, (to, bulletin) => to === cluster && listener(bulletin));
  }

  async forget(cluster: string): Promise<void> {
    for (const stream of this.#streams.get(cluster)?.values() ?? []) stream.clear();
    this.#statuses.get(cluster)?.clear();
  }

  unreachableBecause(): undefined {
    return undefined;
  }

  async stop(): Promise<void> {
    this.#followers.clear();
  }
}
