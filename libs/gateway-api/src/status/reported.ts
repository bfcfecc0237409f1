import type { Status } from "./shapes.ts";

/** What a fleet's builder tells a cluster's operator about one object. It travels as JSON. */
export interface ReportedStatus {
  /** The generation that all of this is about. Only the Gateway API's kinds have one. */
  readonly generation?: number;
  /** Tells the object from an earlier one of the same name. Only Kubernetes gives one. */
  readonly uid?: string;
  /** Every fleet that reports on the object, so that a missing report can be told from none. */
  readonly fleets: readonly string[];
  /** The object's whole status, the same from every fleet. Kinds that have no status get only Events from it. */
  readonly status: Status;
  /** Absent for an object that belongs to no fleet. */
  readonly proxies?: ProxiesVerdict;
  /** Each is worth one Event on the object. */
  readonly warnings: readonly {
    readonly reason: "Refused" | "SecretRefused" | "ProxyRejected";
    readonly message: string;
  }[];
}

/** Where one fleet's connected proxies stand with the object. */
export interface ProxiesVerdict {
  readonly state: "Accepted" | "Pending" | "Rejected" | "NoProxies";
  /** Counts are renewed only while it is pending, so that a proxy that joins or leaves rewrites no status. */
  readonly accepted: number;
  readonly connected: number;
  /** Envoy's words, when rejected. */
  readonly error?: string;
}
