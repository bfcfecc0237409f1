export { type Backend, backendKey, isPooled, serviceOf, usesTls } from "./backend.ts";
export { asClient, type Client, clientOf, clientSecretByFleet } from "./client.ts";
export { type Endpoint, type Endpoints, endpointsOf, sliceByService } from "./endpoints.ts";
export type { Traffic } from "./protocol.ts";
export { fqdnSliceByService } from "./service.ts";
export type { Export } from "./service-import.ts";
export { exportByName } from "./service-import.ts";
export {
  type TlsByCluster,
  type TlsClaim,
  tlsClaimsOf,
  tlsOf,
  trustsOf,
  winningTlsClaim,
} from "./tls-claims.ts";
export { type BackendTls, resolveTlsPolicy, type TlsPolicy } from "./tls-policy.ts";
