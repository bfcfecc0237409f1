// `suite` is in suite.ts and not here, because scripts that run outside vitest use the kit too.

export { type Chancery, type LogLine, runChancery, startChancery } from "./chancery.ts";
export { Child } from "./child.ts";
export type { Reply } from "./clients/exchange.ts";
export { type Handshake, handshake } from "./clients/handshake.ts";
export { type Held, holdStream, holdWebSocket } from "./clients/held.ts";
export { type Load, type LoadOptions, type LoadReport, startLoad } from "./clients/load.ts";
export { type Answer, request } from "./clients/request.ts";
export { askByDatagram, askOnce, converse } from "./clients/streams.ts";
export type { Target } from "./clients/target.ts";
export { openXds, type XdsClient, type XdsResponse } from "./clients/xds.ts";
export { type Cluster, spareAddress, startCluster, UNUSABLE_ADDRESS } from "./cluster/cluster.ts";
export { eventually } from "./eventually.ts";
export type { Json } from "./json.ts";
export * as manifests from "./manifests.ts";
export { fetchToolsFor, type Need, unmet } from "./needs.ts";
export { freePort } from "./network/ports.ts";
export {
  backendAddresses,
  hostAddress,
  inPrivateNetwork,
  runInPrivateNetwork,
} from "./network/private-network.ts";
export { type Relay, startRelay } from "./network/relay.ts";
export { repositoryRoot, tempDir } from "./paths.ts";
export { type Edge, type Pipeline, startPipeline } from "./pipeline.ts";
export { createAuthority, type Leaf, pki } from "./pki.ts";
export { type Backend, type Echo, startBackend } from "./servers/backend.ts";
export { type Envoy, type EnvoyOptions, startEnvoy } from "./servers/envoy.ts";
export { type Jaeger, startJaeger } from "./servers/jaeger.ts";
export { gatewayApiCrds, type Kubernetes, startKubernetes } from "./servers/kubernetes.ts";
export type { Manifest } from "./servers/kubernetes-client.ts";
export { type Nats, startNats } from "./servers/nats.ts";
export { type OtlpReceiver, type Span, startOtlpReceiver } from "./servers/otlp-receiver.ts";
export { type Redis, startRedis } from "./servers/redis.ts";
export { startTcpBackend, startUdpBackend } from "./servers/stream-backends.ts";
export { tools } from "./tools/toolbox.ts";
