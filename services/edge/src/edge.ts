import { type Address, formatAddress, type Service, type TlsFollower, Worker } from "@chancery/lifecycle";
import type { Unsealer } from "@chancery/seal";
import { DecisionFollower, HubClock, type Store } from "@chancery/store";
import { now, type Telemetry } from "@chancery/telemetry";
import { homeOf } from "@chancery/xds";
import { UNINFORMED } from "./admission/policy.ts";
import { refusalLog } from "./admission/refusal-log.ts";
import { Fleets } from "./fleets.ts";
import { Freshness } from "./freshness.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";
import { measureFleets, replyCounter } from "./metrics.ts";
import { Issuers } from "./reporting/issuers.ts";
import { announceEdge } from "./reporting/presence.ts";
import { serveClientStatus } from "./services/client-status.ts";
import { serveDiscovery } from "./services/discovery.ts";
import { serveHealth } from "./services/health.ts";
import { closeGradually, STOPPING } from "./transport/drain.ts";
import { GrpcServer } from "./transport/grpc-server.ts";
import { listen } from "./transport/listener.ts";

export interface EdgeOptions {
  /** Names this edge in its reports. */
  readonly id: string;
  readonly listen: Address;
  /** Its certificate, and the CAs of its proxies. Without them, whoever connects can have any fleet. */
  readonly tls?: TlsFollower | undefined;
  readonly limits?: Limits;
  readonly store: Store;
  readonly unsealer: Unsealer;
  readonly telemetry: Telemetry;
}

export interface Edge extends Service {
  readonly address: Address;
  /** Unseals with these keys from now on, and tries again what the earlier ones could not open. */
  useKeys(unsealer: Unsealer): void;
  /** The names of the fleets that have a proxy here. */
  fleetsInUse(): string[];
  /** Has a fleet's proxies choose a server anew. */
  dismiss(fleet: string, why: string): void;
  /** Turns unready, takes no new connection, and closes the open ones little by little. */
  drain(): Promise<void>;
}

const REVIEW_EVERY_MS = 250;
/** For probes, and for those who are still shaking hands or being told that there is no room. */
const SPARE_CONNECTIONS = 1_000;

/** By then a proxy's health checks have seen it too, and it chooses its standby. */
const LEAVE_STALE_AFTER_MS = 4_000;
/** One that comes back has no standby that works, and is not to be sent round in circles. */
const LEAVE_AGAIN_AFTER_MS = 10_000;

function sendToStandbys(fleets: Fleets, freshness: Freshness): void {
  for (const [name, { members }] of fleets.loaded) {
    const cluster = homeOf(name);
    const due = [...members].filter(
      ({ hasStandby, openedAt }) => hasStandby && now() - openedAt > LEAVE_AGAIN_AFTER_MS,
    );
    if (!cluster || due.length === 0 || freshness.staleFor(cluster) < LEAVE_STALE_AFTER_MS) continue;
    for (const member of due)
      member.dismiss(`the hub's view of cluster ${cluster} is stale; use the standby`);
  }
}

/** Streams snapshots to proxies. It loads only the fleets that they ask for, and keeps nothing about a proxy. */
export async function startEdge(options: EdgeOptions): Promise<Edge> {
  const { id, tls, limits = DEFAULT_LIMITS, store, unsealer, telemetry } = options;
  const { log, metrics } = telemetry;
  const clock = new HubClock(store.reports);
  const fleets = new Fleets({
    edge: id,
    store,
    clock,
    unsealer,
    blockedKeys: () => decisions.rulings.blockedKeys,
    telemetry,
    countReply: replyCounter(metrics),
  });
  measureFleets(metrics, fleets);

  const decisions: DecisionFollower = new DecisionFollower(store.decisions, {
    log,
    onChange() {
      server.enforceRulings();
      for (const { feed } of fleets.loaded.values()) void feed.refresh();
    },
  });
  const freshness = new Freshness(store.reports, log);
  const issuers = tls && new Issuers(tls);

  let isStopping = false;
  function unreadyBecause(): string | undefined {
    if (isStopping) return STOPPING.details;
    // Without certificates there is nobody to revoke.
    if (tls && !decisions.rulings.isKnown) return store.unreachableBecause() ?? UNINFORMED.details;
    // With fleets loaded it is still of use, and an outage of the store must not empty the load balancer.
    return fleets.total(({ snapshot }) => snapshot.revision) > 0 ? undefined : store.unreachableBecause();
  }

  const noteRefusal = refusalLog(telemetry);
  const server = new GrpcServer(limits.maxConnectionAgeMs, decisions.rulings, noteRefusal);
  const streams = serveDiscovery(server, { fleets, limits, telemetry });
  const tellHealth = serveHealth(
    server,
    () => unreadyBecause() === undefined,
    (cluster) => freshness.staleFor(cluster) <= 0,
  );
  serveClientStatus(server, fleets.loaded);
  await decisions.refresh();
  const listener = await listen({
    address: options.listen,
    tls,
    maxConnections: limits.maxStreams + SPARE_CONNECTIONS,
    noteRefusal,
    // A handshake may end after the listener has closed.
    onConnection: (socket, caller) => (isStopping ? socket.destroy() : server.accept(socket, caller)),
  });

  async function review(): Promise<void> {
    server.review();
    tellHealth();
  }
  const unload = () => fleets.unloadIdle(limits.keepIdleFleetMs);
  const workers = [
    new Worker(review, { task: "review connections", log, everyMs: REVIEW_EVERY_MS }),
    new Worker(async () => sendToStandbys(fleets, freshness), {
      task: "send proxies to their standbys",
      log,
      everyMs: 1_000,
    }),
    new Worker(unload, { task: "unload idle fleets", log, everyMs: 1_000 }),
  ];
  for (const worker of workers) void worker.kick();
  const address = formatAddress(listener.address);
  const presence = announceEdge({
    id,
    address,
    reports: store.reports,
    clock,
    log,
    fleets: fleets.loaded,
    streams,
    authorities: () => issuers?.report(server.connections),
  });
  log.info({ address, tls: tls !== undefined }, "serving xDS");

  async function closeWithin(milliseconds: number): Promise<void> {
    isStopping = true;
    listener.close();
    tellHealth();
    await closeGradually(server.connections, milliseconds);
  }

  return {
    address: listener.address,
    unreadyBecause,
    useKeys: (keys) => fleets.useKeys(keys),
    fleetsInUse: () => [...fleets.loaded].flatMap(([name, { members }]) => (members.size > 0 ? name : [])),
    dismiss(fleet, why) {
      for (const member of fleets.loaded.get(fleet)?.members ?? []) member.dismiss(why);
    },
    drain: () => closeWithin(limits.drainMs),
    async stop() {
      await closeWithin(0);
      await Promise.all([
        ...server.connections.map(({ closed }) => closed),
        ...[...workers, presence, fleets, decisions, freshness].map((part) => part.stop()),
      ]);
    },
  };
}
