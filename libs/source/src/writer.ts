import { type Kind, type ObjectRef, type ParentRef, ROUTE_KINDS } from "@chancery/model";
import type { Applier, Listings, Objects } from "./objects.ts";

export const KINDS_WITH_STATUS: readonly Kind[] = [
  "GatewayClass",
  "Gateway",
  "ListenerSet",
  ...ROUTE_KINDS,
  "BackendTLSPolicy",
  "TrafficPolicy",
  "EnvoyPatch",
];

/** The fields of a spec that lead to an object's controller. */
export interface Lineage {
  readonly controllerName?: string;
  readonly gatewayClassName?: string;
  /** A ListenerSet has one. */
  readonly parentRefs: readonly ParentRef[];
}

/** An object as one who writes its status must know it. A directory knows only the status that it was given. */
export interface LiveObject {
  readonly ref: ObjectRef;
  readonly uid?: string;
  readonly generation?: number;
  readonly lineage?: Lineage;
  readonly status: object | undefined;
}

/** The statuses of `KINDS_WITH_STATUS`. */
export interface Statuses {
  /** The first call of `onChanges` says that `get` can be believed. Later ones name what changed or went. */
  start(onChanges: (refs: readonly ObjectRef[]) => void): void;
  get(ref: ObjectRef): LiveObject | undefined;
  /** Writes nothing, and gives "conflict", if the object is no longer as `get` gave it. */
  write(object: LiveObject, status: object): Promise<"written" | "conflict">;
  /** The object is no longer ours. `rest` is what others wrote in its status. */
  release(object: LiveObject, rest: object): Promise<"written" | "conflict" | "unchanged">;
}

export interface Warning {
  readonly ref: ObjectRef;
  readonly reason: string;
  readonly message: string;
  /** It has only just arisen. Otherwise it may be one that an earlier process recorded. */
  readonly isNew: boolean;
}

export interface Events {
  /** One Event stands for an object's equal warnings, whoever records them and however often. */
  warn(warning: Warning): Promise<void>;
}

/** Where the writer itself stands. */
export interface Home {
  /** Where objects go that belong to no other namespace. */
  readonly namespace: string;
  /** Set if the source is a directory. */
  readonly directory?: string;
}

/** The way back into a source: one member for each thing that is written there. Every call has a deadline. */
export interface SourceWriter {
  readonly home: Home;
  readonly statuses: Statuses;
  readonly events: Events;
  readonly objects: Objects;
  /** A directory has none. */
  readonly applier?: Applier;
  /** Only a cluster has these. */
  readonly listings?: Listings;
  /** Also ends the calls that are under way. */
  stop(): Promise<void>;
}
