import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import {
  type Bus,
  type ClusterMessage,
  type ClusterStream,
  type Follower,
  type Heartbeat,
  MAX_RECORD_BYTES,
  type StatusStream,
  type StatusUpdate,
  type Update,
} from "./bus.ts";

const HEARTBEAT = Symbol("heartbeat");

function listen<Listener>(listeners: Set<Listener>, listener: Listener): Stoppable {
  listeners.add(listener);
  return { stop: async () => void listeners.delete(listener) };
}

class MemoryStream implements ClusterStream {
  readonly maxRecordBytes = MAX_RECORD_BYTES;
  readonly republishListeners = new Set<(above: Position) => void>();
  readonly #stored = new Map<string | typeof HEARTBEAT, { offset: number; message: ClusterMessage }>();
  readonly #deliver: (message: ClusterMessage) => void;
  #offset = 0;

  constructor(deliver: (message: ClusterMessage) => void) {
    this.#deliver = deliver;
  }

  get messages(): ClusterMessage[] {
    return [...this.#stored.values()].map(({ message }) => message);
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
      if ((this.#stored.get(subject)?.offset ?? before) < before) this.#stored.delete(subject);
    }
  }

  async lastHeartbeat(): Promise<Heartbeat | undefined> {
    const message = this.#stored.get(HEARTBEAT)?.message;
    return message?.type === "heartbeat" ? message : undefined;
  }

  async storedUpdates(): Promise<Update[]> {
    return this.messages.filter((message) => message.type === "update");
  }

  onRepublishRequest(listener: (above: Position) => void): Stoppable {
    return listen(this.republishListeners, listener);
  }
}

function memoryStatuses(): StatusStream {
  const stored = new Map<string, StatusUpdate>();
  const listeners = new Set<Parameters<StatusStream["follow"]>[0]>();
  const subjectOf = ({ fleet, key }: Pick<StatusUpdate, "fleet" | "key">) => `${fleet} ${key}`;
  return {
    ensure: async () => "never lost",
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
  readonly #streams = new Map<string, MemoryStream>();
  readonly #statuses = new Map<string, StatusStream>();
  readonly #followers = new Set<Follower>();

  cluster(name: string): ClusterStream {
    const stream =
      this.#streams.get(name) ??
      new MemoryStream((message) => {
        for (const follower of this.#followers) follower(name, message, true);
      });
    this.#streams.set(name, stream);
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
    for (const [cluster, { messages }] of this.#streams) {
      for (const message of messages) follower(cluster, message, message === messages.at(-1));
    }
    return listen(this.#followers, follower);
  }

  requestRepublish(cluster: string, above: Position): void {
    for (const listener of this.#streams.get(cluster)?.republishListeners ?? []) listener(above);
  }

  unreachableBecause(): undefined {
    return undefined;
  }

  async stop(): Promise<void> {
    this.#followers.clear();
  }
}
