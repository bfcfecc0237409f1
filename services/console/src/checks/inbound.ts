// From the sources to Redis.
import type { Cluster } from "../api/index.ts";
import {
  absentKindsFault,
  operatorFault,
  sourceFault,
  unreadableKindsFault,
  watcherFault,
} from "../views/clusters.ts";
import { CURES } from "../views/cures.ts";
import type { Facts } from "../views/facts.ts";
import { type CheckDefinition, speaking, unless } from "./check.ts";
import { ADMISSION, HUB_FILE } from "./hub-file.ts";

const BACKLOG_LIMIT = 1_000;

const ofEachCluster =
  (faultsOf: (cluster: Cluster) => string | readonly string[] | undefined) =>
  ({ clusters }: Facts): string[] =>
    clusters.flatMap((cluster) =>
      [faultsOf(cluster) ?? []].flat().map((fault) => `${cluster.name}: ${fault}`),
    );

function hintOnOperators({ clusters }: Facts): string | undefined {
  const without = clusters.filter(({ operator }) => operator !== "connected").map(({ name }) => name);
  if (without.length === 0) return undefined;
  return `No operator has been seen for ${without.join(", ")}. A directory needs none; in Kubernetes, start \`chancery operator\` to get statuses and Events.`;
}

export const INBOUND: readonly CheckDefinition[] = [
  {
    id: "builder-running",
    group: "hub",
    fact: "a builder is running",
    severity: "fail",
    cure: CURES.noBuilder,
    faults: ({ builders }) => unless(speaking(builders).length > 0, "no builder has reported lately"),
  },
  {
    id: "builder-nats",
    group: "hub",
    fact: "every builder can read NATS",
    severity: "fail",
    cure: CURES.builderTrouble,
    needs: "builder-running",
    faults: ({ builders }) =>
      speaking(builders).flatMap(({ id, trouble }) => (trouble ? `${id}: ${trouble}` : [])),
  },
  ...HUB_FILE,
  {
    id: "clusters-joined",
    group: "clusters",
    fact: "a cluster has joined",
    severity: "fail",
    cure: CURES.noCluster,
    needs: "builder-nats",
    faults: ({ clusters }) => unless(clusters.length > 0, "no watcher has published anything"),
  },
  ADMISSION,
  {
    id: "watchers-alive",
    group: "clusters",
    fact: "every cluster's watcher is heard from",
    severity: "fail",
    cure: CURES.watcher,
    needs: "clusters-joined",
    faults: ofEachCluster((cluster) => (cluster.reported ? watcherFault(cluster) : cluster.staleBecause)),
  },
  {
    id: "sources-alive",
    group: "clusters",
    fact: "every watcher hears from its source",
    severity: "fail",
    cure: CURES.source,
    needs: "clusters-joined",
    faults: ofEachCluster(sourceFault),
  },
  {
    id: "clusters-complete",
    group: "clusters",
    fact: "every cluster is listed completely",
    severity: "fail",
    cure: CURES.incomplete,
    needs: "clusters-joined",
    faults: ofEachCluster(({ reported, complete, refusal }) =>
      unless(complete || !reported || refusal !== undefined, "no complete listing yet"),
    ),
  },
  {
    id: "files-readable",
    group: "clusters",
    fact: "every manifest file can be read",
    severity: "fail",
    cure: CURES.unreadable,
    needs: "clusters-joined",
    faults: ofEachCluster(({ unreadableFiles }) => unreadableFiles),
  },
  {
    id: "kinds-readable",
    group: "clusters",
    fact: "every watcher can read every kind",
    severity: "warn",
    cure: CURES.unreadableKinds,
    needs: "clusters-joined",
    faults: ofEachCluster(unreadableKindsFault),
  },
  {
    id: "crds-installed",
    group: "clusters",
    fact: "the Gateway API's CRDs are installed",
    severity: "warn",
    cure: CURES.absentKinds,
    needs: "clusters-joined",
    faults: ofEachCluster(absentKindsFault),
  },
  {
    id: "builder-keeps-up",
    group: "clusters",
    fact: "the builder keeps up with every cluster",
    severity: "warn",
    cure: CURES.backlog,
    needs: "clusters-joined",
    faults: ofEachCluster(({ backlog }) =>
      unless(backlog <= BACKLOG_LIMIT, `${backlog} messages are unread`),
    ),
  },
  {
    id: "operators-connected",
    group: "clusters",
    fact: "every cluster's operator is connected",
    severity: "fail",
    cure: CURES.operator,
    needs: "clusters-joined",
    faults: ofEachCluster(operatorFault),
    hint: hintOnOperators,
  },
  {
    id: "fleets-exist",
    group: "fleets",
    fact: "there is a fleet",
    severity: "warn",
    cure: CURES.noFleet,
    faults: ({ fleets }) => unless(fleets.length > 0, "no Gateway of ours is built"),
  },
  {
    id: "fleets-committed",
    group: "fleets",
    fact: "every fleet has a configuration",
    severity: "fail",
    cure: CURES.uncommitted,
    needs: "fleets-exist",
    faults: ({ fleets }) =>
      fleets.flatMap(({ name, revision }) => unless(revision > 0, `${name}: nothing is committed`)),
  },
  {
    id: "fleets-owned",
    group: "fleets",
    fact: "every fleet has a builder",
    severity: "fail",
    cure: CURES.unowned,
    needs: "builder-running",
    faults: ({ fleets }) =>
      fleets.flatMap(({ name, owner }) => unless(owner !== undefined, `${name}: no builder owns it`)),
  },
];
