import type { Telemetry } from "@chancery/telemetry";
import { BEHAVIOUR, type ResourceType } from "@chancery/xds";
import type { Caller } from "../admission/caller.ts";
import { refusalToStream } from "../admission/policy.ts";
import { Refusal } from "../admission/refusal.ts";
import { Turnstile } from "../admission/turnstile.ts";
import type { Fleets } from "../fleets.ts";
import type { Limits } from "../limits.ts";
import { ProxyStream } from "../proxy-stream.ts";
import type { Connection } from "../transport/connection.ts";
import type { GrpcServer } from "../transport/grpc-server.ts";
import { Shares } from "./shares.ts";

/** Each has a `Stream<Noun>` and a `Delta<Noun>` method. */
const SERVICES: readonly { name: string; noun: string; only?: ResourceType }[] = [
  { name: "envoy.service.discovery.v3.AggregatedDiscoveryService", noun: "AggregatedResources" },
  { name: "envoy.service.listener.v3.ListenerDiscoveryService", noun: "Listeners", only: "listener" },
  { name: "envoy.service.route.v3.RouteDiscoveryService", noun: "Routes", only: "routes" },
  { name: "envoy.service.cluster.v3.ClusterDiscoveryService", noun: "Clusters", only: "cluster" },
  { name: "envoy.service.endpoint.v3.EndpointDiscoveryService", noun: "Endpoints", only: "endpoints" },
  { name: "envoy.service.secret.v3.SecretDiscoveryService", noun: "Secrets", only: "secret" },
];

export const DISCOVERY_SERVICES = SERVICES.map(({ name }) => name);

const METHODS = SERVICES.flatMap(({ name, noun, only }) => [
  { path: `/${name}/Stream${noun}`, variant: "sotw" as const, only },
  { path: `/${name}/Delta${noun}`, variant: "delta" as const, only },
]);

interface Place {
  readonly connection: Connection;
  readonly vacate: () => void;
}

/** Only a certificate tells callers apart: a stream that awaits its turn has yet to name a fleet. */
const partyOf = (caller: Caller): string =>
  caller.role === "proxy" ? `${caller.fleet}/${caller.cluster}` : "";

function makeRoom(shares: Shares<Place>, party: string, refusal: Refusal): boolean {
  const place = shares.owedTo(party);
  place?.vacate();
  place?.connection.close(refusal);
  return place !== undefined;
}

/** Serves xDS. Returns the open streams, with those that await their turn. */
export function serveDiscovery(
  server: GrpcServer,
  { fleets, limits, telemetry }: { fleets: Fleets; limits: Limits; telemetry: Telemetry },
): ReadonlySet<ProxyStream> {
  const { log, metrics } = telemetry;
  const streams = new Set<ProxyStream>();
  const [open, queued] = [new Shares<Place>(), new Shares<Place>()];
  const turnstile = new Turnstile(limits.admitRate);
  const full = new Refusal(
    "full",
    `this edge has ${limits.maxStreams} streams; add an edge, or raise --max-streams`,
  );
  const busy = new Refusal(
    "busy",
    `this edge admits ${limits.admitRate} streams a second, and its queue is full; try again`,
  );
  metrics.gauge("xds_streams", "Open xDS streams", [], () => [[{}, streams.size]]);
  metrics.gauge("xds_queued_streams", "Streams that await their turn", [], () => [[{}, turnstile.waiting]]);

  for (const { path, variant, only } of METHODS) {
    // Without ADS a proxy opens a stream for each name, and such a stream costs one resource.
    const takesTurn = only === undefined || BEHAVIOUR[only].wildcard;
    server.bidi(path, (call, connection) => {
      const refusal = refusalToStream(connection.caller);
      if (refusal) return connection.close(refusal);
      const party = partyOf(connection.caller);
      if (takesTurn && turnstile.isFull && !makeRoom(queued, party, busy)) return connection.close(busy);
      if (streams.size >= limits.maxStreams && !makeRoom(open, party, full)) return connection.close(full);

      const stream = new ProxyStream(call, { variant, only, connection, fleets, log });
      const place = { connection, vacate };
      let leaveQueue: (() => void) | undefined;
      function begin(): void {
        queued.delete(party, place);
        stream.begin();
      }
      function vacate(): void {
        leaveQueue?.();
        for (const shares of [queued, open]) shares.delete(party, place);
        streams.delete(stream);
      }
      streams.add(stream);
      for (const shares of [queued, open]) shares.add(party, place);
      call.once("close", vacate);
      if (takesTurn) leaveQueue = turnstile.queue(begin);
      else begin();
    });
  }
  return streams;
}
