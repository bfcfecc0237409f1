import type { Advice, Needs, Status } from "./shapes.ts";

/** What a fleet's builder tells a cluster's operator about one object. It travels as JSON. */
export interface ReportedStatus {
  /** The generation that all of this is about. Only the Gateway API's kinds have one. */
  readonly generation?: number;
  /** Tells the object from an earlier one of the same name. Only Kubernetes gives one. */
  readonly uid?: string;
  /** Tells which content is meant where no generation can: a Secret's serial, a challenge's token. */
  readonly content?: string;
  /** Every fleet that reports on the object, so that a missing report can be told from none. */
  readonly fleets: readonly string[];
  /** The object's whole status, the same from every fleet. Kinds that have no status get only Events from it. */
  readonly status: Status;
  /** Of a Gateway or a ListenerSet. */
  readonly needs?: Needs;
  /** Absent for an object that belongs to no fleet. */
  readonly proxies?: ProxiesVerdict;
  /** Each is worth one Event on the object. */
  readonly warnings: readonly Advice[];
}

/** Where one fleet's connected proxies stand with the object. */
export interface ProxiesVerdict {
  readonly state: "Accepted" | "Pending" | "Rejected" | "NoProxies";
  /** Renewed only while it is pending or its object `isCounted`, so that a proxy that joins rewrites few statuses. */
  readonly accepted: number;
  readonly connected: number;
  /** Envoy's words, when rejected. */
  readonly error?: string;
  /** Why the fleet does not serve it yet, when that is by design. */
  readonly held?: string;
}
