import { describeError } from "@chancery/telemetry";
import { runChecks } from "../checks/run-checks.ts";
import type { Answers } from "../http/serve-api.ts";
import type { Hub } from "../hub/hub.ts";
import { changes, latency, trace } from "./changes.ts";
import { cutovers } from "./cutovers.ts";
import { blockKey, liftRevocation, removeCluster, revoke } from "./decisions.ts";
import { explain } from "./explain.ts";
import { fleets, proxies } from "./fleets.ts";
import { history, historyDiff, holds } from "./history.ts";
import { object } from "./object.ts";
import { freeze, release, rollback } from "./orders.ts";
import { resource, resources } from "./resources.ts";
import { diff, revisions } from "./revisions.ts";
import { certificates, problems, status } from "./status.ts";

export const answersFrom = (hub: Hub): Answers => ({
  status: () => status(hub),
  latency: (query) => latency(hub, query),
  changes: (query) => changes(hub, query),
  trace: (query) => trace(hub, query),
  object: (query) => object(hub, query),
  fleets: (query) => fleets(hub, query),
  fleet: ({ fleet }) => hub.fleet(fleet),
  proxies: (query) => proxies(hub, query),
  resources: (query) => resources(hub, query),
  resource: (query) => resource(hub, query),
  revisions: (query) => revisions(hub, query),
  diff: (query) => diff(hub, query),
  history: (query) => history(hub.store, query),
  historyDiff: (query) => historyDiff(hub.store, query),
  holds: (query) => holds(hub.store, query),
  certificates: (query) => certificates(hub, query),
  cutovers: (query) => cutovers(hub, query),
  problems: (query) => problems(hub, query),
  explain: (query) => explain(hub, query),
  removeCluster: (body) => removeCluster(hub.store, body),
  revoke: (body) => revoke(hub.store, body),
  liftRevocation: (body) => liftRevocation(hub.store, body),
  freeze: (body) => freeze(hub.store, body),
  rollback: (body) => rollback(hub.store, body),
  release: (body) => release(hub.store, body),
  blockKey: (body) => blockKey(hub.store, body),
  async checks() {
    const outageOf = (error: unknown) => ({ outage: hub.store.unreachableBecause() ?? describeError(error) });
    return runChecks(await hub.overview().catch(outageOf));
  },
});
