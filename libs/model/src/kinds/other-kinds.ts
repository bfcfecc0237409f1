import { GATEWAY_GROUP, OWN_GROUP } from "../ref.ts";
import { EXPERIMENTAL_GROUP } from "./references.ts";

interface OtherKinds {
  /** A user may expect Chancery to act on these. */
  readonly unsupported: readonly string[];
  readonly unrelated: readonly string[];
}

/** For each API group that Chancery reads, the rest of its kinds. A kind in neither list is misspelt. */
export const OTHER_KINDS = new Map<string, OtherKinds>([
  [
    "",
    {
      unsupported: ["Endpoints"],
      unrelated: [
        "Binding",
        "ComponentStatus",
        "Config",
        "Event",
        "LimitRange",
        "Node",
        "PersistentVolume",
        "PersistentVolumeClaim",
        "Pod",
        "PodTemplate",
        "ReplicationController",
        "ResourceQuota",
        "ServiceAccount",
      ],
    },
  ],
  ["discovery.k8s.io", { unsupported: [], unrelated: [] }],
  [GATEWAY_GROUP, { unsupported: ["BackendLBPolicy", "ReferencePolicy"], unrelated: [] }],
  [OWN_GROUP, { unsupported: [], unrelated: [] }],
  [EXPERIMENTAL_GROUP, { unsupported: ["XBackend", "XBackendTrafficPolicy"], unrelated: ["XMesh"] }],
]);
