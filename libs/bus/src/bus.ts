import type { Stoppable } from "@chancery/lifecycle";
import type { Position } from "@chancery/model";
import type { Message } from "@chancery/proto";
import type { CertificateDesk } from "./certificate-desk.ts";

type Positioned<T> = Omit<T, "format" | "position"> & { readonly position: Position };

export interface Update extends Positioned<Message<"chancery.v1.ObjectUpdate">> {
  readonly type: "update";
  readonly traceparent: string;
}

export interface Heartbeat extends Positioned<Message<"chancery.v1.Heartbeat">> {
  readonly type: "heartbeat";
}

/** A heartbeat names no more unreadable paths than this. */
export const MAX_FILES_NAMED = 20;

/** An unreadable path may be a subdirectory. A full list may have been cut short, so it vouches for no file. */
export const isUnreadable = (file: string, unreadableFiles: readonly string[]): boolean =>
  (file !== "" && unreadableFiles.length === MAX_FILES_NAMED) ||
  unreadableFiles.some((path) => file === path || file.startsWith(`${path}/`));

export type ClusterMessage = Update | Heartbeat;

/** Stands in for the UID of `kube-system`, which a directory does not have. */
export const DIRECTORY_UID = "directory";

export type Bulletin = Omit<Message<"chancery.v1.Bulletin">, "format">;

export type NameRefusal = Omit<Message<"chancery.v1.NameRefusal">, "format">;

/**
 * One cluster's stream as its watcher sees it. The stream keeps the last update per key, and the last heartbeat.
 * Clusters that claim one name share a stream, but none can read, replace or purge another's messages.
 */
export interface ClusterStream {
  /** The largest record that an update may carry. */
  readonly maxRecordBytes: number;
  /** Creates the stream if it is missing. */
  ensure(): Promise<void>;
  /** Messages are stored in the order of the calls. Resolves to the message's offset in the stream. */
  publish(message: ClusterMessage): Promise<number>;
  /** Drops the updates that are stored before an offset: all of them, or one key's. */
  purge(before: number, key?: string): Promise<void>;
  lastHeartbeat(): Promise<Heartbeat | undefined>;
  storedUpdates(): Promise<Update[]>;
  /** `byUid` says that the builder asked this very cluster, which therefore holds the name. */
  onRepublishRequest(listener: (above: Position, byUid: boolean) => void): Stoppable;
  onRefusal(listener: (boundTo: string) => void): Stoppable;
}

/** `caughtUp` says that the stream held nothing later when this was sent. `uid` says which cluster sent it. */
export type Follower = (cluster: string, message: ClusterMessage, caughtUp: boolean, uid: string) => void;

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
  readonly certificates: CertificateDesk;
  /** Without a UID, the source is a directory. */
  cluster(name: string, uid?: string): ClusterStream;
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
  requestRepublish(cluster: string, above: Position, uid?: string): void;
  /** Best effort: say it again at that cluster's next heartbeat. */
  refuse(cluster: string, refusal: NameRefusal): void;
  /** Best effort: say it again every second. */
  announce(cluster: string, bulletin: Bulletin): void;
  onBulletin(cluster: string, listener: (bulletin: Bulletin) => void): Stoppable;
  /** Deletes a cluster's objects and statuses. A watcher that still runs publishes them again, as after a wipe. */
  forget(cluster: string): Promise<void>;
  /** Why the bus cannot be reached now. Undefined when it can. */
  unreachableBecause(): string | undefined;
}

export const MAX_RECORD_BYTES = 512 * 1024;
