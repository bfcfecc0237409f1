import type { Telemetry } from "@chancery/telemetry";
import { BEHAVIOUR, type ResourceType } from "@chancery/xds";
import { refusalToStream } from "../admission/policy.ts";
import { Refusal } from "../admission/refusal.ts";
import { Turnstile } from "../admission/turnstile.ts";
import type { Fleets } from "../fleets.ts";
import type { Limits } from "../limits.ts";
import { ProxyStream } from "../proxy-stream.ts";
import type { GrpcServer } from "../transport/grpc-server.ts";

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

/** Serves xDS. Returns the open streams, with those that await their turn. */
export function serveDiscovery(
  server: GrpcServer,
  { fleets, limits, telemetry }: { fleets: Fleets; limits: Limits; telemetry: Telemetry },
): ReadonlySet<ProxyStream> {
  const { log, metrics } = telemetry;
  const streams = new Set<ProxyStream>();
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
      if (streams.size >= limits.maxStreams) return connection.close(full);
      if (takesTurn && turnstile.isFull) return connection.close(busy);

      const stream = new ProxyStream(call, { variant, only, connection, fleets, log });
      streams.add(stream);
      call.once("close", () => streams.delete(stream));
      if (takesTurn)
        call.once(
          "close",
          turnstile.queue(() => stream.begin()),
        );
      else stream.begin();
    });
  }
  return streams;
}
