import { type Address, formatAddress } from "@chancery/lifecycle";
import type { ResourceType, Variant } from "@chancery/xds";
import { logVerbosity, Server, ServerCredentials, setLogVerbosity } from "@grpc/grpc-js";
import type { Call } from "./proxy-stream.ts";

/** Each has a `Stream<Noun>` and a `Delta<Noun>` method. */
const SERVICES: readonly { name: string; noun: string; only?: ResourceType }[] = [
  { name: "discovery.v3.AggregatedDiscoveryService", noun: "AggregatedResources" },
  { name: "listener.v3.ListenerDiscoveryService", noun: "Listeners", only: "listener" },
  { name: "route.v3.RouteDiscoveryService", noun: "Routes", only: "routes" },
  { name: "cluster.v3.ClusterDiscoveryService", noun: "Clusters", only: "cluster" },
  { name: "endpoint.v3.EndpointDiscoveryService", noun: "Endpoints", only: "endpoints" },
  { name: "secret.v3.SecretDiscoveryService", noun: "Secrets", only: "secret" },
];

const OPTIONS = {
  // A reconnecting proxy lists every name and version that it holds.
  "grpc.max_receive_message_length": 32 * 1024 * 1024,
  "grpc-node.max_session_memory": 256,
  // Without ADS, Envoy opens a stream for each secret.
  "grpc.max_concurrent_streams": 20_000,
  "grpc.keepalive_time_ms": 30_000,
  "grpc.keepalive_timeout_ms": 20_000,
  "grpc.enable_channelz": 0,
};

const GRACE_MS = 1_000;

const asIs = (bytes: Buffer): Buffer => bytes;

export interface GrpcServer {
  readonly address: Address;
  stop(): Promise<void>;
}

/** Serves the xDS methods as streams of raw messages, so that a response is never encoded per proxy. */
export async function serveXds(
  address: Address,
  onCall: (call: Call, variant: Variant, only: ResourceType | undefined) => void,
): Promise<GrpcServer> {
  // It would print failures that it also returns, and not as JSON.
  if (!process.env.GRPC_VERBOSITY) setLogVerbosity(logVerbosity.NONE);
  const server = new Server(OPTIONS);
  for (const { name, noun, only } of SERVICES) {
    for (const [verb, variant] of [
      ["Stream", "sotw"],
      ["Delta", "delta"],
    ] as const) {
      const handler = (call: Call) => onCall(call, variant, only);
      server.register(`/envoy.service.${name}/${verb}${noun}`, handler, asIs, asIs, "bidi");
    }
  }

  const port = await new Promise<number>((resolve, reject) => {
    server.bindAsync(formatAddress(address), ServerCredentials.createInsecure(), (cause, bound) => {
      if (cause)
        reject(new Error(`cannot serve xDS on ${formatAddress(address)}; choose a free port`, { cause }));
      else resolve(bound);
    });
  });

  return {
    address: { host: address.host, port },
    stop: () =>
      new Promise((resolve) => {
        // A peer that has stopped reading would hold a graceful shutdown for ever.
        const impatience = setTimeout(() => {
          server.forceShutdown();
          resolve();
        }, GRACE_MS);
        server.tryShutdown(() => {
          clearTimeout(impatience);
          resolve();
        });
      }),
  };
}
