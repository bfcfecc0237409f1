import { DIRECTORY_UID } from "@chancery/bus";
import { keyOf } from "@chancery/model";
import type { ObservedChanges } from "./selection.ts";

/** The name that a cluster claims, and what tells it from another that claims the same. */
export interface Identity {
  readonly cluster: string;
  readonly uid: string;
}

const KUBE_SYSTEM = keyOf({ kind: "Namespace", namespace: "", name: "kube-system" });

/** The cluster's UID, if these changes tell it. One in a file is only a copy, and says nothing of the directory. */
export function uidIn(changes: ObservedChanges): string | undefined {
  const { object, file } = changes.get(KUBE_SYSTEM) ?? {};
  return object?.kind === "Namespace" && !file ? object.metadata.uid : undefined;
}

const describe = (uid: string): string =>
  uid === DIRECTORY_UID ? "a directory" : `the cluster whose kube-system UID is ${uid}`;

export const describeNameRefusal = ({ cluster, uid }: Identity, boundTo: string): string =>
  `the hub refuses this watcher: the name ${cluster} belongs to ${describe(boundTo)}, and this is ${describe(uid)}; ` +
  `give it another --cluster, or if the other is gone for good, run \`chancery clusters remove ${cluster}\``;
