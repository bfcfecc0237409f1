import { type Address, formatAddress, type Service, Worker } from "@chancery/lifecycle";
import type { Unsealer } from "@chancery/seal";
import { HubClock, type Store } from "@chancery/store";
import { now, type Telemetry } from "@chancery/telemetry";
import { LimitError, RESOURCE_TYPES, type Reply } from "@chancery/xds";
import { status } from "@grpc/grpc-js";
import { Fleet } from "./fleet.ts";
import { serveXds } from "./grpc-server.ts";
import { ProxyStream } from "./proxy-stream.ts";
import { announceEdge } from "./reporting/presence.ts";

export interface EdgeOptions {
  /** Names this edge in its reports. */
  readonly id: string;
  readonly listen: Address;
  readonly store: Store;
  readonly unsealer: Unsealer;
  readonly telemetry: Telemetry;
}

export interface Edge extends Service {
  readonly address: Address;
}

/** Long enough for a fleet's only proxy to restart while the store is away. */
const KEEP_IDLE_FLEET_MS = 10 * 60_000;

/** Each is polled for as long as a stream waits for it. */
const MAX_UNKNOWN_FLEETS = 1_000;

/** Streams snapshots to proxies. It loads only the fleets that they ask for, and keeps nothing about a proxy. */
export async function startEdge({ id, listen, store, unsealer, telemetry }: EdgeOptions): Promise<Edge> {
  const { log, metrics } = telemetry;
  const fleets = new Map<string, Fleet>();
  const streams = new Set<ProxyStream>();
  const clock = new HubClock(store.reports);

  const replies = metrics.counter("xds_replies_total", "ACKs and NACKs from proxies", ["type", "reply"]);
  const countReply = ({ type, error }: Reply) =>
    replies({ type, reply: error === undefined ? "ack" : "nack" });
  const total = (count: (fleet: Fleet) => number) =>
    [...fleets.values()].reduce((sum, fleet) => sum + count(fleet), 0);
  // From zero, so that the first NACK shows as an increase.
  for (const type of RESOURCE_TYPES) replies({ type, reply: "nack" }, 0);
  metrics.gauge("xds_streams", "Open xDS streams", [], () => [[{}, streams.size]]);
  metrics.gauge(
    "xds_held_streams",
    "Streams whose fleet is unknown here, or older than their own",
    [],
    () => [[{}, total(({ members }) => [...members].filter(({ session }) => session.isHeld).length)]],
  );
  metrics.gauge("unopened_secrets", "Secrets that this edge cannot unseal", [], () => [
    [{}, total(({ feed }) => feed.unopened.size)],
  ]);

  function fleetNamed(name: string): Fleet {
    if (!fleets.has(name) && total(({ snapshot }) => Number(snapshot.revision === 0)) >= MAX_UNKNOWN_FLEETS) {
      throw new LimitError(
        `proxies already wait here for ${MAX_UNKNOWN_FLEETS} fleets that are not built; try later`,
      );
    }
    const fleet =
      fleets.get(name) ?? new Fleet(name, { edge: id, store, clock, unsealer, telemetry, countReply });
    fleets.set(name, fleet);
    return fleet;
  }

  async function unloadIdleFleets(): Promise<void> {
    const idle = [...fleets].filter(
      ([, { members, snapshot, idleSince }]) =>
        members.size === 0 && (snapshot.revision === 0 || now() - idleSince > KEEP_IDLE_FLEET_MS),
    );
    for (const [name] of idle) fleets.delete(name);
    await Promise.all(idle.map(([, fleet]) => fleet.stop()));
  }

  const server = await serveXds(listen, (call, variant, only) => {
    const stream = new ProxyStream(call, { variant, only, fleetNamed, log });
    streams.add(stream);
    for (const event of ["cancelled", "close"]) call.on(event, () => streams.delete(stream));
  });
  const sweeper = new Worker(unloadIdleFleets, { task: "unload idle fleets", log, everyMs: 1_000 });
  void sweeper.kick();
  const address = formatAddress(server.address);
  const presence = announceEdge({ id, address, reports: store.reports, clock, log, fleets, streams });
  log.info({ address }, "serving xDS");

  return {
    address: server.address,
    // With fleets loaded it is still of use, and an outage of the store must not empty the load balancer.
    unreadyBecause: () =>
      total(({ snapshot }) => snapshot.revision) > 0 ? undefined : store.unreachableBecause(),
    async stop() {
      const stopped = server.stop();
      for (const stream of streams) stream.end(status.UNAVAILABLE, "the edge is stopping");
      await Promise.all([
        stopped,
        sweeper.stop(),
        presence.stop(),
        ...[...fleets.values()].map((fleet) => fleet.stop()),
      ]);
    },
  };
}
