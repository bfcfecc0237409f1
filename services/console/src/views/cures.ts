/** What to do about each fault. The list of problems and the checks give the same advice. */
export const CURES = {
  redis: "Start Redis, or correct the console's --redis. Proxies keep serving what they have meanwhile.",
  noBuilder:
    "Start `chancery builder` with this Redis, or read its log. Until then no change reaches a proxy.",
  builderTrouble: "Check that NATS is up with JetStream, and that the builder's --nats reaches it.",
  hubFile: "Correct the file. The builder keeps to its last good one meanwhile.",
  hubFilesDiffer:
    "Give every builder the same --hub file. A new one takes effect only when they all hold it.",
  held: "Run `chancery history --fleet NAME` to see why. Correct the objects, or run `chancery release --fleet NAME`.",
  unfiled: "Add each entry to the hub file. Until then it is lost if Redis is wiped while no builder runs.",
  admission:
    "Add an unlisted cluster to the hub file, or stop its watcher and run `chancery clusters remove`. " +
    "Give a clone another --cluster. If a cluster was rebuilt, put its new UID in the hub file, or remove the old one.",
  revoked:
    "Its last state is served. End that with `chancery clusters remove`, or with `chancery revoke --lift`.",
  noCluster: "Start `chancery watcher` for each cluster, with the NATS that the builder reads.",
  watcher:
    "Check that the cluster's watcher runs and reaches NATS. Its last state is served meanwhile. If it is gone for good, run `chancery clusters remove`.",
  source: "Check that the watcher reaches its API server or directory, and that its credentials are valid.",
  incomplete: "Read the watcher's log: it must be able to list every kind. Nothing is built until it has.",
  unreadable: "Correct the file; `chancery render` shows the same error. Its last good objects are kept.",
  absentKinds: "To use them, install the Gateway API's CRDs. They are picked up with no restart.",
  unreadableKinds:
    "Let the watcher list and watch them, or upgrade their CRDs; its log says which. Until then, a BackendTLSPolicy that it never saw protects nothing.",
  operator:
    "Check that the cluster's operator runs and reaches NATS. If you removed it for good, restart the builders.",
  backlog: "Give the builder more CPU, or find the object that keeps changing in the console's changes.",
  noFleet: "Create a Gateway whose GatewayClass has controllerName chancery.dev/gateway-controller.",
  uncommitted: "Read the builder's log, and check that Redis takes writes and has memory left.",
  unowned:
    "Check that a builder runs and has a complete listing of the fleet's clusters. " +
    "A global fleet must be in the hub file; to end one, list it there with no members.",
  noEdge: "Start `chancery edge` with this Redis, or read its log. Until then proxies get no change.",
  silentEdge:
    "Check that the edge runs and reaches Redis. One that was killed leaves the list in 10 minutes.",
  unopened:
    "Give the edge the seal.key that belongs to the watcher's seal.pub, from the same `chancery init`.",
  unknownFleet:
    "Set the proxy's node.cluster to a fleet that `chancery status` lists, or create its Gateway.",
  noProxies: "Start an Envoy from `chancery bootstrap --fleet NAME`, and check that it reaches an edge.",
  lagging: "Find the proxies on the fleet's page, and check their CPU and their connection to the edge.",
  nack: "Correct or revert the object that the resource comes from; the fleet's configuration names it.",
  object: "Correct the object at its source; `chancery trace KIND/NAMESPACE/NAME` then follows the change.",
  secret: "Write a matching certificate and key to the Secret.",
  expiry:
    "Renew the certificate and write it to the Secret. If cert-manager issues it, see why its Certificate is not renewed.",
  certificateWarning:
    "Correct the Secret as the warning says; `chancery verify` then shows what clients get.",
  shadowedCertificate: "Remove it from the listener. To rotate a certificate, update its Secret in place.",
  uncoveredHost: "Issue the certificate again with the listener's host name, or correct that name.",
  lateRenewal:
    "Remove renewBefore from the Certificate: cert-manager then renews with a third of the life left.",
  ignoredListener:
    "Correct the listener or its Certificate as the message says. Until then nothing is issued for it.",
  clock: "Run NTP on that host. Waterfalls allow for the offset, but the tracing back end does not.",
} as const;
