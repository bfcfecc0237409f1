// The Gateway API's own status fields, less the times, which whoever writes them to a source adds.
import type { ClusterObjectRef, ParentRef } from "@chancery/model";

export interface Condition {
  readonly type: string;
  readonly status: "True" | "False";
  readonly reason: string;
  readonly message: string;
  readonly observedGeneration?: number;
}

export interface ListenerStatus {
  readonly name: string;
  readonly supportedKinds: readonly { readonly group: string; readonly kind: string }[];
  readonly attachedRoutes: number;
  readonly conditions: readonly Condition[];
}

export interface RouteParentStatus {
  readonly parentRef: ParentRef;
  readonly controllerName: string;
  readonly conditions: readonly Condition[];
}

export interface AncestorStatus {
  readonly ancestorRef: ParentRef;
  readonly controllerName: string;
  readonly conditions: readonly Condition[];
}

/** A route has only `parents`, and a policy only `ancestors`. A refused object with nothing to stand in for it has only `conditions`. */
export interface Status {
  readonly conditions?: readonly Condition[];
  readonly listeners?: readonly ListenerStatus[];
  readonly attachedListenerSets?: number;
  readonly parents?: readonly RouteParentStatus[];
  readonly ancestors?: readonly AncestorStatus[];
  readonly supportedFeatures?: readonly { readonly name: string }[];
}

/** A warning about something that is served all the same. It is no condition, since nothing has failed yet. */
export interface Advice {
  readonly reason: string;
  /** The field, what is amiss, and the cure. */
  readonly message: string;
}

export interface ExposedPort {
  readonly port: number;
  readonly protocol: "TCP" | "UDP";
}

/** What a Gateway asks of whoever runs its proxies. A ListenerSet asks only for ports. */
export interface Needs {
  readonly ports: readonly ExposedPort[];
  /** The name of its class's `Fleet`. */
  readonly settings?: string | undefined;
  readonly addresses?: readonly { readonly type: string; readonly value?: string | undefined }[] | undefined;
  readonly labels?: Readonly<Record<string, string>> | undefined;
  readonly annotations?: Readonly<Record<string, string>> | undefined;
}

export interface ObjectStatus {
  readonly ref: ClusterObjectRef;
  /** The fleets that the object belongs to, sorted. */
  readonly fleets: readonly string[];
  readonly status: Status;
  readonly advice: readonly Advice[];
  /** Someone shows how many proxies have it, so the counts are kept fresh. */
  readonly isCounted?: boolean;
  readonly needs?: Needs;
}
