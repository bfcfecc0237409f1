import { decode, encode, type Message } from "@chancery/proto";
import { CLUSTER_HEALTH_PREFIX } from "@chancery/xds";
import { status } from "@grpc/grpc-js";
import type { GrpcServer, Watch } from "../transport/grpc-server.ts";
import { CallError } from "./call-error.ts";
import { DISCOVERY_SERVICES } from "./discovery.ts";

const REQUEST = "grpc.health.v1.HealthCheckRequest";
const RESPONSE = "grpc.health.v1.HealthCheckResponse";

type Serving = NonNullable<Message<typeof RESPONSE>["status"]>;

/**
 * Serves gRPC's health checks, which say what /readyz does, and for a cluster also whether the hub hears from it.
 * Returns how to tell watchers of a change.
 */
export function serveHealth(
  server: GrpcServer,
  isReady: () => boolean,
  hearsFrom: (cluster: string) => boolean,
): () => void {
  const watches = new Map<Watch, { service: string; told?: Serving }>();
  const serviceIn = (request: Buffer) => decode(REQUEST, request).service ?? "";

  function servingOf(service: string, ready = isReady()): Serving {
    if (service.startsWith(CLUSTER_HEALTH_PREFIX))
      return ready && hearsFrom(service.slice(CLUSTER_HEALTH_PREFIX.length)) ? "SERVING" : "NOT_SERVING";
    if (service !== "" && !DISCOVERY_SERVICES.includes(service)) return "SERVICE_UNKNOWN";
    return ready ? "SERVING" : "NOT_SERVING";
  }

  function tell(call: Watch, ready: boolean): void {
    const watch = watches.get(call);
    if (!watch || !call.writable || call.writableNeedDrain) return;
    const serving = servingOf(watch.service, ready);
    if (serving !== watch.told) call.write(Buffer.from(encode(RESPONSE, { status: serving })));
    watch.told = serving;
  }

  server.unary("/grpc.health.v1.Health/Check", (request) => {
    const serving = servingOf(serviceIn(request));
    if (serving === "SERVICE_UNKNOWN") throw new CallError(status.NOT_FOUND, "no such service; name none");
    return encode(RESPONSE, { status: serving });
  });
  server.serverStream("/grpc.health.v1.Health/Watch", (call) => {
    watches.set(call, { service: serviceIn(call.request) });
    call.once("close", () => watches.delete(call));
    tell(call, isReady());
  });
  return () => {
    const ready = isReady();
    for (const call of watches.keys()) tell(call, ready);
  };
}
