import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import type { Message } from "@chancery/proto";

type Positioned<T> = Omit<T, "format" | "position"> & { readonly position: Position };

export interface Update extends Positioned<Message<"chancery.v1.ObjectUpdate">> {
  readonly type: "update";
  readonly traceparent: string;
}

export interface Heartbeat extends Positioned<Message<"chancery.v1.Heartbeat">> {
  readonly type: "heartbeat";
}

export type ClusterMessage = Update | Heartbeat;

/** One cluster's stream as its watcher sees it. The stream keeps the last update per key, and the last heartbeat. */
export interface ClusterStream {
  /** The largest record that an update may carry. */
  readonly maxRecordBytes: number;
  /** Creates the stream if it is missing. */
  ensure(): Promise<void>;
  /** Messages are stored in the order of the calls. Resolves to the message's offset in the stream. */
  publish(message: ClusterMessage): Promise<number>;
  /** Drops what is stored before an offset: everything, or one key's update. */
  purge(before: number, key?: string): Promise<void>;
  lastHeartbeat(): Promise<Heartbeat | undefined>;
  storedUpdates(): Promise<Update[]>;
  onRepublishRequest(listener: (above: Position) => void): Stoppable;
}

/** `caughtUp` says that the stream held nothing later when this was sent. */
export type Follower = (cluster: string, message: ClusterMessage, caughtUp: boolean) => void;

export type StatusUpdate = Positioned<Message<"chancery.v1.StatusUpdate">>;

/** The way back to one cluster. The stream keeps the last update per fleet and object. */
export interface StatusStream {
  /** Creates the stream if it is missing. Gives a name for its content, which changes if any was lost. */
  ensure(): Promise<string>;
  publish(update: StatusUpdate): Promise<void>;
  /** Drops a tombstone that every reader has had time to see. */
  purge(of: Pick<StatusUpdate, "fleet" | "key">): Promise<void>;
  stored(): Promise<StatusUpdate[]>;
  /** Whether anyone follows it now. */
  isFollowed(): Promise<boolean>;
  /** From its start, and over again after a fault. `caughtUp` says that the stream held nothing later. */
  follow(listener: (update: StatusUpdate, caughtUp: boolean) => void): Stoppable;
}

export interface Bus extends Stoppable {
  cluster(name: string): ClusterStream;
  statuses(cluster: string): StatusStream;
  /** How many of a followed cluster's messages are yet to be delivered. */
  backlog(cluster: string): number;
  /** Milliseconds for a message to reach the bus and come back. */
  roundTrip(): Promise<number>;
  /**
   * Delivers every cluster's stream in order, from its start, including clusters that join later.
   * After a fault it starts a stream over, so messages may repeat.
   */
  follow(follower: Follower): Stoppable;
  /** Best effort: ask again if nothing comes. */
  requestRepublish(cluster: string, above: Position): void;
  /** Why the bus cannot be reached now. Undefined when it can. */
  unreachableBecause(): string | undefined;
}

export const MAX_RECORD_BYTES = 512 * 1024;
