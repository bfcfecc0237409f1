// `suite` is in suite.ts and not here, because scripts that run outside vitest use the kit too.
export { Child } from "./child.ts";
export type { Reply } from "./clients/exchange.ts";
export { eventually } from "./eventually.ts";
export type { Json } from "./json.ts";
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
export { type Envoy, type EnvoyOptions, startEnvoy } from "./servers/envoy.ts";
export { gatewayApiCrds, type Kubernetes, startKubernetes } from "./servers/kubernetes.ts";
export type { Manifest } from "./servers/kubernetes-client.ts";
export { type Nats, startNats } from "./servers/nats.ts";
export { type Redis, startRedis } from "./servers/redis.ts";
export { tools } from "./tools/toolbox.ts";
